// How `--effort best` chooses a guess. The safest cell is not always the best
// one, because a slightly riskier cell may show a more useful number.
//
// `choose` tries the exact methods first. If none applies, the policy network
// lists some candidates. A shallow search looks one move ahead for each of
// them, and deep searches then compare those that are still close.

import type { Cell, FirstRule } from "../../board/mod.ts";
import type { Counter } from "../count/counter.ts";
import type { Position } from "../position.ts";
import { bookGuess } from "./book.ts";
import type { ExactSolution } from "./endgame.ts";
import type { SearchLimits } from "./exact.ts";
import type { FastGuess } from "./fast.ts";
import { safestCell, TOLERANCE, usualFirstCell } from "./heuristics.ts";
import { BOOK } from "./learned/book.ts";
import { Lookahead, SHALLOW_CUTOFF, type ValuedGuess } from "./lookahead.ts";
import type { PolicyGuess } from "./policy_network.ts";
import { WIDEST } from "./shortlist.ts";
import { isSmall, SmallBoardPlay } from "./small_board.ts";
import { ValueNetwork } from "./value_network.ts";

/**
 * Beyond these limits, an exact search costs much more and wins hardly any more
 * games.
 */
export const ENDGAME: SearchLimits = { layouts: 2500, steps: 12_000_000 };
/** The most steps that the lookahead may spend on one guess. */
export const MAX_STEPS = 2_000_000;
/** The lookahead starts only if its budget allows at least this many counts. */
const MIN_COUNTS = 60;

/** Whether the last count was cheap enough to leave time for a search. */
export function hasTimeToSearch(counter: Counter): boolean {
  return counter.exact && counter.steps <= MAX_STEPS / MIN_COUNTS;
}

/** One round of the search, which values the best few guesses again. */
export interface SearchRound {
  /** The most guesses that the round takes. */
  readonly leaders: number;
  /** It leaves out a guess that is this far behind the best one. */
  readonly margin: number;
  /** A smaller cutoff makes the search deeper. See `Lookahead.explore`. */
  readonly cutoff: number;
}

export const SHALLOW_ROUND: SearchRound = {
  leaders: 14,
  margin: 0.08,
  cutoff: SHALLOW_CUTOFF,
};
export const DEEP_ROUNDS: readonly SearchRound[] = [
  { leaders: 9, margin: 0.05, cutoff: 0.012 },
  { leaders: 4, margin: 0.015, cutoff: 0.0015 },
];

/**
 * Finds the guess that is most likely to win. The position must just have been
 * counted.
 */
export class BestGuess {
  readonly lookahead: Lookahead;
  readonly #small: SmallBoardPlay;

  constructor(
    private readonly position: Position,
    private readonly counter: Counter,
    private readonly fast: FastGuess,
    valueNetwork: ValueNetwork = new ValueNetwork(position, counter),
  ) {
    this.lookahead = new Lookahead(
      position,
      counter,
      fast.policy,
      valueNetwork,
    );
    this.#small = new SmallBoardPlay(position, counter, fast.exact);
  }

  /**
   * Returns the best move and its chance with perfect play, if the position is
   * small enough to solve.
   */
  solve(first: FirstRule): ExactSolution | undefined {
    if (isSmall(this.position)) return this.#small.solve(first);
    if (this.position.isUntouched) return undefined;
    return this.fast.exact.solveBoard(ENDGAME);
  }

  /** Returns the cell to open. The search overwrites the counter's results. */
  choose(first: FirstRule): Cell {
    const { position, counter, fast } = this;
    // Step 1. The rules make the first move safe, so there is no risk to
    // compare.
    if (position.isUntouched) {
      return this.solve(first)?.cell ?? usualFirstCell(position, first);
    }

    // Step 2. The opening book has answers for the most common early positions.
    // They come from far longer searches than we have time for here.
    const fromBook = bookGuess(BOOK, position);
    if (fromBook !== undefined) return fromBook;

    // Step 3. If a single count is expensive, there is no time to search.
    if (!hasTimeToSearch(counter)) return fast.choose(first);

    // Step 4. No other move can tell us anything about an isolated part, so
    // waiting gains nothing.
    const isolatedGuess = fast.exact.solveIsolatedPart(ENDGAME);
    if (isolatedGuess !== undefined) return isolatedGuess;

    // Step 5. If few layouts are left, we can search them all and play
    // perfectly.
    const solution = this.solve(first);
    if (solution) return solution.cell ?? safestCell(position, counter);
    return this.byLookahead();
  }

