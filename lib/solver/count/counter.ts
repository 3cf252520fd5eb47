// A layout is one way to place the mines that fits the numbers and the total.
// The chance of a mine on a cell is the share of the layouts that have one
// there. This folder counts layouts without listing them:
//
// 1. frontier.ts groups the unknown cells into boxes and independent parts.
// 2. graph.ts turns each part into a graph whose paths are its layouts.
// 3. parts.ts counts those paths, for each number of mines.
// 4. total.ts combines the parts, so that their mines add up to the total.
//
// Steps 3 and 4 then run backwards, which gives every cell's probability at
// once. This is the forward-backward algorithm.

import type { Cell } from "../../board/mod.ts";
import { withRoom } from "../buffers.ts";
import {
  type CellStatus,
  MINE,
  NO_CELL,
  type Position,
  SAFE,
  UNKNOWN,
} from "../position.ts";
import { Arithmetics } from "./arithmetic.ts";
import { estimatePart } from "./estimate.ts";
import { Frontier } from "./frontier.ts";
import { NO_LAYOUT, TOO_HARD } from "./graph.ts";
import { PartCounts } from "./parts.ts";
import { MineTotal } from "./total.ts";

/** The default work limit of one count: about a second. */
const MAX_STEPS = 100_000_000;

/**
 * After the limit is reached, a part may still take this many steps for each
 * box. Easy parts are then still counted exactly.
 */
const SPARE_STEPS_PER_BOX = 100;

/**
 * Works out the exact probability of a mine on every unknown cell.
 *
 * A part that exceeds the work limit is counted as if its numbers were not
 * there. That only adds layouts, so a cell that still comes out certain really
 * is certain.
 */
export class Counter {
  readonly frontier: Frontier;
  readonly parts: PartCounts;
  readonly total: MineTotal;

  /** False if the last count reached the work limit. */
  exact = true;
  /** The natural logarithm of the number of layouts. */
  logLayouts = 0;
  /** How many steps the last count took. */
  steps = 0;

  boxProbability = new Float64Array(64);
  boxStatus = new Uint8Array(64);
  /**
   * An outside cell is an unknown cell that touches no number. All of them have
   * the same probability.
   */
  outsideCount = 0;
  outsideProbability = 0;
  outsideStatus: CellStatus = UNKNOWN;

  readonly #arithmetics = new Arithmetics();
  readonly #uncounted: number[] = [];

