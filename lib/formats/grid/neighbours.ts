import { type Line, lineError } from "../../text/mod.ts";
import type { Grid } from "./grid.ts";
import { isSpacer } from "./separated.ts";
import { BLANK, named } from "./symbols.ts";
import { isProse, totalIn } from "./titles.ts";

// A row with few symbols in it, as where most cells are blank, cannot be told
// from a title by counting them. It still has the shape of the rows beside it.

const WORD = /\p{L}(?:\/?\p{L})+/gu;
const SEPARATOR = /[,;|\t]/;
/** A row's number or letter, with cells after it. */
const LABEL = /^([ |]*)(?:(?:row)?\d+|[a-z])(?=[:)]?[\s,;|]+[^\s|])/i;
/** Any cell, in the shape of a line. */
const CELL = "\0";

/**
 * Throws if the words next to a grid are one of its rows, with a word in a cell,
 * or if the row beside them may be only a gap.
 */
export function checkNeighbour(
  title: Line | undefined,
  grid: Grid,
  body: readonly Line[],
): void {
  if (!title) return;
  const [content, line] = title, { lines } = grid;
  const edge = line < lines[0] ? lines[0] : lines.at(-1)!;
  // Rows may be double-spaced, or ruled.
  const step = lines.length > 1 ? lines[1] - lines[0] : 1;
  if (Math.abs(line - edge) > step) return;
  const [row] = body.find(([, at]) => at === edge)!;
  // Only text from the same sheet is padded to its width.
  const isInSheet = SEPARATOR.test(row) &&
    content.split(SEPARATOR).length === row.split(SEPARATOR).length;
  if (isSpacer(row) && isInSheet) {
    throw lineError(
      edge,
      `this empty row may be part of the board, or a gap beside the text on line ${line}`,
      "Take that text out, and any empty row that is no part of the board.",
    );
  }
  const words = content.match(WORD) ?? [];
  const word = words.findLast(isProse) ?? words[0];
  if (word === undefined) return;
  const hasCells = (): boolean =>
    row.split(SEPARATOR).length > 3
      ? hasFieldsOf(row, content, grid)
      : hasCellsOf(row, content.replace(WORD, ""), grid);
  const isRow = hasShapeOf(row, content, word, grid) ||
    (words.length === 1 && !totalIn(content) && hasCells());
  if (!isRow) return;
  throw lineError(
    line,
    `this looks like a row, but ${named(word)} is no cell`,
    "Mend the row or, if it is a title, take it out.",
  );
}

/** Whether a cell in the word's place gives the row's frame, gaps and width. */
function hasShapeOf(
  row: string,
  content: string,
  word: string,
  { cols, symbols }: Grid,
): boolean {
  // "Map 1" would be a row of two, and blanks have no shape.
  if (cols < 3 || symbols.includes(BLANK)) return false;
  const isCell = (char: string): boolean => symbols.includes(char);
  const shapeOf = (text: string): string =>
    Array.from(
      text.replace(/ +/g, " ").replace(/^ | $/g, "")
        .replace(LABEL, `$1${CELL}`),
      (char) => isCell(char) ? CELL : char,
    ).join("");
  // Where nothing parts the cells, those that are letters run into the word.
  return [0, [...word].filter(isCell).length].some((joined) =>
    shapeOf(content.replace(word, CELL.repeat(joined + 1))) === shapeOf(row)
  );
}

/** A sheet pads its title to the full width too, but writes it in the first field. */
function hasFieldsOf(row: string, content: string, grid: Grid): boolean {
  const fields = content.split(SEPARATOR).map((field) => field.trim());
  if (fields.length !== row.split(SEPARATOR).length) return false;
  if (!grid.symbols.includes(BLANK)) return false;
  const [first, ...others] = fields;
  return !first.includes(" ") &&
    others.some((field) =>
      field.search(WORD) >= 0
        ? !field.includes(" ")
        : grid.symbols.includes(field)
    );
}

/** Whether what is left without the word is a row, less a cell or a label. */
function hasCellsOf(row: string, rest: string, grid: Grid): boolean {
  const marks = [...rest.replace(/^ *\d+[:)]|[\s|:]/g, "")];
  const length = (text: string): number => text.trimEnd().length;
  const isFull = grid.symbols.includes(BLANK)
    ? Math.abs(length(rest) - length(row)) <= 2
    : marks.length >= Math.max(grid.cols - 1, 4);
  return isFull && (marks.length > 0 || /^ *\|.*\|/.test(rest)) &&
    marks.every((mark) => grid.symbols.includes(mark));
}
