import type { Cell, FirstRule } from "../../board/mod.ts";
import type { Counter } from "../count/counter.ts";
import type { Position } from "../position.ts";
import { ExactPlay, type SearchLimits } from "./exact.ts";
import { safestCell, usualFirstCell } from "./heuristics.ts";
import { PolicyNetwork } from "./policy_network.ts";
import type { ShortlistLimits } from "./shortlist.ts";

/** These limits allow a search that takes about as long as a few counts. */
export const QUICK_SEARCH: SearchLimits = { layouts: 60, steps: 100_000 };
/** The best cell is seldom further down the shortlist than this. */
export const NARROW: ShortlistLimits = { cells: 7, deficit: 0.08 };

/**
 * How `--effort fast` chooses a guess. The position must just have been
 * counted, and is not counted again.
 */
export class FastGuess {
  readonly exact: ExactPlay;

  constructor(
    private readonly position: Position,
    private readonly counter: Counter,
    readonly policy: PolicyNetwork = new PolicyNetwork(position, counter),
  ) {
    this.exact = new ExactPlay(position, counter);
  }

  choose(first: FirstRule): Cell {
    const { position, counter, exact } = this;
    if (position.isUntouched) return usualFirstCell(position, first);
    if (!counter.exact) return safestCell(position, counter);
    return exact.solveIsolatedPart(QUICK_SEARCH) ??
      exact.solveBoard(QUICK_SEARCH)?.cell ?? this.byPolicy();
  }

  byPolicy(): Cell {
    const { cells, count } = this.policy.rank(NARROW);
    return count > 0 ? cells[0] : safestCell(this.position, this.counter);
  }
}
