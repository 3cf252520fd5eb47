import * as boards from "../board/mod.ts";
import type { BoardMetrics, Cell, Minefield, Size } from "../board/mod.ts";
import { asArgument, checkInteger } from "./checks.ts";
import { checkField, checkMined, checkSides } from "./shapes.ts";

/**
 * The cell at a row and column. This is plain arithmetic: it does not check
 * that they are on the board.
 */
export function cellAt(size: Size, row: number, col: number): Cell {
  checkInteger("size.cols", size?.cols, 1);
  checkInteger("row", row);
  checkInteger("col", col);
  return boards.cellAt(size, row, col);
}

/** A cell's row and column. */
export function coordinatesOf(size: Size, cell: Cell): [number, number] {
  checkInteger("size.cols", size?.cols, 1);
  checkInteger("cell", cell);
  return boards.coordinatesOf(size, cell);
}

/** The up to 8 cells that touch a cell, in reading order. */
export function neighbours(size: Size, cell: Cell): Cell[] {
  checkInteger("size.rows", size?.rows, 1);
  checkInteger("size.cols", size.cols, 1);
  checkInteger("cell", cell);
  return boards.neighbours(size, cell);
}

/** A minefield that takes over `mined`: 1 for a mine and 0 for none, by cell. */
export function createMinefield(
  size: Size,
  mined: Uint8Array,
  start?: Cell,
): Minefield {
  checkSides("size", size);
  checkMined("mined", size, mined);
  return asArgument(() => boards.createMinefield(size, mined, start));
}

/** The 3BV and the openings of a board. */
export function measure(field: Minefield): BoardMetrics {
  checkField(field);
  return boards.measure(field);
}
