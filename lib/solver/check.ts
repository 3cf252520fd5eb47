import {
  type Cell,
  cellCount,
  cellName,
  checkSize,
  FLAG,
  InputError,
  type Size,
  type View,
} from "../board/mod.ts";

/** Throws unless the cells fill a board and the total is a count of mines. */
export function checkView(view: View): void {
  checkSize(view);
  const { cells, mines } = view;
  if (cells.length !== cellCount(view)) {
    throw new InputError(`${cells.length} cells do not fill the board`);
  }
  if (!Number.isInteger(mines) || mines < 0) {
    throw new InputError(`a board cannot hold ${mines} mines`);
  }
}

/** Throws unless a cell of a view can show this. */
export function checkShown(size: Size, cell: Cell, shown: number): void {
  if (shown >= FLAG && shown <= 8) return;
  throw new InputError(`cell ${cellName(size, cell)} cannot show ${shown}`);
}

/** `checkView`, and `checkShown` for every cell. */
export function checkWholeView(view: View): void {
  checkView(view);
  const { cells } = view;
  for (let cell = 0; cell < cells.length; cell++) {
    checkShown(view, cell, cells[cell]);
  }
}
