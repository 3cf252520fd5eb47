import { LINE_END } from "../text/mod.ts";

// Most escapes are these, and one pass over them is far quicker than the loop.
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
 * Output as a person sees it: no colours, LF line ends, and one UTF-16 unit a
 * character. Clearing the screen leaves no trace, because `system("clear")`
 * overtakes buffered output and can land in the middle of a row.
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