  constructor(
    private readonly position: Position,
    private readonly maxSteps: number = MAX_STEPS,
  ) {
    this.frontier = new Frontier(position);
    this.parts = new PartCounts(this.frontier, this.#arithmetics.for(0));
    this.total = new MineTotal(this.parts);
  }

  /**
   * Counts a position on which `propagate` has run. It returns false if the
   * position is impossible.
   */
  count(): boolean {
    if (!this.countLayouts()) return false;
    const { parts, total } = this;
    if (total.layouts !== Infinity) total.backward();
    const { boxCount, partStart } = this.frontier;
    if (boxCount > this.boxStatus.length) {
      this.boxProbability = withRoom(this.boxProbability, boxCount);
      this.boxStatus = withRoom(this.boxStatus, boxCount);
    }
    for (let i = 0; i < parts.count; i++) {
      parts.shareWeights(i);
      const part = parts.part[i];
      for (let box = partStart[part]; box < partStart[part + 1]; box++) {
        const mine = parts.mineWeight[box], safe = parts.safeWeight[box];
        this.boxProbability[box] = this.#probability(mine, safe);
        this.boxStatus[box] = this.#status(mine, safe);
      }
    }
    const { mineWeight, safeWeight } = total;
    this.outsideProbability = this.#probability(mineWeight, safeWeight);
    this.outsideStatus = this.#status(mineWeight, safeWeight);
    for (let i = 0; i < this.#uncounted.length; i++) {
      this.#estimate(this.#uncounted[i]);
    }
    return true;
  }

  /**
   * Runs only the forward half of `count`, which is cheaper and gives only
   * `logLayouts`.
   */
  countLayouts(): boolean {
    const { position, frontier, parts, total } = this;
    const arithmetic = this.#arithmetics.for(position.unknownCount);
    frontier.build(position);
    parts.clear(arithmetic);
    position.conflict = NO_CELL;
    if (!this.exact) this.#uncounted.length = 0;
    this.exact = true;
    this.steps = position.numberCount + 8 * frontier.boxCount;
    this.outsideCount = position.unknownCount -
      frontier.cellStart[frontier.boxCount];
    let free = this.outsideCount;
    for (let part = 0; part < frontier.partCount; part++) {
      const boxes = frontier.partStart[part + 1] - frontier.partStart[part];
      const allowed = Math.max(
        (this.maxSteps - this.steps) / arithmetic.cost,
        Math.min(SPARE_STEPS_PER_BOX * boxes, this.maxSteps),
      );
      const end = parts.add(part, allowed);
      this.steps += parts.graph.work * arithmetic.cost;
      if (end === NO_LAYOUT) {
        return this.#reportConflict(parts.graph.blockedBox);
      }
      if (end === TOO_HARD) {
        this.exact = false;
        this.#uncounted.push(part);
        free += frontier.cellsOfPart(part).length;
      }
    }
    if (!position.hasTotal) {
      total.ignore();
      return true;
    }
    if (!total.plan(position.minesLeft, free)) return false;
    const totalSteps = total.work * arithmetic.cost;
    if (arithmetic.cost > 1 && totalSteps > this.maxSteps) {
      this.exact = false;
      total.approximate(position.minesLeft, free);
    } else {
      this.steps += totalSteps;
      total.forward(position.minesLeft, free);
    }
    this.logLayouts = arithmetic.log(total.layouts);
    return total.layouts !== arithmetic.zero;
  }

  probabilityOf(cell: Cell): number {
    const state = this.position.state[cell];
    if (state !== UNKNOWN) return state === MINE ? 1 : 0;
    const box = this.frontier.boxOf(cell);
    return box < 0 ? this.outsideProbability : this.boxProbability[box];
  }

  /** Returns what the count proves about an unknown cell. */
  statusOf(cell: Cell): CellStatus {
    const box = this.frontier.boxOf(cell);
    return box < 0 ? this.outsideStatus : this.boxStatus[box] as CellStatus;
  }

  /** The cells that the count proves safe or mined and that are still unknown. */
  provenCells(): Cell[] {
    const { cells, cellStart, boxCount } = this.frontier;
    const { state, openAround } = this.position;
    const proven: Cell[] = [];
    for (let box = 0; box < boxCount; box++) {
      if (this.boxStatus[box] === UNKNOWN) continue;
      for (let i = cellStart[box]; i < cellStart[box + 1]; i++) {
        proven.push(cells[i]);
      }
    }
    if (this.outsideCount > 0 && this.outsideStatus !== UNKNOWN) {
      for (let cell = 0; cell < state.length; cell++) {
        if (state[cell] === UNKNOWN && openAround[cell] === 0) {
          proven.push(cell);
        }
      }
    }
    return proven;
  }

  /**
   * Settles the cells that the count proves, and returns whether there were
   * any.
   */
  settleProven(): boolean {
    const proven = this.provenCells();
    for (const cell of proven) this.position.settle(cell, this.statusOf(cell));
    return proven.length > 0;
  }

  /**
   * Returns the number of mines in a part if it is the same in every layout,
   * and -1 if it is not.
   */
  fixedMinesOf(part: number): number {
    if (!this.exact) return -1;
    const { graph, endNode, layouts, weights, arithmetic } = this.parts;
    const node = endNode[part];
    let fixed = -1;
    for (let k = graph.low[node]; k <= graph.high[node]; k++) {
      const at = graph.base[node] + k;
      if (arithmetic.times(layouts[at], weights[at]) === arithmetic.zero) {
        continue;
      }
      if (fixed >= 0) return -1;
      fixed = k;
    }
    return fixed;
  }

  #probability(mine: number, safe: number): number {
    const { arithmetic } = this.parts;
    if (mine === arithmetic.zero) return 0;
    return arithmetic.ratio(mine, arithmetic.add(mine, safe));
  }

  #status(mine: number, safe: number): CellStatus {
    const { zero } = this.parts.arithmetic;
    return mine === zero ? SAFE : safe === zero ? MINE : UNKNOWN;
  }

  #estimate(part: number): void {
    const { partStart } = this.frontier;
    const [first, end] = [partStart[part], partStart[part + 1]];
    this.boxStatus.fill(this.outsideStatus, first, end);
    if (this.outsideStatus === UNKNOWN) {
      estimatePart(this.position, this.frontier, part, this.boxProbability);
    } else this.boxProbability.fill(this.outsideProbability, first, end);
  }

  #reportConflict(box: number): false {
    const { position, frontier } = this;
    const cell = frontier.cells[frontier.cellStart[box]];
    position.conflict =
      position.cellsAround(cell, position.openAround[cell])[0];
    return false;
  }
}
