import type { Cell } from "../../board/mod.ts";
import { withRoom } from "../buffers.ts";
import {
  MINE,
  NO_CELL,
  type Position,
  SAFE,
  UNKNOWN,
  type Verdict,
} from "../position.ts";
import { Arithmetics } from "./arithmetic.ts";
import { estimatePart } from "./estimate.ts";
import { Frontier } from "./frontier.ts";
import { NO_LAYOUT, TOO_HARD } from "./graph.ts";
import { PartCounts } from "./parts.ts";
import { MineTotal } from "./total.ts";

/** The default work limit of one count: about a second. */
const MAX_STEPS = 100_000_000;

/** Once the limit is spent, a part may still take this many steps a box. */
const SPARE_STEPS_PER_BOX = 100;

/**
 * The exact probability of a mine on every unknown cell of a position.
 *
 * A part past the work limit is counted as if its numbers were not there. That
 * only adds layouts, so whatever still comes out certain really is.
 */
export class Counter {
  readonly frontier: Frontier;
  readonly parts: PartCounts;
  readonly total: MineTotal;

  /** False if the last count met the work limit. */
  exact = true;
  /** The natural logarithm of the number of layouts. */
  logLayouts = 0;
  /** What the last count cost. */
  steps = 0;

  boxProbability = new Float64Array(64);
  boxVerdict = new Uint8Array(64);
  /** How many unknown cells touch no number, and what holds for each. */
  outsideCount = 0;
  outsideProbability = 0;
  outsideVerdict: Verdict = UNKNOWN;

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

  /** Counts a position that has been propagated. False if it is impossible. */
  count(): boolean {
    if (!this.countLayouts()) return false;
    const { parts, total } = this;
    if (total.layouts !== Infinity) total.backward();
    const { boxCount, partStart } = this.frontier;
    if (boxCount > this.boxVerdict.length) {
      this.boxProbability = withRoom(this.boxProbability, boxCount);
      this.boxVerdict = withRoom(this.boxVerdict, boxCount);
    }
    for (let i = 0; i < parts.count; i++) {
      parts.shareWeights(i);
      const part = parts.part[i];
      for (let box = partStart[part]; box < partStart[part + 1]; box++) {
        const mine = parts.mineWeight[box], safe = parts.safeWeight[box];
        this.boxProbability[box] = this.#probability(mine, safe);
        this.boxVerdict[box] = this.#verdict(mine, safe);
      }
    }
    const { mineWeight, safeWeight } = total;
    this.outsideProbability = this.#probability(mineWeight, safeWeight);
    this.outsideVerdict = this.#verdict(mineWeight, safeWeight);
    for (let i = 0; i < this.#uncounted.length; i++) {
      this.#estimate(this.#uncounted[i]);
    }
    return true;
  }

  /** The cheaper half of `count`, which gives `logLayouts` alone. */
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
      if (end === NO_LAYOUT) return this.#blame(parts.graph.blockedBox);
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

  /** What the count proves of an unknown cell. */
  verdictOf(cell: Cell): Verdict {
    const box = this.frontier.boxOf(cell);
    return box < 0 ? this.outsideVerdict : this.boxVerdict[box] as Verdict;
  }

  /** The cells that the count proves safe or mined and that are still unknown. */
  provenCells(): Cell[] {
    const { cells, cellStart, boxCount } = this.frontier;
    const { state, openAround } = this.position;
    const proven: Cell[] = [];
    for (let box = 0; box < boxCount; box++) {
      if (this.boxVerdict[box] === UNKNOWN) continue;
      for (let i = cellStart[box]; i < cellStart[box + 1]; i++) {
        proven.push(cells[i]);
      }
    }
    if (this.outsideCount > 0 && this.outsideVerdict !== UNKNOWN) {
      for (let cell = 0; cell < state.length; cell++) {
        if (state[cell] === UNKNOWN && openAround[cell] === 0) {
          proven.push(cell);
        }
      }
    }
    return proven;
  }

  /** Settles the cells that the count proves, and tells whether there were any. */
  settleProven(): boolean {
    const proven = this.provenCells();
    for (const cell of proven) this.position.settle(cell, this.verdictOf(cell));
    return proven.length > 0;
  }

  /** The mines in a part if every layout gives it the same number, else -1. */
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

  #verdict(mine: number, safe: number): Verdict {
    const { zero } = this.parts.arithmetic;
    return mine === zero ? SAFE : safe === zero ? MINE : UNKNOWN;
  }

  #estimate(part: number): void {
    const { partStart } = this.frontier;
    const [first, end] = [partStart[part], partStart[part + 1]];
    this.boxVerdict.fill(this.outsideVerdict, first, end);
    if (this.outsideVerdict === UNKNOWN) {
      estimatePart(this.position, this.frontier, part, this.boxProbability);
    } else this.boxProbability.fill(this.outsideProbability, first, end);
  }

  #blame(box: number): false {
    const { position, frontier } = this;
    const cell = frontier.cells[frontier.cellStart[box]];
    position.conflict =
      position.cellsAround(cell, position.openAround[cell])[0];
    return false;
  }
}
