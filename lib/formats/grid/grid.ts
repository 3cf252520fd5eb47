import {
  createMinefield,
  hintAt,
  type InputError,
  MAX_SIDE,
  type Minefield,
  type Size,
} from "../../board/mod.ts";
import { type Line, lineError, plural } from "../../text/mod.ts";
import { alphabetOf, isHint, named } from "./symbols.ts";

/** The cells of a text, before anything is known of what they mean. */
export interface Grid extends Size {
  /** One symbol for each cell. */
  readonly cells: string;
  /** Each symbol once, in the order in which they come. */
  readonly symbols: readonly string[];
  /** For each row, its line in the text. */
  readonly lines: readonly number[];
}

export const MAP_ADVICE =
  "A map is rows of equal length: 1 for a bomb, 0 for none.";

/** Makes a grid from rows that have one character for each cell. */
export function gridOf(rows: readonly Line[]): Grid {
  const [[{ length: cols }, firstLine]] = rows;
  rows.forEach(([{ length }, line], row) => {
    if (length > MAX_SIDE) throw tooLarge(line, "columns");
    if (row === MAX_SIDE) throw tooLarge(line, "rows");
    if (cols === 0) throw lineError(line, "this row has no cell", MAP_ADVICE);
    if (length === cols) return;
    const cause = `${plural(length, "value")}, but line ${firstLine} has`;
    throw lineError(line, `${cause} ${cols}`, MAP_ADVICE);
  });
  const texts = textsOf(rows), lines = rows.map(([, line]) => line);
  const symbols = alphabetOf(texts);
  return { rows: rows.length, cols, cells: texts.join(""), symbols, lines };
}

export function textsOf(lines: readonly Line[]): string[] {
  return lines.map(([text]) => text);
}

/** The same lines, each with a new text. */
export function rewritten(
  lines: readonly Line[],
  change: (text: string, index: number) => string,
): Line[] {
  return lines.map(([text, line], i) => [change(text, i), line]);
}

/** An error about the first cell that has this symbol. */
export function symbolError(
  grid: Grid,
  symbol: string,
  fault: string,
  advice = MAP_ADVICE,
): InputError {
  const cell = grid.cells.indexOf(symbol);
  const value = `value ${cell % grid.cols + 1} is ${named(symbol)}`;
  const line = grid.lines[Math.floor(cell / grid.cols)];
  return lineError(line, `${value}, ${fault}`, advice);
}

export function tooLarge(line: number, what: "rows" | "columns"): InputError {
  return lineError(line, `more than ${MAX_SIDE} ${what}, which is the limit`);
}

/** For each cell, 1 if it has one of these symbols. */
function maskOf({ cells }: Grid, symbols: readonly string[]): Uint8Array {
  const mask = new Uint8Array(cells.length);
  for (const symbol of symbols) {
    const code = symbol.charCodeAt(0);
    for (
      let cell = cells.indexOf(symbol);
      cell >= 0 && cell < mask.length;
      cell++
    ) {
      if (cells.charCodeAt(cell) === code) mask[cell] = 1;
    }
  }
  return mask;
}

/** The board that has a mine wherever the grid has one of these symbols. */
export function fieldOf(grid: Grid, symbols: readonly string[]): Minefield {
  return createMinefield(grid, maskOf(grid, symbols));
}

export function countOf(grid: Grid, symbols: readonly string[]): number {
  return fieldOf(grid, symbols).mines;
}

/** How many cells with one of `some` symbols touch a cell with one of `others`. */
export function touching(
  grid: Grid,
  some: readonly string[],
  others: readonly string[],
): number {
  const isUsed = (symbol: string): boolean => grid.symbols.includes(symbol);
  if (!some.some(isUsed) || !others.some(isUsed)) return 0;
  const field = fieldOf(grid, others), mask = maskOf(grid, some);
  let count = 0;
  for (let cell = 0; cell < mask.length; cell++) {
    if (mask[cell] && hintAt(field, cell) > 0) count++;
  }
  return count;
}

/** The first cell whose number disagrees with these mines, or -1. */
export function wrongCell(
  grid: Grid,
  mines: readonly string[],
  checksEmpty = true,
): number {
  const field = fieldOf(grid, mines);
  return field.mined.findIndex((isMine, cell) => {
    const shown = isHint(grid.cells[cell]) ? Number(grid.cells[cell]) : 0;
    return !isMine && (shown > 0 || checksEmpty) &&
      shown !== hintAt(field, cell);
  });
}

/** The pieces of a line between spaces and separators. */
export function wordsOf(text: string): string[] {
  return text.split(/[\s,;|]+/).filter((word) => word !== "");
}

/** Whether a line has nothing in it but spaces and a sheet's separators. */
export function isSpacer(text: string): boolean {
  return !/[^\s,;]/.test(text);
}
