import type { Cell, FirstRule } from "../../board/mod.ts";
import type { Counter } from "../count/counter.ts";
import type { Position } from "../position.ts";
import { ExactPlay, type SearchLimits } from "./exact.ts";
import { usualFirstCell } from "./first.ts";
import { Instinct } from "./instinct.ts";
import { safestCell } from "./safest.ts";
import type { Breadth } from "./shortlist.ts";

/** A search that takes about as long as a few counts. */
export const QUICK_SEARCH: SearchLimits = { layouts: 60, steps: 100_000 };
/** The best cell is seldom further down the shortlist than this. */
export const NARROW: Breadth = { cells: 7, deficit: 0.08 };

/** Finds a good guess in a position that was just counted, with no further count. */
export class FastGuess {
  readonly exact: ExactPlay;

  constructor(
    private readonly position: Position,
    private readonly counter: Counter,
    readonly instinct: Instinct = new Instinct(position, counter),
  ) {
    this.exact = new ExactPlay(position, counter);
  }

  choose(first: FirstRule): Cell {
    const { position, counter, exact } = this;
    if (position.isUntouched) return usualFirstCell(position, first);
    if (!counter.exact) return safestCell(position, counter);
    return exact.solvePocket(QUICK_SEARCH) ??
      exact.solveBoard(QUICK_SEARCH)?.cell ?? this.byInstinct();
  }

  byInstinct(): Cell {
    const { cells, count } = this.instinct.rank(NARROW);
    return count > 0 ? cells[0] : safestCell(this.position, this.counter);
  }
}
