// The value network was trained on boards no larger than Expert, and it takes a
// larger board for one of that size. But a larger board needs more guesses.
// Most guesses are at the edges, so the logarithm of the win rate falls in
// proportion to the length of the sides, and falls faster on a denser board.
//
// The constants were fitted to the fast player's win rates on square boards of
// 20 to 100 cells a side, with 10% to 23% mines. Beyond those, this is a rough
// guide only.

import { cellCount } from "../../board/mod.ts";
import type { Position } from "../position.ts";

/** The network is right for a board whose sides are up to this long. */
const LEARNED_SIDE = 28;
/** At this density, each extra cell of a side loses this share of the games. */
const USUAL_DENSITY = 0.2, LOSS_PER_SIDE = 0.025;
const DENSITY_POWER = 5.5;
/** Chances stay above zero, so that the moves can still be compared. */
const MIN_FACTOR = 1e-100;

/** Returns what the network's chance of winning must be multiplied by. */
export function largeBoardFactor(position: Position): number {
  const { rows, cols, mines, unknownCount } = position;
  const cells = cellCount(position);
  const sideLeft = (rows + cols) / 2 * unknownCount / cells;
  if (sideLeft <= LEARNED_SIDE) return 1;
  const loss = LOSS_PER_SIDE * (mines / cells / USUAL_DENSITY) ** DENSITY_POWER;
  return Math.max(Math.exp(-loss * (sideLeft - LEARNED_SIDE)), MIN_FACTOR);
}
