import type { GameRecord } from "../game/mod.ts";
import { type Figures, figuresOf } from "./figures.ts";
import { type Moment, momentsOf } from "./moments.ts";
import { review, type ReviewedMove } from "./review.ts";
import { type MoveTotals, totalsOf } from "./tally.ts";

/** All that the coach has to say of a game. */
export interface GameReview {
  readonly record: GameRecord;
  readonly moves: readonly ReviewedMove[];
  readonly moments: readonly Moment[];
  readonly totals: MoveTotals;
  readonly figures: Figures;
  /** Whether it was played in a mode where a needed guess cannot lose. */
  readonly areGuessesForgiven: boolean;
}

/** Studies a game in slices, yielding the share done, so that input stays live. */
export function* reviewInSteps(
  record: GameRecord,
  areGuessesForgiven = false,
): Generator<number, GameReview> {
  const moves: ReviewedMove[] = [];
  for (const move of review(record)) {
    moves.push(move);
    // The best guess is worked out on demand, and this slice is the time for it.
    if (move.judgement.kind === "needed") void move.judgement.best;
    yield move.index / record.moves.length;
  }
  return {
    record,
    moves,
    moments: momentsOf(record, moves, areGuessesForgiven),
    totals: totalsOf(moves),
    figures: figuresOf(record),
    areGuessesForgiven,
  };
}

export function reviewGame(
  record: GameRecord,
  areGuessesForgiven = false,
): GameReview {
  for (const slices = reviewInSteps(record, areGuessesForgiven);;) {
    const { done, value } = slices.next();
    if (done) return value;
  }
}
