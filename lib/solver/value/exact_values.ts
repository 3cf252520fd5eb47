import type { Cell } from "../../board/mod.ts";
import type { SearchLimits } from "../guess/exact.ts";
import { TOLERANCE } from "../guess/heuristics.ts";
import type { SearchTools, Valuation } from "./valuation.ts";

/**
 * Values the moves of a position that has just been counted, by searching all
 * its layouts. It returns undefined if there are too many. Each move may take
 * as many steps as the automatic player's whole search.
 *
 * The player's search may have run out of steps, and then its choice may not be
 * the best. Exact values would contradict the advice, or understate a cost. So
 * if that choice is given as `unproved`, the search must first confirm it.
 */
export function exactValues(
  { exact }: SearchTools,
  limits: SearchLimits,
  unproved?: Cell,
): Valuation | undefined {
  if (!exact.listBoard(limits.layouts)) return undefined;
  if (unproved !== undefined) {
    const chance = exact.search.chanceAfter([unproved], limits.steps);
    if (chance === undefined) return undefined;
    const toBeat = chance + TOLERANCE;
    const rival = exact.search.solve(limits.steps, toBeat);
    if (!rival || rival.winChance > toBeat) return undefined;
  }
  return {
    isExact: true,
    chanceOf: ({ cells }, toBeat) =>
      exact.search.chanceAfter(cells, limits.steps, toBeat),
    // Trying every cell is cheap, because the search soon gives up on a move
    // that cannot beat the best few.
    worthTrying: (cells) => cells,
  };
}
