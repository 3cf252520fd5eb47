import type { Cell, FirstRule } from "../../board/mod.ts";
import type { Counter } from "../count/counter.ts";
import type { Position } from "../position.ts";
import { valueOf } from "./blend.ts";
import { bookGuess } from "./book.ts";
import type { WinningLine } from "./endgame.ts";
import type { SearchLimits } from "./exact.ts";
import type { FastGuess } from "./fast.ts";
import { usualFirstCell } from "./first.ts";
import { GLANCE, STUDY } from "./learned/blends.ts";
import { GLANCE_GRAIN, Lookahead, type ValuedGuess } from "./lookahead.ts";
import { Outlook } from "./outlook.ts";
import { safestCell, TOLERANCE } from "./safest.ts";
import { WIDEST } from "./shortlist.ts";
import { isSmall, SmallBoardPlay } from "./small.ts";

/** Past this, an exact search costs much more and wins hardly any more games. */
export const ENDGAME: SearchLimits = { layouts: 2500, steps: 12_000_000 };
/** What looking ahead may spend on each guess. */
export const MAX_STEPS = 2_000_000;
/** With room for fewer counts than this, looking ahead is not begun. */
const MIN_COUNTS = 60;

/** A round takes so many leaders, at most so far behind, and looks this finely. */
export interface Round {
  readonly leaders: number;
  readonly margin: number;
  readonly grain: number;
}

const GLANCE_ROUND: Round = {
  leaders: 14,
  margin: 0.08,
  grain: GLANCE_GRAIN,
};
const STUDY_ROUNDS: readonly Round[] = [
  { leaders: 7, margin: 0.04, grain: 0.012 },
  { leaders: 4, margin: 0.015, grain: 0.004 },
];

/** Finds the guess that is likeliest to win, in a position that was just counted. */
export class BestGuess {
  readonly lookahead: Lookahead;
  readonly #small: SmallBoardPlay;

  constructor(
    private readonly position: Position,
    private readonly counter: Counter,
    private readonly fast: FastGuess,
    outlook: Outlook = new Outlook(position, counter),
  ) {
    this.lookahead = new Lookahead(position, counter, fast.instinct, outlook);
    this.#small = new SmallBoardPlay(position, counter, fast.exact);
  }

  /** The best line with perfect play, where that can be worked out. */
  solve(first: FirstRule): WinningLine | undefined {
    if (isSmall(this.position)) return this.#small.solve(first);
    if (this.position.isUntouched) return undefined;
    return this.fast.exact.solveBoard(ENDGAME);
  }

  /** Overwrites the count. */
  choose(first: FirstRule): Cell {
    const { position, counter, fast } = this;
    // Step 1. The first move has a promise, and so no risk to weigh.
    if (position.isUntouched) {
      return this.solve(first)?.cell ?? usualFirstCell(position, first);
    }

    // Step 2. The commonest early positions have had far more thought than there
    // is time for here.
    const fromBook = bookGuess(position);
    if (fromBook !== undefined) return fromBook;

    // Step 3. Where one count is dear, all that follows is out of reach.
    if (counter.steps > MAX_STEPS / MIN_COUNTS) return fast.choose(first);

    // Step 4. Nothing can ever shed light on a pocket, so waiting gains nothing.
    const inPocket = fast.exact.solvePocket(ENDGAME);
    if (inPocket !== undefined) return inPocket;

    // Step 5. With few layouts left, the best line can be known.
    const line = this.solve(first);
    if (line) return line.cell ?? safestCell(position, counter);
    return this.byLookahead();
  }

  /** The rest of `choose`, where nothing exact applies. */
  byLookahead(): Cell {
    const { position, counter } = this;
    // Step 6. Take a 50/50 that cannot be avoided: it costs the same now as later,
    // and its number may spare another guess.
    const safest = safestCell(position, counter), hunches = this.hunches();
    const forced = this.lookahead.begin(MAX_STEPS);
    if (forced !== undefined) return forced;

    // Step 7. Glance at every hunch, and drop those whose number tells nothing.
    let ranked = this.rerank(hunches, hunches, GLANCE_ROUND);

    // Step 8. Study the leaders ever more finely for as long as they stay close,
    // so that the time goes where it can change the choice.
    for (const round of STUDY_ROUNDS) {
      if (leadersOf(ranked, round).length < 2) break;
      ranked = this.rerank(ranked, hunches, round);
    }
    return ranked.at(0)?.cell ?? safest;
  }

  /** The guesses of the counted position as instinct values them, the best first. */
  hunches(): ValuedGuess[] {
    const { cells, values, count } = this.fast.instinct.rank(WIDEST);
    return Array.from({ length: count }, (_, i) => ({
      cell: cells[i],
      value: values[i],
    }));
  }

  /**
   * The leaders of a ranking, valued by looking ahead and sorted again. Where the
   * budget runs out, only those that were finished are compared.
   */
  rerank(
    ranked: readonly ValuedGuess[],
    hunches: readonly ValuedGuess[],
    round: Round,
  ): readonly ValuedGuess[] {
    const { lookahead } = this;
    const blend = round.grain === GLANCE_GRAIN ? GLANCE : STUDY;
    const valued: ValuedGuess[] = [];
    for (const { cell } of leadersOf(ranked, round)) {
      const hunch = hunches.find((hunch) => hunch.cell === cell)!;
      const isInformative = lookahead.explore(hunch, round.grain);
      if (lookahead.stepsLeft < 0) break;
      if (!isInformative) continue;
      const value = valueOf(lookahead.terms, blend, lookahead.lateness);
      valued.push({ cell, value });
    }
    if (valued.length > 0) return valued.sort(byValue);
    return lookahead.stepsLeft < 0
      ? ranked
      : this.#rerankRest(ranked, hunches, round);
  }

  /** Every leader has proved useless, so those behind them get their turn. */
  #rerankRest(
    ranked: readonly ValuedGuess[],
    hunches: readonly ValuedGuess[],
    round: Round,
  ): readonly ValuedGuess[] {
    const leaders = leadersOf(ranked, round);
    const rest = ranked.filter((guess) => !leaders.includes(guess));
    return rest.length > 0 ? this.rerank(rest, hunches, round) : [];
  }
}

/** Values that differ only by rounding keep their order. */
function byValue(a: ValuedGuess, b: ValuedGuess): number {
  return Math.abs(a.value - b.value) < TOLERANCE ? 0 : b.value - a.value;
}

/** The guesses that a round takes from a ranking. */
export function leadersOf(
  ranked: readonly ValuedGuess[],
  { leaders, margin, grain }: Round,
): ValuedGuess[] {
  // Guesses that look the very same a move ahead are mirror images: one serves.
  const isMirror = (i: number): boolean =>
    grain !== GLANCE_GRAIN && i > 0 && byValue(ranked[i - 1], ranked[i]) === 0;
  return ranked
    .filter(({ value }, i) => value > ranked[0].value - margin && !isMirror(i))
    .slice(0, leaders);
}
