// The frontier is the set of unknown cells that touch a number. This file
// arranges it for counting. For example, a to d are hidden here:
//
//     a b c d
//     - 1 2 -
//
// Cells that touch the same numbers are interchangeable, and form a box. The
// boxes here are {a}, {b, c} and {d}. Boxes that are linked by numbers form a
// part (a connected component). Parts affect each other only through the mine
// total.
//
// The count goes through a part's boxes in order. A number is active from its
// first box to its last. The count is slower when many numbers are active at
// once, so the order finishes each number as early as it can.

import { type Cell, cellCount, type Size } from "../../board/mod.ts";
import { withRoom } from "../buffers.ts";
import { firstDirection, MASK_SIZE, neighbourWindow } from "../directions.ts";
import { type Position, UNKNOWN } from "../position.ts";

/**
 * Each active number uses a slot, which holds the mines that it still needs. A
 * part that needs more slots than this is not counted.
 */
export const MAX_SLOTS = 100;

/**
 * The boxes and parts of a position, in flat arrays.
 *
 * An array whose name ends in `Start` gives each item's range in another array:
 * item i runs from `start[i]` up to `start[i + 1]`.
 */
export class Frontier {
  partCount = 0;
  readonly partStart: Int32Array;
  /** For each part, the most numbers that are active at once. */
  readonly slotCount: Int32Array;

  boxCount = 0;
  readonly cellStart: Int32Array;
  readonly cells: Int32Array;

  /**
   * A touch is one box next to one number. This gives the range of each box's
   * touches.
   */
  readonly touchStart: Int32Array;
  touchSlot = new Uint8Array(256);
  /**
   * The mines that the number needs if this is its first box, and 0 otherwise.
   */
  touchNeed = new Uint8Array(256);
  /** How many of the number's cells are in later boxes. */
  touchRoom = new Uint8Array(256);

  /**
   * For each cell, the last build that visited it. With this, the other arrays
   * need no clearing between builds.
   */
  readonly #metIn: Int32Array;
  #build = 0;
  readonly #boxOf: Int32Array;
  readonly #room: Uint8Array;
  readonly #slot: Uint8Array;
  readonly #started: Int32Array;
  #startedCount = 0;
  readonly #freeSlots: Uint8Array;
  #freeCount = 0;
  readonly #windows = new Int32Array(8);

  constructor(size: Size) {
    const cells = cellCount(size);
    this.partStart = new Int32Array(cells + 1);
    this.slotCount = new Int32Array(cells);
    this.cellStart = new Int32Array(cells + 1);
    this.cells = new Int32Array(cells);
    this.touchStart = new Int32Array(cells + 1);
    this.#metIn = new Int32Array(cells);
    this.#boxOf = new Int32Array(cells);
    this.#room = new Uint8Array(cells);
    this.#slot = new Uint8Array(cells);
    this.#started = new Int32Array(cells);
    this.#freeSlots = new Uint8Array(cells);
  }

  /**
   * Returns the box of an unknown cell, or -1 if the cell is not on the
   * frontier.
   */
  boxOf(cell: Cell): number {
    return this.#metIn[cell] === this.#build ? this.#boxOf[cell] : -1;
  }

  sizeOf(box: number): number {
    return this.cellStart[box + 1] - this.cellStart[box];
  }

  cellsOfBox(box: number): Int32Array {
    return this.cells.subarray(this.cellStart[box], this.cellStart[box + 1]);
  }

  cellsOfPart(part: number): Int32Array {
    const { cells, cellStart, partStart } = this;
    return cells.subarray(
      cellStart[partStart[part]],
      cellStart[partStart[part + 1]],
    );
  }

