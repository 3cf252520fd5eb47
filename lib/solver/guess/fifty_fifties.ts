// A 50/50 is a pair of layouts that no number can ever tell apart. For example,
// a and b hold one mine between them at the edge of the board:
//
//     a 1
//     b 3
//     x y
//
// Only x and y touch one of the two cells without touching the other. We call
// such cells observers. If every observer is a mine, the player must guess
// between a and b, and loses one of the two layouts whatever they do.
//
// A guess that dies on such a layout loses little, so it is better than its
// risk suggests. This file measures that unavoidable part of each cell's risk.

import { type Cell, cellsWhere } from "../../board/mod.ts";
import type { Counter } from "../count/counter.ts";
import {
  COL_STEP,
  directionsWhere,
  firstDirection,
  MASK_SIZE,
  ROW_STEP,
} from "../directions.ts";
import { MINE, type Position, SAFE, UNKNOWN } from "../position.ts";
import { TOLERANCE } from "./heuristics.ts";

/** One cell of a shape: where it is, and the directions of its observers. */
interface ShapeCell {
  readonly rowStep: number;
  readonly colStep: number;
  /**
   * Whether it holds a mine in the first layout of the pair. In the second
   * layout it is the opposite.
   */
  readonly isMined: boolean;
  readonly observers: number;
}

function member(
  rowStep: number,
  colStep: number,
  isMined: boolean,
  isObserver: (rowStep: number, colStep: number) => boolean,
): ShapeCell {
  return { rowStep, colStep, isMined, observers: directionsWhere(isObserver) };
}

/**
 * The shapes of a 50/50: two cells in a row, two cells in a column, and a
 * square with mines on one diagonal.
 */
const SHAPES: readonly (readonly ShapeCell[])[] = [
  [member(0, 0, true, (_, c) => c < 0), member(0, 1, false, (_, c) => c > 0)],
  [member(0, 0, true, (r) => r < 0), member(1, 0, false, (r) => r > 0)],
  [
    member(0, 0, true, (r, c) => r < 0 && c < 0),
    member(0, 1, false, (r, c) => r < 0 && c > 0),
    member(1, 0, false, (r, c) => r > 0 && c < 0),
    member(1, 1, true, (r, c) => r > 0 && c > 0),
  ],
];

/**
 * A shape with more unknown observers than this is too unlikely to be a 50/50.
 */
const MAX_OBSERVERS = 3;
/**
 * If the estimated chance is below this, an exact count is not worth its time.
 */
const WORTH_COUNTING = 0.002;

/** Finds the 50/50s that a position has now or may have later. */
export class FiftyFifties {
  /** For each unknown cell, its risk when the search began. */
  readonly risk: Float64Array;
  /**
   * For each unknown cell, the part of its risk that falls on layouts that are
   * lost anyway. It is negative if surviving the cell makes a 50/50 more
   * likely.
   */
  readonly unavoidableRisk: Float64Array;
  #unknown: Cell[] = [];
  #logLayouts = 0;
  #stepsLeft = 0;

  constructor(
    private readonly position: Position,
    private readonly counter: Counter,
  ) {
    this.risk = new Float64Array(position.state.length);
    this.unavoidableRisk = new Float64Array(position.state.length);
  }

  /**
   * Searches a position that has just been counted, and overwrites that count.
   * If a cell is a mine only as part of a 50/50, guessing it loses nothing, so
   * the search stops and returns that cell.
   */
  find(maxSteps: number): Cell | undefined {
    const { position, counter } = this;
    this.#unknown = cellsWhere(position, (c) => position.state[c] === UNKNOWN);
    this.#logLayouts = counter.logLayouts;
    this.#stepsLeft = maxSteps;
    for (const cell of this.#unknown) {
      this.risk[cell] = counter.probabilityOf(cell);
      this.unavoidableRisk[cell] = 0;
    }
    for (const corner of this.#unknown) {
      for (const shape of SHAPES) {
        if (!this.#fits(shape, corner)) continue;
        const forced = this.#weigh(shape, corner);
        if (forced !== undefined) return forced;
      }
    }
    return undefined;
  }

  #fits(shape: readonly ShapeCell[], corner: Cell): boolean {
    const { rows, cols, state, openAround, unknownAround } = this.position;
    const last = shape[shape.length - 1];
    if (corner % cols + last.colStep >= cols) return false;
    if (corner + last.rowStep * cols >= rows * cols) return false;
    let unknownObservers = 0;
    for (let i = 0; i < shape.length; i++) {
      const { rowStep, colStep, observers } = shape[i];
      const cell = corner + rowStep * cols + colStep;
      if (state[cell] !== UNKNOWN || openAround[cell] & observers) return false;
      unknownObservers += MASK_SIZE[unknownAround[cell] & observers];
    }
    return unknownObservers <= MAX_OBSERVERS;
  }

