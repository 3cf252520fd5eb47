import { mistakeIn } from "../moments.ts";
import type { ReviewedMove } from "../review.ts";

const MOST_PER_GAME = 2;

/**
 * Chooses the moves of a game that are worth trying again, and gives their
 * indexes. They are mistakes that missed a safe cell: the fatal one first, and
 * then the costliest.
 */
export function mistakesAmong(moves: readonly ReviewedMove[]): number[] {
  return moves.filter((move) =>
    move.judgement.kind === "needless" && mistakeIn(move)
  )
    .sort((a, b) => Number(b.isFatal) - Number(a.isFatal) || b.cost! - a.cost!)
    .slice(0, MOST_PER_GAME).map(({ index }) => index);
}
