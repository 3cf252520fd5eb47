import { LINE_END } from "../../text/mod.ts";

// Most escape codes are colours. Removing them in one pass is much quicker than
// the loop that handles the other codes.
// deno-lint-ignore no-control-regex
const COLOUR = /\x1b\[[\d;]*m/g;
const ESCAPE =
  // deno-lint-ignore no-control-regex
  /\x1b(?:\[([0-?]*)[ -/]*([@-~])|\][^\x07\x1b]*(?:\x07|\x1b\\)|[ -/]*[0-~])/g;
// deno-lint-ignore no-control-regex
const UNSEEN = /[\x07\x0c\x0e\x0f\ufe0f\ufeff]/g;
const TAB_STOP = 8;
const MAX_COLUMN = 300;

/**
 * Gives output as a person sees it: without colours, with LF line ends, and
 * with one UTF-16 unit for each character. Codes that clear the screen are
 * dropped, because `system("clear")` prints before buffered output does, and so
 * can appear in the middle of a row.
 */
export function screenText(output: string): string {
  const plain = output.replace(COLOUR, "").replace(/\r+\n/g, "\n")
    .replace(/[\u{10000}-\u{10ffff}]/gu, "?").split(LINE_END).join("\n");
  let text = "", line = "", from = 0, cursorRow = 0;
  const append = (more: string): void => {
    const cut = more.lastIndexOf("\n") + 1;
    if (cut > 0) [text, line] = [text + line + more.slice(0, cut), ""];
    line += more.slice(cut);
  };
  for (
    const { 0: code, 1: numbers, 2: verb, index } of plain.matchAll(ESCAPE)
  ) {
    append(plain.slice(from, index));
    from = index + code.length;
    if (verb !== "H" && verb !== "f") continue;
    const [row, column = 1] = numbers.split(";").map((n) => Number(n) || 1);
    const isHome = row === 1 && column === 1;
    if (row !== cursorRow && !isHome && line !== "") append("\n");
    cursorRow = row;
    line = line.padEnd(Math.min(column - 1, MAX_COLUMN));
  }
  return (text + line + plain.slice(from)).replace(UNSEEN, "");
}

export function expandTabs(line: string): string {
  if (!line.includes("\t")) return line;
  return line.split("\t").reduce((left, right) =>
    left + " ".repeat(TAB_STOP - left.length % TAB_STOP) + right
  );
}

/**
 * A line, and what follows each question in it. Input is not echoed on a pipe,
 * so the first row of a board can share its line with the last prompt.
 */
export function tailsOf(line: string): string[] {
  const tails = [line];
  const head = line.slice(0, MAX_COLUMN);
  const first = head.search(/\p{Ll}{2}|[?>]/u);
  if (first < 0) return tails;
  for (const end of head.matchAll(/\p{L}(?=\P{L}|$)\.{0,3}|[?:>)\]!]/gu)) {
    if (end.index < first) continue;
    const at = end.index + end[0].length;
    tails.push(line.slice(at));
    if (line[at] === " ") tails.push(line.slice(at + 1));
  }
  return tails;
}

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

/** What a program printed up to a prompt, or up to its end. */
export interface PrintedTurn {
  readonly text: string;
  /** Whether a prompt followed, which means that the game went on. */
  readonly goesOn: boolean;
}

/**
 * Splits output into the first screen and the answer to each command. `skipped`
 * is the number of prompts that the instructions quote before the first board.
 */
export function turnsOf(
  output: string,
  prompt: RegExp,
  skipped: number,
  count: number,
): PrintedTurn[] {
  const texts = screenText(output).split(prompt, skipped + count + 1);
  return texts.map((text, index) => ({
    text,
    goesOn: index < texts.length - 1,
  })).slice(skipped, skipped + count);
}

/** Whether a text has too few lines to hold a board in any layout. */
export function isShorterThanBoard(text: string, rows: number): boolean {
  return (text.match(/^.*\S.*$/gm)?.length ?? 0) < rows - 1;
}

/** The last lines of a text, shortened so that feedback can quote them. */
export function lastLines(text: string, count = 6): string {
  return text.slice(-4000).split(LINE_END).filter((line) => /\S/.test(line))
    .slice(-count).map((line) => line.slice(0, 200).trimEnd()).join("\n");
}
