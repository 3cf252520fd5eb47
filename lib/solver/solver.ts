import { type Cell, cellAt, cellCount, type Size } from "../board/grid.ts";
import type { FirstRule } from "../board/levels.ts";
import { Counter } from "./count/counter.ts";
import { deduceFurther, propagate } from "./deduce.ts";
import { BestGuess } from "./guess/best.ts";
import { safestCell } from "./guess/safest.ts";
import { Position, SAFE } from "./position.ts";

export const EFFORTS = ["fast", "best"] as const;

/** `fast` guesses the safest cell; `best` searches for the likeliest win. */
export type Effort = typeof EFFORTS[number];

/** How the automatic player chooses where nothing is certain. */
export interface PlayOptions {
  /** `best` by default. */
  readonly effort?: Effort;
  /** What the first move is promised; `safe` by default. */
  readonly first?: FirstRule;
}

/** A position with the means to solve it, reused for boards of one size. */
export class Solver {
  readonly position: Position;
  readonly counter: Counter;
  #best?: BestGuess;

  constructor(size: Size) {
    this.position = new Position(size);
    this.counter = new Counter(this.position);
  }

  get best(): BestGuess {
    return this.#best ??= new BestGuess(this.position, this.counter);
  }

  fits({ rows, cols }: Size): boolean {
    return rows === this.position.rows && cols === this.position.cols;
  }

  /**
   * The safe cells settled since the trail had length `mark`, deducing no more
   * than it takes to find one. None means that only a guess is left.
   */
  findSafeCells(mark: number): Cell[] {
    const { position, counter } = this;
    const { trail, state } = position;
    const safe: Cell[] = [];
    let seen = mark;
    do {
      propagate(position);
      for (; seen < position.trailLength; seen++) {
        const cell = trail[seen];
        if (cell >= 0 && state[cell] === SAFE) safe.push(cell);
      }
    } while (safe.length === 0 && deduceFurther(position, counter, "hard"));
    return safe;
  }

  /** The cell to open once `findSafeCells` has found none. */
  guess({ effort = "best", first = "safe" }: PlayOptions): Cell {
    const { position, counter } = this;
    if (position.trailLength === 0) return firstCell(position, first);
    return effort === "best" && counter.exact
      ? this.best.choose()
      : safestCell(position, counter);
  }
}

/**
 * A corner is the likeliest cell to open an area. Where an area is promised,
 * a cell a little way in gives a larger one that still reaches the edges.
 */
function firstCell(size: Size, rule: FirstRule): Cell {
  if (rule === "safe") return 0;
  const best = cellCount(size) < 400 ? 2 : 3;
  const inset = (side: number): number => Math.min(best, (side - 1) >> 1);
  return cellAt(size, inset(size.rows), inset(size.cols));
}