  #weigh(shape: readonly ShapeCell[], corner: Cell): Cell | undefined {
    const { position, risk, unavoidableRisk } = this;
    const members: Cell[] = [], observers: Cell[] = [];
    const mined: Cell[] = [], safe: Cell[] = [];
    for (const { rowStep, colStep, isMined, observers: mask } of shape) {
      const cell = corner + rowStep * position.cols + colStep;
      members.push(cell);
      (isMined ? mined : safe).push(cell);
      observers.push(
        ...position.cellsAround(cell, position.unknownAround[cell] & mask),
      );
    }
    mined.push(...observers);
    let chance = 1;
    for (const cell of mined) chance *= risk[cell];
    for (const cell of safe) chance *= 1 - risk[cell];
    const isNearNumber = mined.some((cell) => position.openAround[cell] !== 0);
    if (isNearNumber && chance > WORTH_COUNTING && this.#stepsLeft > 0) {
      const exact = this.#weighExactly(mined, safe, members);
      return members.find((cell) => risk[cell] < exact * (1 + TOLERANCE));
    }
    for (const cell of [...members, ...observers]) {
      unavoidableRisk[cell] += chance * (1 - risk[cell]);
    }
    return undefined;
  }

  /**
   * Counts the layouts that have the shape's first arrangement, adds their loss
   * to each cell's unavoidable risk, and returns their chance.
   */
  #weighExactly(mined: Cell[], safe: Cell[], members: Cell[]): number {
    const { position, counter, risk, unavoidableRisk } = this;
    const mark = position.trailLength;
    for (const cell of mined) position.settle(cell, MINE);
    for (const cell of safe) position.settle(cell, SAFE);
    const isCounted = position.propagate() && counter.count() && counter.exact;
    const chance = isCounted
      ? Math.exp(counter.logLayouts - this.#logLayouts)
      : 0;
    for (const cell of isCounted ? this.#unknown : []) {
      // Opening a cell of the shape chooses which of the two layouts is lost:
      // the one with a mine in that cell.
      const riskInPair = members.includes(cell)
        ? 1
        : counter.probabilityOf(cell);
      unavoidableRisk[cell] += (riskInPair - risk[cell]) * chance /
        (1 - chance);
    }
    position.undo(mark);
    this.#stepsLeft -= counter.steps + this.#unknown.length;
    return chance;
  }
}

const SIDES = directionsWhere((row, col) => row === 0 || col === 0);
/** For each side of a cell, the mask of the three directions on that side. */
const BEYOND = Uint8Array.from(
  ROW_STEP,
  (_, side) =>
    directionsWhere((row, col) =>
      row * ROW_STEP[side] + col * COL_STEP[side] > 0
    ),
);

/**
 * Estimates the chance that a cell is the mine of a 50/50 with a cell beside
 * it. It is used instead of `FiftyFifties` where there is no time to count.
 */
export function fiftyFiftyRisk(
  position: Position,
  counter: Counter,
  cell: Cell,
  risk: number,
): number {
  const { unknownAround, openAround, steps } = position;
  let share = 0;
  for (
    let sides = unknownAround[cell] & SIDES;
    sides !== 0;
    sides &= sides - 1
  ) {
    const side = firstDirection(sides), other = cell + steps[side];
    const behind = BEYOND[7 - side], ahead = BEYOND[side];
    if (openAround[cell] & behind || openAround[other] & ahead) continue;
    const near = unknownAround[cell] & behind,
      far = unknownAround[other] & ahead;
    if (MASK_SIZE[near] + MASK_SIZE[far] > MAX_OBSERVERS) continue;
    share += risk * (touchesLastMine(position, cell) ? 1 : 1 - risk) *
      chanceAllMined(position, counter, cell, near) *
      chanceAllMined(position, counter, other, far);
  }
  return Math.min(share, risk);
}

/** Whether a number beside the cell needs just one more mine. */
function touchesLastMine(
  { openAround, need, steps }: Position,
  cell: Cell,
): boolean {
  for (let mask = openAround[cell]; mask !== 0; mask &= mask - 1) {
    if (need[cell + steps[firstDirection(mask)]] === 1) return true;
  }
  return false;
}

function chanceAllMined(
  { steps }: Position,
  counter: Counter,
  cell: Cell,
  directions: number,
): number {
  let chance = 1;
  for (let mask = directions; mask !== 0; mask &= mask - 1) {
    chance *= counter.probabilityOf(cell + steps[firstDirection(mask)]);
  }
  return chance;
}
