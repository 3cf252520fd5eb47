import { type Cell, cellsWhere } from "../../board/mod.ts";
import type { Counter } from "../count/counter.ts";
import { directionsWhere, MASK_SIZE } from "../directions.ts";
import { MINE, type Position, SAFE, UNKNOWN } from "../position.ts";
import { TOLERANCE } from "./safest.ts";

/** A member of a shape: where it is, and the neighbours that can tell it apart. */
interface Member {
  readonly rowStep: number;
  readonly colStep: number;
  /** Whether it holds a mine in the first twin; the second is the reverse. */
  readonly isMined: boolean;
  readonly witnesses: number;
}

function member(
  rowStep: number,
  colStep: number,
  isMined: boolean,
  isWitness: (rowStep: number, colStep: number) => boolean,
): Member {
  return { rowStep, colStep, isMined, witnesses: directionsWhere(isWitness) };
}

/** Two cells across, two cells down, and a square with mines on a diagonal. */
const SHAPES: readonly (readonly Member[])[] = [
  [member(0, 0, true, (_, c) => c < 0), member(0, 1, false, (_, c) => c > 0)],
  [member(0, 0, true, (r) => r < 0), member(1, 0, false, (r) => r > 0)],
  [
    member(0, 0, true, (r, c) => r < 0 && c < 0),
    member(0, 1, false, (r, c) => r < 0 && c > 0),
    member(1, 0, false, (r, c) => r > 0 && c < 0),
    member(1, 1, true, (r, c) => r > 0 && c > 0),
  ],
];

/** A shape with more unknown witnesses than this is too unlikely to matter. */
export const MAX_WITNESSES = 3;
/** Below this rough chance, an exact count is not worth its time. */
const WORTH_COUNTING = 0.002;

/**
 * Finds the 50/50s that a position holds or may come to hold. Two layouts are
 * twins if they differ only within a small shape, and every cell that could
 * tell them apart is a mine. One of the two is lost whatever the player does,
 * so a guess that dies on such a layout costs less than its risk suggests.
 */
export class Twins {
  /** By unknown cell: its risk when the search began. */
  readonly risk: Float64Array;
  /**
   * By unknown cell: the part of its risk that falls on layouts lost anyway. It
   * is negative where to survive the cell makes a 50/50 more likely.
   */
  readonly relief: Float64Array;
  #unknown: Cell[] = [];
  #logLayouts = 0;
  #stepsLeft = 0;

  constructor(
    private readonly position: Position,
    private readonly counter: Counter,
  ) {
    this.risk = new Float64Array(position.state.length);
    this.relief = new Float64Array(position.state.length);
  }

  /**
   * Searches a position that has just been counted, and overwrites the count.
   * It stops at, and gives, a cell that is a mine only in twins: to guess that
   * one loses nothing.
   */
  find(maxSteps: number): Cell | undefined {
    const { position, counter } = this;
    this.#unknown = cellsWhere(position, (c) => position.state[c] === UNKNOWN);
    this.#logLayouts = counter.logLayouts;
    this.#stepsLeft = maxSteps;
    for (const cell of this.#unknown) {
      this.risk[cell] = counter.probabilityOf(cell);
      this.relief[cell] = 0;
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

  #fits(shape: readonly Member[], corner: Cell): boolean {
    const { rows, cols, state, openAround, unknownAround } = this.position;
    const last = shape[shape.length - 1];
    if (corner % cols + last.colStep >= cols) return false;
    if (corner + last.rowStep * cols >= rows * cols) return false;
    let unknownWitnesses = 0;
    for (let i = 0; i < shape.length; i++) {
      const { rowStep, colStep, witnesses } = shape[i];
      const cell = corner + rowStep * cols + colStep;
      if (state[cell] !== UNKNOWN || openAround[cell] & witnesses) return false;
      unknownWitnesses += MASK_SIZE[unknownAround[cell] & witnesses];
    }
    return unknownWitnesses <= MAX_WITNESSES;
  }

  #weigh(shape: readonly Member[], corner: Cell): Cell | undefined {
    const { position, risk, relief } = this;
    const members: Cell[] = [], witnesses: Cell[] = [];
    const mined: Cell[] = [], safe: Cell[] = [];
    for (const { rowStep, colStep, isMined, witnesses: mask } of shape) {
      const cell = corner + rowStep * position.cols + colStep;
      members.push(cell);
      (isMined ? mined : safe).push(cell);
      witnesses.push(
        ...position.cellsAround(cell, position.unknownAround[cell] & mask),
      );
    }
    mined.push(...witnesses);
    let chance = 1;
    for (const cell of mined) chance *= risk[cell];
    for (const cell of safe) chance *= 1 - risk[cell];
    const isNearNumber = mined.some((cell) => position.openAround[cell] !== 0);
    if (isNearNumber && chance > WORTH_COUNTING && this.#stepsLeft > 0) {
      const exact = this.#relieveExactly(mined, safe, members);
      return members.find((cell) => risk[cell] < exact * (1 + TOLERANCE));
    }
    for (const cell of [...members, ...witnesses]) {
      relief[cell] += chance * (1 - risk[cell]);
    }
    return undefined;
  }

  /** Counts one of the twins, shares out its loss, and gives its chance. */
  #relieveExactly(mined: Cell[], safe: Cell[], members: Cell[]): number {
    const { position, counter, risk, relief } = this;
    const mark = position.trailLength;
    for (const cell of mined) position.settle(cell, MINE);
    for (const cell of safe) position.settle(cell, SAFE);
    const isCounted = position.propagate() && counter.count() && counter.exact;
    const chance = isCounted
      ? Math.exp(counter.logLayouts - this.#logLayouts)
      : 0;
    for (const cell of isCounted ? this.#unknown : []) {
      // To open a member is to choose which twin is lost: the one that it dies on.
      const inTwin = members.includes(cell) ? 1 : counter.probabilityOf(cell);
      relief[cell] += (inTwin - risk[cell]) * chance / (1 - chance);
    }
    position.undo(mark);
    this.#stepsLeft -= counter.steps + this.#unknown.length;
    return chance;
  }
}
