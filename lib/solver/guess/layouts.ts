import type { Cell } from "../../board/mod.ts";
import { withRoom } from "../buffers.ts";
import { MINE, type Position, SAFE, UNKNOWN } from "../position.ts";

/** In a `LayoutTable`, what a cell shows where it holds a mine. */
export const SHOWS_MINE = 9;

/** Dead ends allowed for each layout that the table has room for. */
const STEPS_PER_LAYOUT = 40;

/** Every way to lay some mines on some cells, and what each cell then shows. */
export class LayoutTable {
  cells: readonly Cell[] = [];
  count = 0;
  /** The `i`th cell shows `shown[i * capacity + layout]`. */
  shown = new Uint8Array(0);
  capacity = 0;
  #stepsLeft = 0;

  constructor(private readonly position: Position) {}

  /**
   * Lists the layouts of `mines` mines on `cells`, which must hold every
   * unknown neighbour of each of them. False if there are too many.
   */
  list(cells: readonly Cell[], mines: number, capacity: number): boolean {
    const { position } = this;
    this.cells = cells;
    this.count = 0;
    this.capacity = capacity;
    this.shown = withRoom(this.shown, cells.length * capacity);
    this.#stepsLeft = (STEPS_PER_LAYOUT + cells.length) * capacity;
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
    for (let verdict = MINE; verdict <= SAFE; verdict++) {
      if (this.#stepsLeft-- < 0) return false;
      position.settle(cells[index], verdict === MINE ? MINE : SAFE);
      const fits = !position.propagate() ||
        this.#extend(index + 1, otherMines, otherCells);
      position.undo(mark);
      if (!fits) return false;
    }
    return true;
  }

  /** After propagation, a number that touches an unknown cell needs a mine. */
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