  /** Continues `choose` when no exact method applies. */
  byLookahead(): Cell {
    const { position, counter } = this;
    // Step 6. Take a 50/50 that cannot be avoided. It costs the same now as
    // later, and its number may save us another guess.
    const safest = safestCell(position, counter),
      candidates = this.candidates();
    const forced = this.lookahead.begin(MAX_STEPS);
    if (forced !== undefined) return forced;

    // Step 7. Give each candidate a shallow search, and drop those whose number
    // would tell us nothing.
    let ranked = this.rerank(candidates, candidates, SHALLOW_ROUND);

    // Step 8. Search the best guesses more deeply while their values stay
    // close, so that time is spent only where it can change the choice.
    for (const round of DEEP_ROUNDS) {
      if (leadersOf(ranked, round).length < 2) break;
      ranked = this.rerank(ranked, candidates, round);
    }
    return ranked.at(0)?.cell ?? safest;
  }

  /**
   * Returns the guesses worth searching, with the policy network's values. The
   * best comes first.
   */
  candidates(): PolicyGuess[] {
    return this.fast.policy.candidates(WIDEST);
  }

  /**
   * Searches the best guesses of a ranking, and sorts them by their new values.
   * If the budget runs out, it compares only those whose search was finished.
   */
  rerank(
    ranked: readonly ValuedGuess[],
    candidates: readonly PolicyGuess[],
    round: SearchRound,
  ): readonly ValuedGuess[] {
    const { lookahead } = this;
    const valued: ValuedGuess[] = [];
    for (const { cell } of leadersOf(ranked, round)) {
      const candidate = candidates.find((candidate) =>
        candidate.cell === cell
      )!;
      const isInformative = lookahead.explore(candidate, round.cutoff);
      if (lookahead.stepsLeft < 0) break;
      if (!isInformative) continue;
      valued.push({ cell, value: lookahead.value });
    }
    if (valued.length > 0) return valued.sort(byValue);
    return lookahead.stepsLeft < 0
      ? ranked
      : this.#rerankRest(ranked, candidates, round);
  }

  /**
   * Tries the rest of the ranking, when none of the best guesses could tell us
   * anything.
   */
  #rerankRest(
    ranked: readonly ValuedGuess[],
    candidates: readonly PolicyGuess[],
    round: SearchRound,
  ): readonly ValuedGuess[] {
    const leaders = leadersOf(ranked, round);
    const rest = ranked.filter((guess) => !leaders.includes(guess));
    return rest.length > 0 ? this.rerank(rest, candidates, round) : [];
  }
}

/** Values that differ only by rounding keep their order. */
function byValue(a: ValuedGuess, b: ValuedGuess): number {
  return Math.abs(a.value - b.value) < TOLERANCE ? 0 : b.value - a.value;
}

/** Returns the guesses that a round takes from a ranking. */
export function leadersOf(
  ranked: readonly ValuedGuess[],
  { leaders, margin, cutoff }: SearchRound,
): ValuedGuess[] {
  // Guesses that get exactly the same value from a search are taken to be
  // mirror images, so one of them is enough.
  const isMirror = (i: number): boolean =>
    cutoff !== SHALLOW_CUTOFF && i > 0 &&
    byValue(ranked[i - 1], ranked[i]) === 0;
  return ranked
    .filter(({ value }, i) => value > ranked[0].value - margin && !isMirror(i))
    .slice(0, leaders);
}
