// Tests of a turn's text, apart from its board. Rows of the table of checks
// name them.

import type { Game } from "../../../game/mod.ts";
import { HEADINGS, lastLines, refusalsIn } from "../../read/mod.ts";
import type { ScriptStep } from "./script.ts";

/** A turn after which the game goes on, as it should. */
export interface OrdinaryTurn {
  readonly text: string;
  /** The text in which the program shows this turn's count of flags. */
  readonly countText: string;
  /** All that the program printed to standard error, in any turn. */
  readonly errors: string;
  /** The correct state of the game. */
  readonly game: Game;
  /** The step that was just played. The first turn has none. */
  readonly step?: ScriptStep;
}

export interface TurnFault {
  /** What was seen. It completes a sentence such as "After Reveal 3,4, ...". */
  readonly what: string;
  readonly cause: string;
  readonly printed?: string;
}

/** The column numbers belong to every board, and not only to the first. */
export function judgeHeading({ text }: OrdinaryTurn): TurnFault | undefined {
  if (HEADINGS.some((heading) => heading.test(text))) return;
  return {
    what: "the columns are not numbered",
    cause: "the numbers must be printed with every board",
  };
}

/** Reveal must print its message for each bad location, on either output. */
export function judgeRefusalMessage(
  { text, errors, step }: OrdinaryTurn,
): TurnFault | undefined {
  if (step?.kind !== "reveal") return;
  const messages = refusalsIn(text) + refusalsIn(errors);
  if (messages >= (step.refused?.length ?? 0)) return;
  return {
    what: '"Invalid Location" is not printed for the bad location',
    cause: "the message is missing, or has other words",
  };
}

const NONE = /\b(no|none|zero|out of|all)\b/i;

/**
 * The count of flags may be in any words and any place, but it must be right.
 */
export function judgeFlagCount(
  { countText: text, game, step }: OrdinaryTurn,
): TurnFault | undefined {
  const left = game.field.mines - game.flags;
  if (showsFlagCount(text, game)) return;
  const line = text.match(/^.*(flag|remain|left).*$/gim)
    ?.find((line) => /\d/.test(line));
  // Zero may be said in words, and we cannot know those of every language.
  if (left === 0 && (line === undefined || NONE.test(text))) return;
  const causes = {
    start: "the count must start at the number of bombs in map.txt",
    reveal: "Reveal must not change the count",
    flag: "each flag, right or wrong, must lower the count by 1",
    unflag: "Un-Flag must add 1 to the count",
  };
  return {
    what:
      `the number of flags left is ${left}, but the program does not print that number`,
    cause: line === undefined
      ? "the count is not printed each turn"
      : step?.refused?.length
      ? "a bad location must not change the count"
      : causes[step?.kind ?? "start"],
    printed: line && lastLines(line),
  };
}

export function showsFlagCount(text: string, { field, flags }: Game): boolean {
  const left = field.mines - flags;
  // A dash is a minus sign only if it stands apart, and not in "left:-9" or "-9-".
  const sign = left > 0 ? String.raw`(?<![\s=]-(?!\d+-))` : "";
  return new RegExp(String.raw`${sign}(?<!\d)0*${Math.abs(left)}(?!\d)`)
    .test(text);
}