  /** Arranges a position in which the one-number rule finds nothing more. */
  build(position: Position): void {
    if (++this.#build === 2 ** 30) {
      this.#metIn.fill(0);
      this.#build = 1;
    }
    this.partCount = this.boxCount = 0;
    const { numbers, unknownAround } = position;
    for (let i = 0; i < position.numberCount; i++) {
      const first = numbers[i];
      if (unknownAround[first] === 0) continue;
      if (this.#metIn[first] === this.#build) continue;
      this.slotCount[this.partCount] = this.#freeCount = 0;
      for (let number = first; number >= 0; number = this.#nearestToDone()) {
        this.#boxCellsOf(position, number);
      }
      this.partStart[++this.partCount] = this.boxCount;
    }
  }

  /**
   * Returns the active number with the fewest cells left, or -1 if none is
   * active.
   */
  #nearestToDone(): Cell {
    const started = this.#started, room = this.#room;
    if (this.slotCount[this.partCount] > MAX_SLOTS) {
      // This part is too wide to count, so its order does not matter. This
      // choice takes the least time.
      return this.#startedCount > 0 ? started[--this.#startedCount] : -1;
    }
    let best = -1, leastRoom = 9, kept = 0;
    for (let i = 0; i < this.#startedCount; i++) {
      const number = started[i];
      if (room[number] === 0) continue;
      started[kept++] = number;
      if (room[number] < leastRoom) {
        leastRoom = room[number];
        best = number;
      }
    }
    this.#startedCount = kept;
    return best;
  }

  /** Puts those of a number's cells that have no box yet into new boxes. */
  #boxCellsOf(position: Position, number: Cell): void {
    const { steps, openAround } = position;
    const metIn = this.#metIn, windows = this.#windows, build = this.#build;
    let left = 0;
    for (let m = position.unknownAround[number]; m !== 0; m &= m - 1) {
      const direction = firstDirection(m);
      const cell = number + steps[direction];
      if (metIn[cell] === build) continue;
      left |= 1 << direction;
      windows[direction] = neighbourWindow(openAround[cell], direction);
    }
    while (left !== 0) {
      const box = this.boxCount++;
      const window = windows[firstDirection(left)];
      let end = this.cellStart[box];
      for (let m = left; m !== 0; m &= m - 1) {
        const direction = firstDirection(m);
        if (windows[direction] !== window) continue;
        const cell = number + steps[direction];
        left ^= 1 << direction;
        metIn[cell] = build;
        this.#boxOf[cell] = box;
        this.cells[end++] = cell;
      }
      this.cellStart[box + 1] = end;
      this.#listTouches(position, box);
    }
  }

  #listTouches(position: Position, box: number): void {
    const cell = this.cells[this.cellStart[box]];
    const size = this.sizeOf(box);
    const room = this.#room, slot = this.#slot;
    let touch = this.touchStart[box];
    if (touch + 8 > this.touchSlot.length) {
      this.touchSlot = withRoom(this.touchSlot, touch + 8);
      this.touchNeed = withRoom(this.touchNeed, touch + 8);
      this.touchRoom = withRoom(this.touchRoom, touch + 8);
    }
    for (let m = position.openAround[cell]; m !== 0; m &= m - 1, touch++) {
      const number = cell + position.steps[firstDirection(m)];
      const isFirstBox = this.#metIn[number] !== this.#build;
      if (isFirstBox) this.#start(position, number);
      room[number] -= size;
      this.touchSlot[touch] = slot[number];
      this.touchNeed[touch] = isFirstBox ? position.need[number] : 0;
      this.touchRoom[touch] = room[number];
    }
    // Slots are freed only after the loop. Otherwise a number that starts in
    // this box could take a slot that is still in use.
    for (let t = this.touchStart[box]; t < touch; t++) {
      if (this.touchRoom[t] === 0) {
        this.#freeSlots[this.#freeCount++] = this.touchSlot[t];
      }
    }
    this.touchStart[box + 1] = touch;
  }

  #start(position: Position, number: Cell): void {
    this.#metIn[number] = this.#build;
    this.#room[number] = MASK_SIZE[position.unknownAround[number]];
    this.#started[this.#startedCount++] = number;
    this.#slot[number] = this.#freeCount > 0
      ? this.#freeSlots[--this.#freeCount]
      : this.slotCount[this.partCount]++;
  }
}

/**
 * Whether a part touches no unknown cell outside itself. If so, its numbers can
 * tell us nothing about other cells.
 */
export function isEnclosed(
  { state, unknownAround, steps }: Position,
  frontier: Frontier,
  part: number,
): boolean {
  const first = frontier.partStart[part], end = frontier.partStart[part + 1];
  for (let i = frontier.cellStart[first]; i < frontier.cellStart[end]; i++) {
    const cell = frontier.cells[i];
    if (state[cell] !== UNKNOWN) continue;
    for (let mask = unknownAround[cell]; mask !== 0; mask &= mask - 1) {
      const box = frontier.boxOf(cell + steps[firstDirection(mask)]);
      if (box < first || box >= end) return false;
    }
  }
  return true;
}
