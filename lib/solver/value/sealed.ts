// A group of cells is sealed if no move outside it can ever tell us where its
// mines are. The player must guess in it sooner or later, and waiting gains
// nothing. This file finds two kinds:
//
// - An isolated part, which touches no other unknown cell.
// - A 50/50: cells with just two arrangements, which look the same from every
//   other cell. These may touch other unknown cells.

import { type Cell, neighbours } from "../../board/mod.ts";
import type { IsolatedPart, SearchLimits } from "../guess/exact.ts";
import { TOLERANCE } from "../guess/heuristics.ts";
import { SHOWS_MINE } from "../guess/layouts.ts";
import { type CellStatus, MINE, SAFE, UNKNOWN } from "../position.ts";
import { hasHiddenSwap } from "./hidden_swap.ts";
import type { SearchTools } from "./valuation.ts";

/** Finds the sealed cells of one position. Its methods overwrite the count. */
export class SealedCells {
  readonly #partOf = new Map<Cell, IsolatedPart>();
  readonly #isFiftyFifty = new Map<Cell, boolean>();
  readonly #areRisksExact: boolean;
  readonly #shares = new Map<Cell, number>();

  /** The position must just have been counted. */
  constructor(
    private readonly tools: SearchTools,
    private readonly risk: Float64Array,
    private readonly limits: SearchLimits,
  ) {
    this.#areRisksExact = tools.counter.exact;
    for (const part of tools.exact.isolatedParts()) {
      if (!this.#isHiddenFromSafeCells(part)) continue;
      for (const cell of part.cells) this.#partOf.set(cell, part);
    }
  }

  has(cell: Cell): boolean {
    return this.#partOf.has(cell) || this.#isInFiftyFifty(cell);
  }

  /**
   * Returns a sealed cell's chance of winning, as a share of the best chance in
   * its group. It is undefined if the cell is not sealed, or if its part has not
   * been played.
   */
  shareOfBest(cell: Cell): number | undefined {
    if (this.#partOf.has(cell)) return this.#shares.get(cell);
    return this.#isInFiftyFifty(cell) ? 1 : undefined;
  }

  /**
   * Whether a cell is either safe or in a sealed 50/50, which solver authors
   * call a pseudo 50/50. Each layout with a mine there has a twin that looks the
   * same, and no player can win both. So its risk is lost in any case.
   */
  isSafeOrSealed(cell: Cell): boolean {
    const { position } = this.tools;
    return this.#areRisksExact && position.state[cell] === UNKNOWN &&
      position.openAround[cell] > 0 && this.risk[cell] < 0.5 + TOLERANCE &&
      hasHiddenSwap(position, cell, this.#consequencesOf(cell, MINE));
  }

  /**
   * Settles each isolated part that can be searched, as if it had been won, and
   * returns the chance of winning them all. Each is a game of its own, so the
   * rest of the board is not changed. The caller must undo this.
   */
  playIsolatedParts(): number {
    const { position, exact: { table } } = this.tools;
    let chance = 1;
    for (const part of new Set(this.#partOf.values())) {
      const best = this.#solve(part);
      if (best === undefined) continue;
      chance *= best;
      part.cells.forEach((cell, index) => {
        const isMine = table.shown[index * table.capacity] === SHOWS_MINE;
        position.settle(cell, isMine ? MINE : SAFE);
      });
      position.propagate();
    }
    return chance;
  }

  /** Returns the chance of winning a part, and records each cell's share. */
  #solve({ cells, mines }: IsolatedPart): number | undefined {
    const { exact } = this.tools, { layouts, steps } = this.limits;
    if (!exact.list(cells, mines, layouts)) return undefined;
    const chances: number[] = [];
    for (const cell of cells) {
      const chance = exact.search.chanceAfter([cell], steps);
      if (chance === undefined) return undefined;
      chances.push(chance);
    }
    const best = Math.max(...chances);
    cells.forEach((cell, i) => this.#shares.set(cell, chances[i] / best));
    return best;
  }

  /**
   * A safe cell beside a part may still tell us something when it is opened,
   * unless it shows the same number in every layout of the part.
   */
  #isHiddenFromSafeCells({ cells, mines }: IsolatedPart): boolean {
    const { position, exact } = this.tools, { table } = exact;
    const safe = [
      ...new Set(cells.flatMap((cell) => neighbours(position, cell))),
    ].filter((cell) => position.state[cell] === SAFE);
    if (safe.length === 0) return true;
    return exact.list([...safe, ...cells], mines, this.limits.layouts) &&
      safe.every((_, index) => {
        const from = index * table.capacity;
        const shown = table.shown.subarray(from, from + table.count);
        return shown.every((number) => number === shown[0]);
      });
  }

  #isInFiftyFifty(cell: Cell): boolean {
    if (!this.#areRisksExact) return false;
    if (Math.abs(this.risk[cell] - 0.5) > TOLERANCE) return false;
    if (!this.#isFiftyFifty.has(cell)) {
      this.#isFiftyFifty.set(cell, this.#findsFiftyFifty(cell));
    }
    return this.#isFiftyFifty.get(cell)!;
  }

  /**
   * The cells of the 50/50 are those that are certain whether `cell` is a mine
   * or not, and that differ between the two cases. Swapping the two cases must
   * change neither the mine total nor the number of any other cell.
   */
  #findsFiftyFifty(cell: Cell): boolean {
    const { position } = this.tools;
    const ifMine = this.#consequencesOf(cell, MINE);
    const ifSafe = this.#consequencesOf(cell, SAFE);
    const isMember = (other: Cell): boolean =>
      ifMine.has(other) && ifSafe.has(other) &&
      ifMine.get(other) !== ifSafe.get(other);
    const changeIn = (cells: readonly Cell[]): number =>
      cells.filter(isMember)
        .reduce((sum, other) => sum + (ifMine.get(other) === MINE ? 1 : -1), 0);
    const members = [...ifMine.keys()].filter(isMember);
    return changeIn(members) === 0 &&
      members.flatMap((member) => neighbours(position, member)).every((other) =>
        isMember(other) || position.state[other] === MINE ||
        changeIn(neighbours(position, other)) === 0
      );
  }

  /** Returns each cell that becomes certain if `cell` has this status. */
  #consequencesOf(cell: Cell, status: CellStatus): Map<Cell, number> {
    const { position, counter } = this.tools, mark = position.trailLength;
    position.settle(cell, status);
    if (position.propagate() && counter.count()) counter.settleProven();
    const settled = [...position.trail.subarray(mark, position.trailLength)];
    const statusOf = new Map(settled.map((c) => [c, position.state[c]]));
    position.undo(mark);
    return statusOf;
  }
}
