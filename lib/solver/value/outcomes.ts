import type { Cell } from "../../board/mod.ts";
import { MASK_SIZE } from "../directions.ts";
import { MINE, OPEN, SAFE, UNKNOWN } from "../position.ts";
import type { SearchTools } from "./valuation.ts";

/** One number that a cell could show. */
export interface NumberOutcome {
  readonly number: number;
  /** The exact chance that the cell is safe and shows this number. */
  readonly chance: number;
  /** The value network's estimate of the chance of winning afterwards. */
  readonly winChance: number;
  /** Whether the player then has a safe cell to open, or has won. */
  readonly leavesSafeCell: boolean;
}

/**
 * Lists the numbers that the first of some cells could show, if all of them are
 * safe. The position must just have been counted, and this overwrites that
 * count. It returns undefined if a count reaches the work limit.
 */
export function outcomesOf(
  tools: SearchTools,
  cells: readonly Cell[],
): NumberOutcome[] | undefined {
  const { position, counter } = tools, { state } = position, [cell] = cells;
  if (!counter.exact) return undefined;
  if (state[cell] === OPEN || cells.some((c) => state[c] === MINE)) return [];
  const { logLayouts } = counter, mark = position.trailLength;
  const fewest = -position.need[cell];
  const most = fewest + MASK_SIZE[position.unknownAround[cell]];
  const outcomes: NumberOutcome[] = [];
  for (let number = fewest; number <= most; number++) {
    for (const safe of cells) {
      if (state[safe] === UNKNOWN) position.settle(safe, SAFE);
    }
    position.open(cell, number);
    const isPossible = position.propagate() && counter.count();
    if (isPossible && counter.exact) {
      counter.settleProven();
      outcomes.push({
        number,
        chance: Math.exp(counter.logLayouts - logLayouts),
        winChance: forecastOf(tools),
        leavesSafeCell: position.unknownCount === 0 || state.includes(SAFE),
      });
    }
    position.undo(mark);
    if (isPossible && !counter.exact) return undefined;
  }
  return outcomes;
}

/** Adds up the chances of winning over the outcomes of a move. */
export function meanWinChance(outcomes: readonly NumberOutcome[]): number {
  return outcomes
    .reduce((sum, { chance, winChance }) => sum + chance * winChance, 0);
}

/**
 * Estimates the chance of winning from a counted position whose certain cells
 * are all settled, with no search.
 */
export function forecastOf({ lookahead }: SearchTools): number {
  const { valueNetwork } = lookahead;
  valueNetwork.evaluate(0);
  return valueNetwork.winChance;
}
