// The solver's working copy of a board.
//
// To settle a cell is to record that it is a mine or that it is safe. Every
// change goes on a list called the trail, as in a SAT solver. So a search can
// try something and take it back without copying the board:
//
//     const mark = position.trailLength;
//     position.settle(cell, MINE);
//     const isPossible = position.propagate();
//     position.undo(mark);

import {
  type Cell,
  cellCount,
  type Level,
  type Size,
  type View,
} from "../board/mod.ts";
import { CellStack } from "./buffers.ts";
import {
  cellSteps,
  firstDirection,
  MASK_SIZE,
  onBoardMasks,
} from "./directions.ts";

export const UNKNOWN = 0;
export const MINE = 1;
/** The cell is known to be safe, but its number has not been seen yet. */
export const SAFE = 2;
export const OPEN = 3;

/** What has been proved about a hidden cell. */
export type CellStatus = typeof UNKNOWN | typeof MINE | typeof SAFE;

export const NO_CELL = -1;

/**
 * What is known about a board: the numbers that were seen, and what follows
 * from them.
 */
export class Position implements Level {
  readonly rows: number;
  readonly cols: number;
  mines = 0;
  readonly steps: Int32Array;
  readonly onBoard: Uint8Array;

  readonly state: Uint8Array;
  readonly unknownAround: Uint8Array;
  readonly openAround: Uint8Array;
  /**
   * For each cell, its number minus the known mines around it. The number
   * counts as 0 until the cell is open.
   */
  readonly need: Int8Array;
  unknownCount = 0;
  minesLeft = 0;
  /** False if the mine total is not known. `minesLeft` then has no meaning. */
  hasTotal = true;

  /**
   * Every open cell that touches an unknown cell. It may also hold some that no
   * longer do, until `compact` runs.
   */
  readonly numbers: Int32Array;
  numberCount = 0;

  /**
   * The changes, in order. An entry is `cell` for a settled cell, and `~cell`
   * for an opened one.
   */
  readonly trail: Int32Array;
  trailLength = 0;

  /**
   * After a deduction has failed, this is the number that cannot be satisfied.
   */
  conflict: Cell = NO_CELL;

  /** Numbers that changed since the one-number rule last looked at them. */
  readonly #pending: CellStack;
  /**
   * Numbers that changed since the pair rule last looked at them. An undo may
   * have hidden some of them again.
   */
  readonly unpaired: CellStack;

  /**
   * This is called with each cell that a rule settles, and the numbers that
   * prove it.
   */
  onDeduction?: (cell: Cell, number: Cell, partner: Cell) => void;

  constructor(size: Size) {
    const cells = cellCount(size);
    this.rows = size.rows;
    this.cols = size.cols;
    this.steps = cellSteps(size);
    this.onBoard = onBoardMasks(size);
    this.state = new Uint8Array(cells);
    this.unknownAround = new Uint8Array(cells);
    this.openAround = new Uint8Array(cells);
    this.need = new Int8Array(cells);
    this.numbers = new Int32Array(cells);
    this.trail = new Int32Array(2 * cells);
    this.#pending = new CellStack(cells);
    this.unpaired = new CellStack(cells);
  }

  get isUntouched(): boolean {
    return this.trailLength === 0;
  }

  /** Starts again with an untouched board that has this many mines. */
  reset(mines: number): void {
    this.state.fill(UNKNOWN);
    this.unknownAround.set(this.onBoard);
    this.openAround.fill(0);
    this.need.fill(0);
    this.unknownCount = this.state.length;
    this.mines = this.minesLeft = mines;
    this.numberCount = this.trailLength = 0;
    this.#pending.clear();
    this.unpaired.clear();
  }

