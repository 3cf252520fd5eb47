import type { Cell } from "../../board/grid.ts";
import type { Counter } from "../count/counter.ts";
import { directionsWhere, MASK_SIZE } from "../directions.ts";
import { MINE, NO_CELL, type Position, SAFE, UNKNOWN } from "../position.ts";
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
const MAX_WITNESSES = 3;
/** Below this rough chance, an exact count is not worth its time. */
const WORTH_COUNTING = 0.002;

/**
 * Finds the 50/50s that a position holds or may come to hold. Two layouts are
 * twins if they differ only within a small shape, and every cell that could
 * tell them apart is a mine. One of the two is lost whatever the player does,
 * so a guess that dies on such a layout costs less than its risk suggests.
 */
export class Twins {
  /** By cell: the chance that it is a mine within a shape that has a twin. */
  readonly asMember: Float64Array;
  /** By cell: the chance of a lost twin that needs it as a mined witness. */
  readonly asWitness: Float64Array;
  /** A cell that is a mine only in twins, so that guessing it loses nothing. */
  forced: Cell = NO_CELL;
  #stepsLeft = 0;

  constructor(
    private readonly position: Position,
    private readonly counter: Counter,
  ) {
    this.asMember = new Float64Array(position.state.length);
    this.asWitness = new Float64Array(position.state.length);
  }

  /** `risk` and `logLayouts` are the position's; the counter is overwritten. */
  find(risk: Float64Array, logLayouts: number, maxSteps: number): void {
    const { state } = this.position;
    this.asMember.fill(0);
    this.asWitness.fill(0);
    this.forced = NO_CELL;
    this.#stepsLeft = maxSteps;
    for (let corner = 0; corner < state.length; corner++) {
      if (state[corner] !== UNKNOWN) continue;
      for (const shape of SHAPES) {
        if (this.#fits(shape, corner)) {
          this.#weigh(shape, corner, risk, logLayouts);
        }
        if (this.forced !== NO_CELL) return;
      }
    }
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

  #weigh(
    shape: readonly Member[],
    corner: Cell,
    risk: Float64Array,
    logLayouts: number,
  ): void {
    const { position } = this;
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
      chance = this.#chanceOf(mined, safe, logLayouts);
      const forced = members.filter((cell) =>
        risk[cell] < chance * (1 + TOLERANCE)
      );
      if (forced.length > 0) this.forced = forced[0];
    }
    for (const cell of members) this.asMember[cell] += chance;
    for (const cell of witnesses) this.asWitness[cell] += chance;
  }

  #chanceOf(mined: Cell[], safe: Cell[], logLayouts: number): number {
    const { position, counter } = this;
    const mark = position.trailLength;
    for (const cell of mined) position.settle(cell, MINE);
    for (const cell of safe) position.settle(cell, SAFE);
    const isPossible = position.propagate() && counter.countLayouts();
    position.undo(mark);
    this.#stepsLeft -= counter.steps;
    return isPossible && counter.exact
      ? Math.exp(counter.logLayouts - logLayouts)
      : 0;
  }
}
