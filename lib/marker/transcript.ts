import { LINE_END } from "../text/mod.ts";
import { screenText } from "./screen_text.ts";

export const PROMPT_TEXT = "1. Reveal / 2. Flag / 3. Un-Flag / 4. Quit [1-4]?";

/** The coursework's prompt, however it is spaced, dashed or capitalised. */
export const PROMPT =
  /1\W{0,9}reveal\W*2\W*flag\W*3\W*un\W*flag\W*4\W*quit\W*1\W+4[\])]? ?[?:]? ?/i;

/** Prompts that are wrong, but still show where a turn ends. */
export const OTHER_PROMPTS = [
  /1[^\w\n]{1,4}\p{L}\D{0,30}2\W{1,4}\p{L}\D{0,30}3\W{1,4}\p{L}\D{0,30}4\W{1,4}\p{L}+/u,
  /reveal[^\n]{0,30}flag[^\n]{0,30}(?:quit|exit)/i,
  /\[1\W+4\]\W?/,
];

/** What a program printed up to a prompt, or to its end. */
export interface Turn {
  readonly text: string;
  /** A prompt followed: the game went on. */
  readonly goesOn: boolean;
}

/**
 * The opening, then the answer to each command. `skipped`: how many prompts
 * come before the first board, as part of the instructions.
 */
export function turnsOf(
  output: string,
  prompt: RegExp,
  skipped: number,
  count: number,
): Turn[] {
  const texts = screenText(output).split(prompt, skipped + count + 1);
  return texts.map((text, index) => ({
    text,
    goesOn: index < texts.length - 1,
  })).slice(skipped, skipped + count);
}

export function refusalsIn(text: string): number {
  return text.match(/invalid\s+location/gi)?.length ?? 0;
}

/** Whether a text has too few lines to hold a board in any layout. */
export function isShorterThanBoard(text: string, rows: number): boolean {
  return (text.match(/^.*\S.*$/gm)?.length ?? 0) < rows - 1;
}

/** The last lines of a text, to quote. */
export function lastLines(text: string, count = 6): string {
  return text.slice(-4000).split(LINE_END).filter((line) => /\S/.test(line))
    .slice(-count).map((line) => line.slice(0, 200).trimEnd()).join("\n");
}
