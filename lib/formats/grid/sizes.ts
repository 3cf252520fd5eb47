import { type Line, lineError, plural } from "../../text/mod.ts";
import type { Grid } from "./grid.ts";
import { wordsOf } from "./titles.ts";

/** The line above a board in an exercise: its sides, and perhaps its mines. */
export interface SizeLine {
  readonly line: number;
  /** Rows and columns in either order, or the rows alone. */
  readonly sides: readonly number[];
  readonly mines?: number;
}

const GAP = String.raw`(?: +|\t|[,;] ?)`;
const NUMBERS = new RegExp(
  String.raw`^ *[1-9]\d{0,3}(?:${GAP}[1-9]\d{0,3}(?:${GAP}\d{1,7})?)?[\s,;]*$`,
);

/** What a line says, if it has the form of a size line. */
export function sizeIn([content, line]: Line): SizeLine | undefined {
  if (content.length > 200 || !NUMBERS.test(content)) return undefined;
  const numbers = wordsOf(content).map(Number);
  return { line, sides: numbers.slice(0, 2), mines: numbers[2] };
}

/** The same for a title such as `4x6`. */
export function sizeInTitle([content, line]: Line): SizeLine | undefined {
  const match = /^ *(\d{1,4})x(\d{1,4})(?:x\d+)? *$/.exec(content);
  return match ? { line, sides: match.slice(1).map(Number) } : undefined;
}

export function countOf({ sides, mines }: SizeLine): number {
  return sides.length + (mines === undefined ? 0 : 1);
}

/** Whether numbers that open a board are its size, and not its first row. */
export function opensBoard(size: SizeLine, next: string): boolean {
  const words = wordsOf(next), [first, second] = size.sides;
  // In a sheet with blank cells, a few numbers are a row like any other.
  if (/^ *[,;\t]|[,;\t] *[,;\t]/.test(next)) return false;
  const isOverBits = !/[^01\s,;]/.test(next);
  if (second === undefined) {
    const width = words.length === 1 ? words[0].length : words.length;
    return first > 1 && width !== `${first}`.length &&
      !(words.length > 1 && first > 100);
  }
  const most = Math.max(first, second, size.mines ?? 0);
  if (isOverBits) return most > 1;
  // Nobody sets so small a board; these numbers start a row that ends in blanks.
  if (size.mines !== undefined && most <= 3 && words.length > 3) return false;
  // No corner cell of a board so narrow can show that much.
  if (words.length === countOf(size)) {
    return first > 2 && second === words.length;
  }
  // Two numbers with blanks for empty cells around them.
  return words.length === 1 || Math.min(first, second) > 1 ||
    second === words.length;
}

export function checkSizeLine(size: SizeLine, { rows, cols }: Grid): void {
  const [first, second] = size.sides;
  const fits = second === undefined
    ? first === rows
    : (first === rows && second === cols) ||
      (first === cols && second === rows);
  if (fits) return;
  const said = second === undefined
    ? plural(first, "row")
    : `${first}x${second}`;
  throw lineError(
    size.line,
    `the size is given as ${said}, but the board below is ${rows}x${cols}`,
  );
}
