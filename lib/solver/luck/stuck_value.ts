import type { Counter } from "../count/counter.ts";
import { ExactPlay } from "../guess/exact.ts";
import { QUICK_SEARCH } from "../guess/fast.ts";
import { SHOWS_MINE } from "../guess/layouts.ts";
import { ValueNetwork } from "../guess/value_network.ts";
import { MINE, type Position, SAFE } from "../position.ts";

/**
 * Quickly estimates the chance of winning where no safe cell is left. An error
 * here leaves some luck in a result, but cannot change its mean.
 */
export class StuckValue {
  readonly #exact: ExactPlay;
  readonly #network: ValueNetwork;

  constructor(
    private readonly position: Position,
    private readonly counter: Counter,
  ) {
    this.#exact = new ExactPlay(position, counter);
    this.#network = new ValueNetwork(position, counter);
  }

  /** The position must just have been counted. This overwrites that count. */
  estimate(): number {
    const { position, counter } = this, mark = position.trailLength;
    if (position.unknownCount === 0) return 1;
    let chance = this.#playIsolatedParts();
    if (position.unknownCount > 0) {
      if (position.trailLength > mark) counter.count();
      chance *= this.#exact.solveBoard(QUICK_SEARCH)?.winChance ??
        this.#forecast();
    }
    position.undo(mark);
    return chance;
  }

  /**
   * The network often overlooks an isolated part. So each one is solved, and is
   * then settled as if it had been won.
   */
  #playIsolatedParts(): number {
    const { position } = this, exact = this.#exact, { table } = exact;
    let chance = 1;
    for (const { cells, mines } of exact.isolatedParts()) {
      const solution = exact.list(cells, mines, QUICK_SEARCH.layouts) &&
        exact.search.solve(QUICK_SEARCH.steps);
      if (!solution) continue;
      chance *= solution.winChance;
      cells.forEach((cell, index) => {
        const isMine = table.shown[index * table.capacity] === SHOWS_MINE;
        position.settle(cell, isMine ? MINE : SAFE);
      });
      position.propagate();
    }
    return chance;
  }

  #forecast(): number {
    this.#network.evaluate(this.position.trailLength);
    return this.#network.winChance;
  }
}
