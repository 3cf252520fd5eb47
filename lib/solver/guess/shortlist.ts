import type { Cell } from "../../board/mod.ts";
import type { Counter } from "../count/counter.ts";
import { firstDirection, MASK_SIZE } from "../directions.ts";
import { type Position, UNKNOWN } from "../position.ts";
import { fiftyFiftyRisk } from "./fifty_fifties.ts";
import {
  isClearlyDead,
  TOLERANCE,
  UNCERTAINTY_PENALTY,
  uncertaintyAround,
} from "./heuristics.ts";

/** How many cells a shortlist holds, and how far behind the first they may be. */
export interface ShortlistLimits {
  readonly cells: number;
  readonly deficit: number;
}

/**
 * The heuristic can badly misjudge a cell, most of all late in a game. So the
 * best player lets the policy network look far down the list.
 */
export const WIDEST: ShortlistLimits = { cells: 32, deficit: 0.2 };

/**
 * The guesses that a simple heuristic likes most, because they have a low risk
 * and a useful number.
 */
export class Shortlist {
  /**
   * The cells, with the best first. A cell's value is roughly the chance of
   * surviving it.
   */
  readonly cells = new Int32Array(WIDEST.cells + 1);
  readonly values = new Float64Array(WIDEST.cells + 1);
  count = 0;

  #limits = WIDEST;
  /** For each cell, the last listing in which it was next to the frontier. */
  readonly #nearIn: Int32Array;
  #listing = 0;

  constructor(
    private readonly position: Position,
    private readonly counter: Counter,
  ) {
    this.#nearIn = new Int32Array(position.state.length);
  }

  /**
   * Lists the guesses of a counted position. The list is empty if every cell is
   * dead.
   */
  fill(limits: ShortlistLimits): void {
    const { position: { state }, counter, values } = this;
    const { cells, cellStart, boxCount } = counter.frontier;
    this.#limits = limits;
    this.count = 0;
    for (let i = 0; i < cellStart[boxCount]; i++) {
      if (state[cells[i]] === UNKNOWN) this.#consider(cells[i]);
    }
    const hasOutside = counter.outsideCount > 0 &&
      counter.outsideStatus === UNKNOWN;
    if (hasOutside && !this.#isTooFarBehind(1 - counter.outsideProbability)) {
      this.#considerOutside();
    }
    while (this.#isTooFarBehind(values[this.count - 1])) this.count--;
  }

  /**
   * Returns the value of any unknown cell, after `fill`. It is undefined if the
   * cell is dead, or too far behind the first.
   */
  valueOf(cell: Cell): number | undefined {
    const value = this.#valueOf(cell);
    return value === undefined || this.#isTooFarBehind(value)
      ? undefined
      : value;
  }

  /**
   * Inserts a cell by its value. Cells with equal values go in reading order.
   */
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
    if (this.count < this.#limits.cells) this.count++;
  }

  #isTooFarBehind(value: number): boolean {
    return this.count > 0 && value < this.values[0] - this.#limits.deficit;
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
      // Cells far from every number differ only in how many unknown neighbours
      // they have, so one of each kind is enough.
      if (nearIn[cell] !== listing) {
        const kind = 1 << MASK_SIZE[unknownAround[cell]];
        if (kindsSeen & kind) continue;
        kindsSeen |= kind;
      }
      this.#consider(cell);
    }
  }

  #consider(cell: Cell): void {
    const value = this.#valueOf(cell);
    if (value !== undefined) this.insert(cell, value);
  }

  #valueOf(cell: Cell): number | undefined {
    const { position, counter } = this;
    const risk = counter.probabilityOf(cell);
    const safety = 1 - risk + fiftyFiftyRisk(position, counter, cell, risk);
    return this.#isTooFarBehind(safety) || isClearlyDead(position, cell)
      ? undefined
      : safety - UNCERTAINTY_PENALTY * uncertaintyAround(position, cell);
  }
}
