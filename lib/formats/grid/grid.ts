import {
  type Cell,
  type InputError,
  MAX_SIDE,
  type Size,
} from "../../board/mod.ts";
import { lineError } from "../../text/mod.ts";
import { named } from "./symbols.ts";

/** The cells of a text, before anything is known of what they mean. */
export interface Grid extends Size {
  /** By cell: its symbol. */
  readonly cells: string;
  /** Each symbol once, in the order in which they come. */
  readonly symbols: readonly string[];
  /** By row: its line in the text. */
  readonly lines: readonly number[];
}

export const MAP_ADVICE =
  "A map is rows of equal length: 1 for a bomb, 0 for none.";

export function lineOf(grid: Grid, cell: Cell): number {
  return grid.lines[Math.floor(cell / grid.cols)];
}

/** `line 2: value 3 is "x"`, and what is wrong with that. */
export function valueError(
  grid: Grid,
  cell: Cell,
  fault: string,
  advice = MAP_ADVICE,
): InputError {
  const value = `value ${cell % grid.cols + 1} is ${named(grid.cells[cell])}`;
  return lineError(lineOf(grid, cell), `${value}, ${fault}`, advice);
}

export function missingValue(line: number): InputError {
  return lineError(
    line,
    "a value is missing between two separators",
    MAP_ADVICE,
  );
}

export function tooLarge(line: number, what: "rows" | "columns"): InputError {
  return lineError(line, `more than ${MAX_SIDE} ${what}, which is the limit`);
}

/** By cell: 1 where the grid has one of these symbols. */
export function maskOf(grid: Grid, symbols: readonly string[]): Uint8Array {
  const codes = symbols.map((symbol) => symbol.charCodeAt(0));
  const mask = new Uint8Array(grid.cells.length);
  for (let cell = 0; cell < mask.length; cell++) {
    if (codes.includes(grid.cells.charCodeAt(cell))) mask[cell] = 1;
  }
  return mask;
}
