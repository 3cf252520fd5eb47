import type { PositionJson } from "../formats/mod.ts";

/** A guess that gave away some chance of winning. */
export interface CostlyGuess {
  readonly game: number;
  /** The position before the guess. */
  readonly position: PositionJson;
  /** The best move's chance of winning, less this guess's. */
  readonly cost: number;
  /** False if the cost is an estimate. */
  readonly exact: boolean;
  readonly chosen: readonly [row: number, col: number];
  readonly risk: number;
  readonly best: readonly [row: number, col: number];
  readonly bestRisk: number;
}

/** More are kept than shown, because some will not pass their check. */
const MOST_KEPT = 20;
/** A smaller cost is within the error of an estimate, so it is not shown. */
const LEAST_COST = 0.005;

/**
 * Adds later guesses to a list of the costliest ones. Of equal costs the
 * earlier stays ahead, so the list does not depend on how games were batched.
 */
export function keepCostliest(
  list: CostlyGuess[],
  later: readonly CostlyGuess[],
): void {
  for (const guess of later) {
    if (guess.cost < LEAST_COST) continue;
    list.splice(1 + list.findLastIndex((g) => g.cost >= guess.cost), 0, guess);
    if (list.length > MOST_KEPT) list.pop();
  }
}
