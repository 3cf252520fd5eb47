import type { Minefield, View } from "../board/mod.ts";
import * as coach from "../coach/mod.ts";
import type {
  ClicksOptions,
  Deduction,
  FewestClicks,
  Figures,
  ReviewedMove,
} from "../coach/mod.ts";
import { type GameRecord, untilGameEnds } from "../game/mod.ts";
import { checkInteger } from "./checks.ts";
import { checkOptionNames, type OptionNames } from "./options.ts";
import type { ViewWithoutTotal } from "./positions.ts";
import {
  checkField,
  checkRecord,
  checkTimedRecord,
  checkView,
} from "./shapes.ts";

/**
 * Judges every move of a game that opens a cell. It stops where the game was
 * won or lost, and ignores any later moves.
 */
export function review(record: GameRecord): Generator<ReviewedMove> {
  checkRecord(record);
  return coach.review(untilGameEnds(record));
}

/** The experts' figures of a game: solved 3BV, clicks, IOE, STNB and more. */
export function figuresOf(record: GameRecord): Figures {
  checkTimedRecord(record);
  return coach.figuresOf(record);
}

const CLICKS_OPTIONS: OptionNames<ClicksOptions> = { limit: true };

/** The fewest clicks that clear a board, or the best line within the limit. */
export function fewestClicks(
  field: Minefield,
  options: ClicksOptions = {},
): FewestClicks {
  checkField(field);
  checkOptionNames(options, CLICKS_OPTIONS);
  if (options.limit !== undefined) checkInteger("limit", options.limit, 0);
  return coach.fewestClicks(field, options);
}

/**
 * Named steps that cover every certain cell of a position, easiest first. Each
 * depends only on those before it, and has a `proof` in small steps. Without
 * a mine total, they cover what is certain for every total.
 */
export function explainPatterns(view: View | ViewWithoutTotal): Deduction[] {
  checkView(view, false);
  return coach.explainPatterns(view);
}
