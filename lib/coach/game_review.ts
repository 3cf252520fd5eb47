import type { GameRecord } from "../game/mod.ts";
import { type Figures, figuresOf } from "./figures.ts";
import { excessRisk, type Moment, momentsOf } from "./moments.ts";
import { review, type ReviewedMove, type Verdict } from "./review.ts";

/** Everything that the coach has to say about a game. */
export interface GameReview {
  readonly record: GameRecord;
  readonly moves: readonly ReviewedMove[];
  readonly moments: readonly Moment[];
  readonly totals: MoveTotals;
  readonly figures: Figures;
  /** Whether it was played in a mode where a needed guess cannot lose. */
  readonly areGuessesForgiven: boolean;
}

/**
 * Reviews a game one move at a time, and yields the share that is done. This
 * lets the full screen answer keys during a long review.
 */
export function* reviewInSteps(
  record: GameRecord,
  areGuessesForgiven = false,
): Generator<number, GameReview> {
  const moves: ReviewedMove[] = [];
  for (const move of review(record)) {
    moves.push(move);
    // The best guess is slow to find, and is found when it is first read. Read
    // it now, so that the work is spread over the steps.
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

/** Reviews a whole game at once. */
export function reviewGame(
  record: GameRecord,
  areGuessesForgiven = false,
): GameReview {
  for (const slices = reviewInSteps(record, areGuessesForgiven);;) {
    const { done, value } = slices.next();
    if (done) return value;
  }
}

/** Totals over a game's moves. They keep the player's skill apart from luck. */
export interface MoveTotals {
  readonly counts: Readonly<Record<Verdict, number>>;
  /** How many needed guesses were much riskier than the best one. */
  readonly poor: number;
  /** The chance of surviving every move but the first. */
  readonly luck: number;
  /**
   * The same as -log10(luck), so each 50/50 adds 0.301. It stays accurate when
   * `luck` is too small for a floating-point number.
   */
  readonly pluck: number;
  /** The chance of surviving the needed guesses alone. */
  readonly neededLuck: number;
  /**
   * The chance of surviving the needless guesses. It is 1 for a player who
   * makes none.
   */
  readonly needlessLuck: number;
}

function totalsOf(moves: readonly ReviewedMove[]): MoveTotals {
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
