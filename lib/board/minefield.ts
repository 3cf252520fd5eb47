import { InputError } from "./errors.ts";
import { type Cell, cellCount, checkSize, isCell, type Size } from "./grid.ts";
import type { Level } from "./levels.ts";

/** Where the mines are. A player sees only a `View` of it. */
export interface Minefield extends Level {
  /** For each cell, 1 for a mine and 0 for none. */
  readonly mined: Uint8Array;
  /** The cell to open first, on a board that was made for one. */
  readonly start?: Cell;
}

/**
 * Makes a minefield from `mined`, which has 1 for each mined cell and 0 for the
 * others. The array is kept, not copied.
 */
export function createMinefield(
  size: Size,
  mined: Uint8Array,
  start?: Cell,
): Minefield {
  checkSize(size);
  if (mined.length !== cellCount(size)) {
    throw new InputError(
      `a ${size.rows}x${size.cols} board has ${size.rows * size.cols} ` +
        `cells, not ${mined.length}`,
    );
  }
  let mines = 0;
  for (let cell = 0; cell < mined.length; cell++) {
    if (mined[cell] > 1) throw new InputError(`cell ${cell} is not 0 or 1`);
    mines += mined[cell];
  }
  const field = { rows: size.rows, cols: size.cols, mines, mined };
  if (start === undefined) return field;
  if (!isCell(size, start)) {
    throw new InputError("the start cell is off the board");
  }
  if (mined[start]) throw new InputError("the start cell holds a mine");
  return { ...field, start };
}

/** How many mines touch a cell. */
export function hintAt({ rows, cols, mined }: Minefield, cell: Cell): number {
  const col = cell % cols;
  const row = (cell - col) / cols;
  let hint = 0;
  for (let r = Math.max(row - 1, 0); r <= row + 1 && r < rows; r++) {
    for (let c = Math.max(col - 1, 0); c <= col + 1 && c < cols; c++) {
      hint += mined[r * cols + c];
    }
  }
  return hint - mined[cell];
}
