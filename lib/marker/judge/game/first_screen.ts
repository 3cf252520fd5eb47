// Reads and judges what a program prints up to its first prompt.

import type { Size } from "../../../board/mod.ts";
import { quote } from "../../../text/mod.ts";
import {
  lastLines,
  learnLayout,
  OTHER_PROMPTS,
  type PrintedLayout,
  PROMPT,
  PROMPT_TEXT,
  screenText,
} from "../../read/mod.ts";
import type { ProgramRun } from "../../run/mod.ts";
import { breakdownFault, type ProgramHabits } from "./compare_run.ts";
import type { GameFault } from "./fault.ts";
import type { GameTyping } from "./script.ts";

/**
 * What a new game shows. If it gives no habits, the rest of the program's
 * output cannot be read.
 */
export interface FirstScreen {
  readonly habits?: ProgramHabits;
  readonly fault?: GameFault;
  readonly run: ProgramRun;
}

/**
 * A program's instructions may quote the prompt, but rarely more often than
 * this.
 */
const MAX_SKIPPED = 2;

export function readFirstScreen(
  run: ProgramRun,
  gameTyping: GameTyping,
): FirstScreen {
  const text = screenText(run.output);
  const prompt = [PROMPT, ...OTHER_PROMPTS].find((form) => form.test(text));
  const turns = prompt ? text.split(prompt, MAX_SKIPPED + 1) : [text];
  const found = turns.map(learnLayout);
  const skipped = found.findIndex((layout) => layout && "frames" in layout);
  const layout = found[skipped] as PrintedLayout | undefined;
  if (layout?.isUpsideDown) {
    const what = "the board has its first row at the bottom";
    const cause = "the coursework draws the first row at the top";
    return { run, fault: { check: "board", what, cause } };
  }
  if (layout && prompt) {
    const habits = { layout, prompt, skipped, gameTyping, usualText: "" };
    const fault = firstScreenFault(habits, turns[skipped]) ??
      (prompt === PROMPT ? undefined : promptFault(prompt.exec(text)![0], 4));
    return { habits, run, fault };
  }
  const size = layout ? undefined : found.find(Boolean) as Size | undefined;
  if (size) {
    const what = `the board has ${size.rows} rows of ${size.cols} cells`;
    const cause =
      "the limits of the loops are wrong. The board must have 9 rows of 10 cells";
    return { run, fault: { check: "board", what, cause } };
  }
  // A program that has a prompt we do not know may only be looping at the end
  // of input.
  const hasPrompted = prompt !== undefined || PROMPT.test(run.errors);
  if (layout && !hasPrompted && !breakdownFault({ text, goesOn: false }, run)) {
    return { run, fault: promptFault(text, 2) };
  }
  return { run, fault: breakdownFault({ text, goesOn: false }, run) };
}

function promptFault(text: string, lines: number): GameFault {
  return {
    check: "board",
    what: "the prompt is not the coursework's",
    cause: `it must be "${PROMPT_TEXT} "`,
    printed: lastLines(text, lines),
  };
}

function firstScreenFault(
  { layout }: ProgramHabits,
  text: string,
): GameFault | undefined {
  const fault = (what: string, cause: string): GameFault => ({
    check: "board",
    what,
    cause,
    printed: lastLines(text, 14),
  });
  if (layout.hidden !== ".") {
    const what = `a hidden cell is drawn as ${quote(layout.hidden)}`;
    return fault(what, 'the coursework draws it as "."');
  }
  if (layout.showsBombs) {
    return fault(
      "the bombs can be seen",
      "the program prints the real map instead of the player's board",
    );
  }
  const { rowOrigin, columnOrigin, extra } = layout;
  if (extra) {
    return fault(
      `the board has one ${extra} too many`,
      "a loop runs once too often: did you write <= instead of <?",
    );
  }
  if (rowOrigin === undefined || columnOrigin === undefined) {
    const axis = rowOrigin === undefined ? "rows" : "columns";
    return fault(
      `the ${axis} are not numbered`,
      "the code that prints the numbers is missing or wrong",
    );
  }
  if (rowOrigin !== columnOrigin) {
    return fault(
      `rows are numbered from ${rowOrigin}, and columns from ${columnOrigin}`,
      "both must start from the same number",
    );
  }
}
