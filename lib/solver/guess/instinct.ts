import type { Counter } from "../count/counter.ts";
import type { Position } from "../position.ts";
import { CELL_FEATURES, CellFeatures } from "./cell_features.ts";
import { INSTINCT } from "./learned/instinct.ts";
import { Network } from "./network.ts";
import { type Breadth, Shortlist } from "./shortlist.ts";

/** What a unit of the network's output adds to a guess's value. */
export const CORRECTION_SCALE = 0.1;

/**
 * Ranks guesses by their looks alone. A network, taught to agree with the
 * look-ahead, corrects the rule of thumb's value of each cell on a shortlist.
 */
export class Instinct {
  readonly shortlist: Shortlist;
  readonly #features: CellFeatures;

  constructor(
    position: Position,
    counter: Counter,
    readonly network: Network = new Network(CELL_FEATURES, INSTINCT),
  ) {
    this.shortlist = new Shortlist(position, counter);
    this.#features = new CellFeatures(position, counter, network.input);
  }

  /**
   * The guesses of a counted position, good until the next call. `onCell` is
   * called while the network holds each cell's features.
   */
  rank(
    breadth: Breadth,
    onCell?: (cell: number, ruleOfThumb: number) => void,
  ): Shortlist {
    const { shortlist, network } = this, { cells, values } = shortlist;
    shortlist.fill(breadth);
    const { count } = shortlist, best = values[0];
    if (count < 2) return shortlist;
    // Sorting in place is sound: an insertion touches no cell that is still to come.
    shortlist.count = 0;
    for (let i = 0; i < count; i++) {
      const cell = cells[i], value = values[i];
      this.#features.describe(cell, best - value);
      network.run();
      onCell?.(cell, value);
      shortlist.insert(cell, value + CORRECTION_SCALE * network.output[0]);
    }
    return shortlist;
  }
}
