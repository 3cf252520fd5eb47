import { type Cell, centreOf, FLAG, HIDDEN } from "../../board/mod.ts";
import {
  type Game,
  type Move,
  play,
  playAll,
  targetsOf,
  viewOf,
} from "../../game/mod.ts";
import { analyze } from "../../solver/mod.ts";
import type { Pattern } from "../patterns/deduction.ts";
import { explainPatterns } from "../patterns/explain.ts";
import { type Proof, proofOf, Reasoning } from "../proof.ts";

/**
 * What ends an exercise: opening a cell that is provably safe, flagging every
 * provable mine, a safe chord, clearing the board, or the best of the guesses.
 */
export type Goal = "open" | "flag" | "chord" | "clear" | "guess";

/** A position to practise on. */
export interface Exercise {
  readonly game: Game;
  readonly goal: Goal;
  /** The pattern that is the way on, where there is one. */
  readonly pattern?: Pattern;
  /** Where to look first, on a board too large to take in. */
  readonly near?: Cell;
}

/** What a move in an exercise comes to. It is judged on proof, never on luck. */
export type Answer =
  | { readonly kind: "going-on"; readonly game: Game }
  | { readonly kind: "right"; readonly game: Game; readonly proof?: Proof }
  | {
    readonly kind: "wrong";
    readonly cell: Cell;
    /** The chance of a mine on that cell. */
    readonly risk: number;
    /** That of the best guess, where guessing was the task. */
    readonly bestRisk?: number;
    readonly proof?: Proof;
  };

/** A guess within this much of the best one's risk is as good. */
const GUESS_MARGIN = 0.02;

/** The answer to a move that the game allows. */
export function answerTo(
  { game, goal }: Exercise,
  move: Move,
): Answer | undefined {
  const outcome = play(game, move);
  if (!outcome.ok) return undefined;
  const view = viewOf(game),
    targets = targetsOf(game, move),
    after = outcome.game;
  const { mined, probability, best } = analyze(view, {
    effort: goal === "guess" ? "best" : "fast",
  });
  const wrongAt = (cell: Cell): Answer => ({
    kind: "wrong",
    cell,
    risk: probability[cell],
    bestRisk: goal === "guess" ? probability[best!] : undefined,
    proof: proofOf(view, cell) ?? new Reasoning(view).easiestSafe(cell),
  });
  if (targets.length === 0) {
    if (goal !== "flag") return { kind: "going-on", game: after };
    if (move.kind === "flag" && !mined.includes(move.cell)) {
      return wrongAt(move.cell);
    }
    return mined.every((cell) => after.cells[cell] === FLAG)
      ? { kind: "right", game: after, proof: proofOf(view, move.cell) }
      : { kind: "going-on", game: after };
  }
  const allowed = goal === "guess" ? probability[best!] + GUESS_MARGIN : 0;
  const rash = targets.find((cell) => probability[cell] > allowed);
  if (rash !== undefined) return wrongAt(rash);
  if (goal === "guess") return { kind: "right", game };
  const isDone = after.status === "won" || goal === "open" ||
    goal === move.kind;
  return isDone
    ? {
      kind: "right",
      game: after,
      proof: goal === "open" ? proofOf(view, targets[0]) : undefined,
    }
    : { kind: "going-on", game: after };
}

/**
 * A position of a game as an exercise, if a cell of it is safe. The player's
 * flags give way to those that single numbers prove, so that the pattern shows.
 */
export function exerciseAt(
  played: Game,
  near: Cell = centreOf(played.field),
): Exercise | undefined {
  const cells = played.cells.map((shown) => shown === FLAG ? HIDDEN : shown);
  const bare: Game = { ...played, cells, flags: 0 };
  const steps = explainPatterns(viewOf(bare));
  const pattern = new Reasoning(viewOf(bare), steps).easiestSafe(near)?.key
    .pattern;
  if (!pattern) return undefined;
  const firstHard = steps.findIndex((step) => step.pattern !== "basic");
  const flags = steps.slice(0, firstHard < 0 ? undefined : firstHard)
    .flatMap(({ mined }) => mined)
    // Where single numbers are the lesson, more flags would give it away.
    .filter((cell) => pattern !== "basic" || played.cells[cell] === FLAG)
    .map((cell): Move => ({ kind: "flag", cell }));
  const outcome = playAll(bare, flags);
  return {
    game: outcome.ok ? outcome.game : bare,
    goal: "open",
    pattern,
    near,
  };
}
