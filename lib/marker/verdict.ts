import type { Rules } from "../game/mod.ts";

export const GAME_CHECKS = [
  "runs",
  "board",
  "hints",
  "flags-left",
  "reveal",
  "flag",
  "unflag",
  "invalid-location",
  "loss",
  "win",
  "quit",
] as const;
export const GENERATOR_CHECKS = [
  "runs",
  "format",
  "count",
  "algorithm",
] as const;

export type GameCheck = typeof GAME_CHECKS[number];
export type GeneratorCheck = typeof GENERATOR_CHECKS[number];
export type CheckId = GameCheck | GeneratorCheck;

/** What each check asks for, as a student is told. */
export const REQUIREMENTS: Readonly<Record<CheckId, string>> = {
  runs: "No crash, hang or endless output",
  board: "Each turn shows the numbered board and the prompt",
  hints: "A number counts the bombs in the 8 cells around it",
  "flags-left": "The flags remaining are the bombs less the flags",
  reveal: "Reveal opens the right cells",
  flag: "Flag puts F on the cell",
  unflag: "Un-Flag makes the cell hidden again",
  "invalid-location": "A bad location is refused and asked for again",
  loss: "A bomb shows every bomb and ends the program",
  win: "The program ends at a win, and not before",
  quit: "Quit ends the program",
  format: "map.txt has 9 lines of 10 values, a space after each",
  count: "The map has n bombs",
  algorithm: "The seed gives the map that the algorithm draws",
};

/** What a student needs to see a fault for themselves. */
export interface Evidence {
  /** The `map.txt` that the program was given. */
  readonly map?: string;
  readonly input: string;
  /** Boards, a character a cell. */
  readonly expected?: string;
  readonly actual?: string;
  /** The program's own last words. */
  readonly printed?: string;
}

/** The result of one check: `null` where it could not be decided. */
export interface Check {
  readonly id: CheckId;
  readonly passed: boolean | null;
  readonly detail: string;
  /** The likely cause of a failure. */
  readonly cause?: string;
  readonly evidence?: Evidence;
}

export type Kind = "game" | "generator";

/** All that was found out about one program. */
export interface Verdict {
  readonly kind: Kind;
  readonly reveal: Exclude<Rules["reveal"], "cross"> | null;
  readonly win: Rules["win"] | null;
  readonly checks: readonly Check[];
  /** Why a person has to look, where the marker could not tell. */
  readonly doubt?: string;
}

export function passed(id: CheckId): Check {
  return { id, passed: true, detail: `${REQUIREMENTS[id]}.` };
}

export function undecided(id: CheckId, reason: string): Check {
  return { id, passed: null, detail: `Not decided: ${reason}.` };
}

/** The verdict on a program that could not be tried; `runs` may say why. */
export function untried(kind: Kind, doubt: string, runs?: Check): Verdict {
  const ids = kind === "game" ? GAME_CHECKS : GENERATOR_CHECKS;
  const checks = ids.map((id) =>
    id === "runs" && runs ? runs : undecided(id, doubt)
  );
  return { kind, reveal: null, win: null, checks, doubt };
}
