import type { GameRecord } from "../game/mod.ts";
import { type Figures, figuresOf } from "./figures.ts";
import { mistakeIn, type Moment, momentsOf } from "./moments.ts";
import type { GuessMode } from "./move_value.ts";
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
  mode: GuessMode = "classic",
): Generator<number, GameReview> {
  const moves: ReviewedMove[] = [];
  for (const move of review(record, 0, mode)) {
    moves.push(move);
    // A guess is valued when its value is first read, which is slow. Read it
    // now, so that the work is spread over the steps.
    void move.value;
    yield move.index / record.moves.length;
  }
  return {
    record,
    moves,
    moments: momentsOf(record, moves),
    totals: totalsOf(moves),
    figures: figuresOf(record),
    areGuessesForgiven: mode === "fair" || mode === "strict",
  };
}

/** Reviews a whole game at once. */
export function reviewGame(
  record: GameRecord,
  mode: GuessMode = "classic",
): GameReview {
  for (const slices = reviewInSteps(record, mode);;) {
    const { done, value } = slices.next();
    if (done) return value;
  }
}

/** Totals over a game's moves. They keep the player's skill apart from luck. */
export interface MoveTotals {
  /**
   * How many moves had each verdict. An unavoidable guess is counted as needed
   * here, even if it was made early.
   */
  readonly counts: Readonly<Record<Verdict, number>>;
  /** How many needed guesses were much less likely to win than the best one. */
  readonly poor: number;
  /** The sum of the moves' costs: the chance of winning that was given away. */
  readonly givenAway: number;
  /** The chance of winning that luck gave. It is below zero if luck took some. */
  readonly givenByLuck: number;
  /** Whether those two sums are exact, and not estimates. */
  readonly areSumsExact: boolean;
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
  let pluck = 0, poor = 0, givenAway = 0, givenByLuck = 0, areSumsExact = true;
  for (const move of moves) {
    const { verdict, risk, value } = move, mistake = mistakeIn(move);
    const kind = verdict === "needless" && !mistake ? "needed" : verdict;
    counts[kind]++;
    survival[kind] *= 1 - risk;
    if (verdict !== "first") pluck -= Math.log10(1 - risk);
    if (mistake === "poor") poor++;
    if (!value) continue;
    givenAway += value.cost;
    givenByLuck += value.luck;
    areSumsExact &&= value.played.exact;
  }
  const { needed, needless, blunder } = survival;
  return {
    counts,
    poor,
    givenAway,
    givenByLuck,
    areSumsExact,
    luck: needed * needless * blunder,
    pluck,
    neededLuck: needed,
    needlessLuck: needless,
  };
}
