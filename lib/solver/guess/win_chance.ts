// Corrects two known errors in the value network's chance of winning. The
// automatic player does not need this, because it only compares guesses.
// `deno task calibrate` shows whether the constants still hold after training.

import { cellCount } from "../../board/mod.ts";
import type { Position } from "../position.ts";

/** Returns the chance that the best player wins, given the network's forecast. */
export function correctedWinChance(
  position: Position,
  forecast: number,
): number {
  const ratio = oddsRatio(position);
  return ratio * forecast / (1 + (ratio - 1) * forecast) *
    largeBoardFactor(position);
}

const LATE_ODDS_RATIO = 1.1;
/** The correction starts at the first number of unknown cells, and is whole at the second. */
const EARLY_CELLS = 400, LATE_CELLS = 250;

/**
 * The network learnt from the fast player's games. Measured against the best
 * player, it is right early in an Expert game. Later, and on Beginner and
 * Intermediate, its odds are about a tenth too low.
 */
function oddsRatio({ unknownCount }: Position): number {
  const lateness = (EARLY_CELLS - unknownCount) / (EARLY_CELLS - LATE_CELLS);
  return 1 + (LATE_ODDS_RATIO - 1) * Math.min(Math.max(lateness, 0), 1);
}

/** The network is right for a board whose sides are up to this long. */
const LEARNED_SIDE = 28;
/** At this density, each extra cell of a side loses this share of the games. */
const USUAL_DENSITY = 0.2, LOSS_PER_SIDE = 0.025;
const DENSITY_POWER = 5.5;
/** Chances stay above zero, so that moves can still be compared. */
const MIN_FACTOR = 1e-100;

/**
 * The network never saw a board larger than Expert, and takes a larger board
 * for one of that size. But a larger board needs more guesses. The logarithm of
 * the win rate falls in proportion to the length of the sides, and it falls
 * faster on a denser board.
 *
 * The constants were fitted to the fast player's win rates on square boards of
 * 20 to 100 cells a side, with 10% to 23% mines. Beyond those, this is only a
 * rough guide.
 */
function largeBoardFactor(position: Position): number {
  const { rows, cols, mines, unknownCount } = position;
  const cells = cellCount(position);
  const sideLeft = (rows + cols) / 2 * unknownCount / cells;
  if (sideLeft <= LEARNED_SIDE) return 1;
  const loss = LOSS_PER_SIDE * (mines / cells / USUAL_DENSITY) ** DENSITY_POWER;
  return Math.max(Math.exp(-loss * (sideLeft - LEARNED_SIDE)), MIN_FACTOR);
}
