import { makeMap } from "../../../board/mod.ts";
import { lastLines, screenText } from "../../read/mod.ts";
import { breakdownFault } from "./compare_run.ts";
import type { Examiner } from "./examiner.ts";
import type { FailedGame } from "./results.ts";
import { closingInput, inputOf, playOnEngine } from "./script.ts";

/** Reveal 0,0 and Flag 2,2, typed with one number on each line. */
const OTHER_MOVES = "1\n0\n0\n2\n2\n2\n";
const CUT_OFF = 100;

/**
 * Finds out whether a program that failed another check goes on to print its
 * prompt for ever. A correct program may do that too, but only when its input
 * has ended. So we change the later input: if the output stays the same, the
 * program has stopped reading.
 */
export async function findEndlessOutput(
  { program, habits, rules }: Examiner,
  { finding, attempt }: FailedGame,
): Promise<FailedGame | undefined> {
  // A letter, a comma or another sign in the wrong place can block `scanf` for
  // good, and that would be our doing.
  const gameTyping = { ...attempt.gameTyping, exits: undefined };
  if (gameTyping.reveal.separator.trim()) return;
  const { field, steps } = attempt.script;
  const script = playOnEngine(
    { field, steps: steps.slice(0, finding.steps) },
    rules,
  );
  const inputWith = (later: string): string =>
    inputOf(script, gameTyping) + later + closingInput(gameTyping);
  const run = await program.run(inputWith(""), makeMap(field));
  if (run.limit !== "output") return;
  const text = screenText(run.output);
  const hasMorePromptsThanInput =
    text.split(habits.prompt).length > inputWith("").length;
  if (!hasMorePromptsThanInput) return;
  const other = await program.run(inputWith(OTHER_MOVES), makeMap(field));
  // The two runs are cut off at different places.
  const isSame = other.output.startsWith(run.output.slice(0, -CUT_OFF)) ||
    run.output.startsWith(other.output.slice(0, -CUT_OFF));
  if (other.limit !== "output" || !isSame) return;
  const fault = breakdownFault({ text: lastLines(text), goesOn: false }, run)!;
  return {
    finding: { ...fault, steps: finding.steps },
    attempt: { script, gameTyping },
  };
}
