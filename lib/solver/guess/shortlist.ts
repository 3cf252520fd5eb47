import type { Cell } from "../../board/mod.ts";
import type { Counter } from "../count/counter.ts";
import { firstDirection, MASK_SIZE } from "../directions.ts";
import { type Position, UNKNOWN } from "../position.ts";
import {
  DOUBT_AS_RISK,
  doubtAround,
  isPlainlyDead,
  TOLERANCE,
} from "./safest.ts";
import { twinShare } from "./twin_share.ts";

/** How many cells a shortlist holds, and how far behind the first they may be. */
export interface Breadth {
  readonly cells: number;
  readonly deficit: number;
}

export const WIDEST: Breadth = { cells: 14, deficit: 0.13 };

/** The guesses that a rule of thumb likes most: safe, and with a useful number. */
export class Shortlist {
  /** The best first. A value is about the chance of surviving. */
  readonly cells = new Int32Array(WIDEST.cells + 1);
  readonly values = new Float64Array(WIDEST.cells + 1);
  count = 0;

  #breadth = WIDEST;
  /** By cell: the last listing in which it touched the frontier. */
  readonly #nearIn: Int32Array;
  #listing = 0;

  constructor(
    private readonly position: Position,
    private readonly counter: Counter,
  ) {
    this.#nearIn = new Int32Array(position.state.length);
  }

  /** Lists the guesses of a counted position; none, if no number could help. */
  fill(breadth: Breadth): void {
    const { position: { state }, counter, values } = this;
    const { cells, cellStart, boxCount } = counter.frontier;
    this.#breadth = breadth;
    this.count = 0;
    for (let i = 0; i < cellStart[boxCount]; i++) {
      if (state[cells[i]] === UNKNOWN) this.#consider(cells[i]);
    }
    const hasOutside = counter.outsideCount > 0 &&
      counter.outsideVerdict === UNKNOWN;
    if (hasOutside && !this.#isOutclassed(1 - counter.outsideProbability)) {
      this.#considerOutside();
    }
    while (this.#isOutclassed(values[this.count - 1])) this.count--;
  }

  /** Puts a cell in its place. Equal values go in reading order. */
  insert(cell: Cell, value: number): void {
    const { cells, values } = this;
    let at = this.count;
    for (; at > 0; at--) {
      const lead = value - values[at - 1];
      if (lead < -TOLERANCE || (lead < TOLERANCE && cell > cells[at - 1])) {
        break;
      }
      cells[at] = cells[at - 1];
      values[at] = values[at - 1];
    }
    cells[at] = cell;
    values[at] = value;
    if (this.count < this.#breadth.cells) this.count++;
  }

  #isOutclassed(value: number): boolean {
    return this.count > 0 && value < this.values[0] - this.#breadth.deficit;
  }

  #considerOutside(): void {
    const { state, unknownAround, openAround, steps } = this.position;
    const { cells, cellStart, boxCount } = this.counter.frontier;
    const nearIn = this.#nearIn,
      listing = this.#listing = this.#listing + 1 | 0;
    for (let i = 0; i < cellStart[boxCount]; i++) {
      if (state[cells[i]] !== UNKNOWN) continue;
      for (let mask = unknownAround[cells[i]]; mask !== 0; mask &= mask - 1) {
        nearIn[cells[i] + steps[firstDirection(mask)]] = listing;
      }
    }
    let kindsSeen = 0;
    for (let cell = 0; cell < state.length; cell++) {
      if (state[cell] !== UNKNOWN || openAround[cell] !== 0) continue;
      // Cells far from every number differ only in how many neighbours they have.
      if (nearIn[cell] !== listing) {
        const kind = 1 << MASK_SIZE[unknownAround[cell]];
        if (kindsSeen & kind) continue;
        kindsSeen |= kind;
      }
      this.#consider(cell);
    }
  }

  #consider(cell: Cell): void {
    const { position, counter } = this;
    const risk = counter.probabilityOf(cell);
    const safety = 1 - risk + twinShare(position, counter, cell, risk);
    if (this.#isOutclassed(safety) || isPlainlyDead(position, cell)) return;
    this.insert(cell, safety - DOUBT_AS_RISK * doubtAround(position, cell));
  }
}
