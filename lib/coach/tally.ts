import { excessRisk } from "./moments.ts";
import type { ReviewedMove, Verdict } from "./review.ts";

/** A game's moves, with what the player controlled apart from what chance did. */
export interface MoveTotals {
  readonly counts: Readonly<Record<Verdict, number>>;
  /** The needed guesses that were much riskier than the best one. */
  readonly poor: number;
  /** The chance of surviving every move but the first. */
  readonly luck: number;
  /** -log10 of that: 0.301 for each 50/50. It holds where `luck` underflows. */
  readonly pluck: number;
  /** The chance of surviving the needed guesses alone. */
  readonly neededLuck: number;
  /** The same for the needless ones, which skill would have made 1. */
  readonly needlessLuck: number;
}

export function totalsOf(moves: readonly ReviewedMove[]): MoveTotals {
  const counts = { first: 0, certain: 0, blunder: 0, needless: 0, needed: 0 };
  const survival = { first: 1, certain: 1, blunder: 1, needless: 1, needed: 1 };
  let pluck = 0, poor = 0;
  for (const move of moves) {
    counts[move.verdict]++;
    survival[move.verdict] *= 1 - move.risk;
    if (move.verdict !== "first") pluck -= Math.log10(1 - move.risk);
    if (excessRisk(move) > 0) poor++;
  }
  const { needed, needless, blunder } = survival;
  const luck = needed * needless * blunder;
  return {
    counts,
    poor,
    luck,
    pluck,
    neededLuck: needed,
    needlessLuck: needless,
  };
}
