// The errors for a view that is malformed, or that no layout of mines fits.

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
import { NO_CELL, type Position } from "./position.ts";

/** Throws unless the cells fill a board and the total is a count of mines. */
export function checkView(view: View): void {
  checkSize(view);
  const { cells, mines } = view;
  if (cells.length !== cellCount(view)) {
    throw new InputError(
      `the board has ${cellCount(view)} cells, not ${cells.length}`,
    );
  }
  if (!Number.isInteger(mines) || mines < 0) {
    throw new InputError(`a board cannot hold ${mines} mines`);
  }
}

/** Throws unless `shown` is a number from 0 to 8, `HIDDEN` or `FLAG`. */
export function checkShown(size: Size, cell: Cell, shown: number): void {
  if (shown >= FLAG && shown <= 8) return;
  throw new InputError(`cell ${cellName(size, cell)} cannot show ${shown}`);
}

/** Checks the view, and then what each of its cells shows. */
export function checkWholeView(view: View): void {
  checkView(view);
  const { cells } = view;
  for (let cell = 0; cell < cells.length; cell++) {
    checkShown(view, cell, cells[cell]);
  }
}

/** No layout of mines gives the numbers and the total of a view. */
export class ImpossiblePosition extends InputError {
  /** The name of the class. */
  override readonly name: string = "ImpossiblePosition";
  /** The number that cannot be satisfied, if the fault is in one place. */
  readonly cell?: Cell;

  /** An error with the code `impossible-position`. */
  constructor(message: string, advice?: string, cell?: Cell) {
    super(message, advice, "impossible-position");
    this.cell = cell;
  }
}

/** Makes the error for a position in which a deduction has just failed. */
export function impossible(position: Position): ImpossiblePosition {
  const cause = position.conflict === NO_CELL
    ? "the mine total does not fit the numbers and the hidden cells"
    : `no layout of the mines fits the number at ${
      cellName(position, position.conflict)
    }`;
  const cell = position.conflict === NO_CELL ? undefined : position.conflict;
  return new ImpossiblePosition(
    `impossible position: ${cause}`,
    undefined,
    cell,
  );
}
