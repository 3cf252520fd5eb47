import { gameAfter, type GameRecord } from "../game/record.ts";
import * as coach from "../session/review.ts";
import type { ReviewedMove } from "../session/review.ts";
import { checkRecord } from "./shapes.ts";

/** Judges every move of a game that opens a cell. */
export function review(record: GameRecord): Generator<ReviewedMove> {
  checkRecord(record);
  // A move that the game refuses has no verdict: this throws for one.
  gameAfter(record);
  return coach.review(record);
}
