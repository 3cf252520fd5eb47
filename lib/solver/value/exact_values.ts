import type { SearchLimits } from "../guess/exact.ts";
import type { SearchTools, Valuation } from "./valuation.ts";

/**
 * Values the moves of a position that has just been counted, by searching all
 * its layouts. It returns undefined if there are too many. Each move may take
 * as many steps as the automatic player's whole search.
 */
export function exactValues(
  { exact }: SearchTools,
  limits: SearchLimits,
): Valuation | undefined {
  if (!exact.listBoard(limits.layouts)) return undefined;
  return {
    isExact: true,
    chanceOf: ({ cells }, toBeat) =>
      exact.search.chanceAfter(cells, limits.steps, toBeat),
    // Trying every cell is cheap, because the search soon gives up on a move
    // that cannot beat the best few.
    worthTrying: (cells) => cells,
  };
}