  /**
   * Starts again with the numbers of a view. Flags are ignored, because they
   * may be wrong.
   */
  load({ mines, cells }: View): void {
    this.reset(mines);
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] >= 0) this.open(cell, cells[cell]);
    }
    this.compact();
  }

  /** Records that an unknown cell is a mine, or is safe. */
  settle(cell: Cell, status: CellStatus): void {
    const { steps, unknownAround, need } = this;
    const mine = status === MINE ? 1 : 0;
    this.state[cell] = status;
    this.unknownCount--;
    this.minesLeft -= mine;
    this.trail[this.trailLength++] = cell;
    for (let mask = this.onBoard[cell]; mask !== 0; mask &= mask - 1) {
      const direction = firstDirection(mask);
      const other = cell + steps[direction];
      unknownAround[other] ^= 0x80 >> direction;
      need[other] -= mine;
    }
    this.#recheckAround(cell);
  }

  /**
   * Settles the neighbours of `number` in some directions, and reports that
   * `number` and `partner` prove them.
   */
  settleAround(
    number: Cell,
    directions: number,
    status: CellStatus,
    partner: Cell,
  ): void {
    for (let mask = directions; mask !== 0; mask &= mask - 1) {
      const cell = number + this.steps[firstDirection(mask)];
      this.settle(cell, status);
      this.onDeduction?.(cell, number, partner);
    }
  }

  /** Records the number on an unknown or safe cell. */
  open(cell: Cell, number: number): void {
    if (this.state[cell] === UNKNOWN) this.settle(cell, SAFE);
    this.state[cell] = OPEN;
    this.need[cell] += number;
    this.trail[this.trailLength++] = ~cell;
    this.numbers[this.numberCount++] = cell;
    this.#toggleOpenAround(cell);
    this.#pending.add(cell);
  }

  /** Corrects the numbers around an unknown cell that gained or lost a mine. */
  shiftNumbersAround(cell: Cell, change: number): void {
    for (let mask = this.openAround[cell]; mask !== 0; mask &= mask - 1) {
      this.need[cell + this.steps[firstDirection(mask)]] += change;
    }
    this.#recheckAround(cell);
  }

  /**
   * Applies the one-number rule until nothing changes. If a number has all its
   * mines, its unknown neighbours are safe. If it needs as many mines as it has
   * unknown neighbours, they are all mines. It returns false if a number, or
   * the mine total, cannot be satisfied.
   */
  propagate(): boolean {
    this.conflict = NO_CELL;
    while (this.#pending.size > 0) {
      const number = this.#pending.take();
      const mask = this.unknownAround[number];
      const need = this.need[number];
      if (need < 0 || need > MASK_SIZE[mask]) {
        this.conflict = number;
        return false;
      }
      if (need > 0 && need < MASK_SIZE[mask]) this.unpaired.add(number);
      else this.settleAround(number, mask, need === 0 ? SAFE : MINE, NO_CELL);
    }
    return (this.minesLeft >= 0 && this.minesLeft <= this.unknownCount) ||
      !this.hasTotal;
  }

  /** Takes back every change that was made since the trail had this length. */
  undo(trailLength: number): void {
    const { steps, unknownAround, need, state } = this;
    this.#pending.clear();
    while (this.trailLength > trailLength) {
      const cell = this.trail[--this.trailLength];
      if (cell < 0) {
        this.#close(~cell);
        continue;
      }
      const mine = state[cell] === MINE ? 1 : 0;
      state[cell] = UNKNOWN;
      this.unknownCount++;
      this.minesLeft += mine;
      for (let mask = this.onBoard[cell]; mask !== 0; mask &= mask - 1) {
        const direction = firstDirection(mask);
        const other = cell + steps[direction];
        unknownAround[other] ^= 0x80 >> direction;
        need[other] += mine;
      }
    }
  }

  /**
   * Drops the numbers that touch no unknown cell from the list. After this,
   * earlier changes cannot be undone.
   */
  compact(): void {
    const { numbers, unknownAround } = this;
    let kept = 0;
    for (let i = 0; i < this.numberCount; i++) {
      if (unknownAround[numbers[i]] !== 0) numbers[kept++] = numbers[i];
    }
    this.numberCount = kept;
  }

  /**
   * Compacts and sorts the numbers, so that results do not depend on the order
   * in which cells were opened.
   */
  normalise(): void {
    this.compact();
    this.numbers.subarray(0, this.numberCount).sort();
  }

  /** The neighbours of a cell in some directions. */
  cellsAround(cell: Cell, directions: number): Cell[] {
    const cells: Cell[] = [];
    for (let mask = directions; mask !== 0; mask &= mask - 1) {
      cells.push(cell + this.steps[firstDirection(mask)]);
    }
    return cells;
  }

  /** The number that an open cell shows. */
  numberOn(cell: Cell): number {
    let number = this.need[cell];
    for (let mask = this.onBoard[cell]; mask !== 0; mask &= mask - 1) {
      if (this.state[cell + this.steps[firstDirection(mask)]] === MINE) {
        number++;
      }
    }
    return number;
  }

  #close(cell: Cell): void {
    this.need[cell] -= this.numberOn(cell);
    this.state[cell] = SAFE;
    this.numberCount--;
    this.#toggleOpenAround(cell);
  }

  #toggleOpenAround(cell: Cell): void {
    const { steps, openAround } = this;
    for (let mask = this.onBoard[cell]; mask !== 0; mask &= mask - 1) {
      const direction = firstDirection(mask);
      openAround[cell + steps[direction]] ^= 0x80 >> direction;
    }
  }

  #recheckAround(cell: Cell): void {
    for (let mask = this.openAround[cell]; mask !== 0; mask &= mask - 1) {
      this.#pending.add(cell + this.steps[firstDirection(mask)]);
    }
  }
}
