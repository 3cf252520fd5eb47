import type { Minefield } from "../../board/mod.ts";
import type { Move } from "../../game/mod.ts";
import { usefulChords } from "./chords.ts";
import { greedyChords } from "./greedy.ts";
import { lineOf } from "./line.ts";
import { sweepOrder } from "./order.ts";
import { stagesOf } from "./stages.ts";
import { type Choice, sweep } from "./sweep.ts";
import { type Units, unitsOf } from "./units.ts";

/** A shortest way to clear a board, for a player who knows the mines. */
export interface FewestClicks {
  /** Reveals, flags and chords, a click each, under the classic rules. */
  readonly moves: readonly Move[];
  /** False where the work limit was met: a shorter line may then exist. */
  readonly exact: boolean;
}

/** How hard to look for the fewest clicks. */
export interface ClicksOptions {
  /** The steps that the exact search may take; by default 100 million. */
  readonly limit?: number;
}

/** For where a person is waiting: it still settles most Expert boards. */
export const QUICK_LIMIT = 10_000_000;
const DEFAULT_LIMIT = 100_000_000;
/** Preparing the sweep takes about as long as this for each number. */
const STEPS_PER_NUMBER = 2000;

/** The fewest clicks that clear a board, or the best line within the limit. */
export function fewestClicks(
  field: Minefield,
  { limit = DEFAULT_LIMIT }: ClicksOptions = {},
): FewestClicks {
  const units = unitsOf(field);
  const choice = search(units, limit);
  const swept = choice && lineOf(units, choice.chords);
  if (swept && choice.exact) return { moves: swept, exact: true };
  const greedy = lineOf(units, greedyChords(units));
  const moves = swept && swept.length < greedy.length ? swept : greedy;
  return { moves, exact: false };
}

/** Undefined for a board that is too large or too wide to sweep at all. */
function search(units: Units, limit: number): Choice | undefined {
  const numbers = units.hints.reduce((sum, hint) => sum + Number(hint > 0), 0);
  const left = limit - numbers * STEPS_PER_NUMBER;
  if (left < 0) return undefined;
  const stages = stagesOf(sweepOrder(units.field, usefulChords(units)));
  return stages && sweep(stages, left);
}
