import type { Cell } from "../../board/mod.ts";
import { withRoom } from "../buffers.ts";
import { MINE, type Position, SAFE, UNKNOWN } from "../position.ts";

/** In a `LayoutTable`, this is what a cell shows when it holds a mine. */
export const SHOWS_MINE = 9;

/**
 * How many dead ends the listing may meet for each layout that the table has
 * room for.
 */
const STEPS_PER_LAYOUT = 40;

/**
 * Lists every way to put some mines on some cells, with the number that each
 * cell then shows.
 */
export class LayoutTable {
  cells: readonly Cell[] = [];
  count = 0;
  /** The `i`th cell shows `shown[i * capacity + layout]`. */
  shown = new Uint8Array(0);
  capacity = 0;
  #stepsLeft = 0;

  constructor(private readonly position: Position) {}

  /**
   * Lists the layouts of `mines` mines on `cells`. Every unknown neighbour of
   * one of the cells must also be in `cells`. It returns false if there are too
   * many layouts.
   */
  list(cells: readonly Cell[], mines: number, capacity: number): boolean {
    const { position } = this;
    this.cells = cells;
    this.count = 0;
    this.capacity = capacity;
    this.shown = withRoom(this.shown, cells.length * capacity);
    // Even a single layout may need both choices to be tried for every cell.
    this.#stepsLeft = (STEPS_PER_LAYOUT + cells.length) * capacity +
      cells.length;
    const unknown = cells.filter((cell) => position.state[cell] === UNKNOWN);
    return this.#extend(
      0,
      position.minesLeft - mines,
      position.unknownCount - unknown.length,
    );
  }

  #extend(index: number, otherMines: number, otherCells: number): boolean {
    const { position, cells } = this;
    const mines = position.minesLeft - otherMines;
    if (mines < 0 || mines > position.unknownCount - otherCells) return true;
    if (mines === 0) return !this.#areNumbersMet(index) || this.#record();
    while (position.state[cells[index]] !== UNKNOWN) index++;
    const mark = position.trailLength;
    for (let status = MINE; status <= SAFE; status++) {
      if (this.#stepsLeft-- < 0) return false;
      position.settle(cells[index], status === MINE ? MINE : SAFE);
      const fits = !position.propagate() ||
        this.#extend(index + 1, otherMines, otherCells);
      position.undo(mark);
      if (!fits) return false;
    }
    return true;
  }

  /**
   * After propagation, a number that touches an unknown cell still needs a
   * mine. So when no mines are left, no such cell may remain.
   */
  #areNumbersMet(index: number): boolean {
    const { state, openAround } = this.position;
    for (let i = index; i < this.cells.length; i++) {
      const cell = this.cells[i];
      if (state[cell] === UNKNOWN && openAround[cell] !== 0) return false;
    }
    return true;
  }

  #record(): boolean {
    if (this.count === this.capacity) return false;
    const { cells, shown, capacity } = this;
    const { state, need } = this.position;
    for (let i = 0, at = this.count++; i < cells.length; i++, at += capacity) {
      shown[at] = state[cells[i]] === MINE ? SHOWS_MINE : -need[cells[i]];
    }
    return true;
  }
}
