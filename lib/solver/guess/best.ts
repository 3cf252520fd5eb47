import type { Cell } from "../../board/grid.ts";
import type { Counter } from "../count/counter.ts";
import { NO_CELL, type Position } from "../position.ts";
import type { FirstRule } from "../../board/levels.ts";
import type { WinningLine } from "./endgame.ts";
import { usualFirstCell } from "./first.ts";
import { isSmall, SmallBoardPlay } from "./small.ts";
import { ExactPlay, type SearchLimits } from "./exact.ts";
import { Lookahead } from "./lookahead.ts";
import { safestCell, TOLERANCE } from "./safest.ts";
import { Survey } from "./survey.ts";
import { GLANCE_WEIGHTS, STUDY_WEIGHTS } from "./weights.ts";

/** Past this, an exact search costs much more and wins hardly any more games. */
const SEARCH_LIMITS: SearchLimits = { layouts: 1000, steps: 4_000_000 };
/** What looking ahead may spend on counts, for each guess. */
const MAX_STEPS = 400_000;
/** With room for fewer counts than this, looking ahead is not begun. */
const MIN_COUNTS = 20;
const MAX_CANDIDATES = 14;
/** The candidates that get a study: at most so many, at most so far behind. */
export const MAX_FINALISTS = 4;
const FINAL_MARGIN = 0.035;

/** A guess, and its worth on a scale where 1 is about a safe move's. */
export interface ValuedGuess {
  readonly cell: Cell;
  readonly value: number;
}

/** Finds the guess that is likeliest to win, in a position that was just counted. */
export class BestGuess {
  readonly exact: ExactPlay;
  readonly survey: Survey;
  readonly lookahead: Lookahead;
  readonly #small: SmallBoardPlay;

  constructor(
    private readonly position: Position,
    private readonly counter: Counter,
  ) {
    this.exact = new ExactPlay(position, counter);
    this.#small = new SmallBoardPlay(position, counter, this.exact);
    this.survey = new Survey(position, counter);
    this.lookahead = new Lookahead(position, counter, this.survey);
  }

  /** The chance of winning with perfect play, where that can be worked out. */
  winChance(first: FirstRule): number | undefined {
    return this.#solve(first)?.winChance;
  }

  #solve(first: FirstRule): WinningLine | undefined {
    if (isSmall(this.position)) return this.#small.solve(first);
    if (this.position.isUntouched) return undefined;
    return this.exact.solveBoard(SEARCH_LIMITS);
  }

  choose(first: FirstRule): Cell {
    if (this.position.isUntouched) {
      return this.#solve(first)?.cell ?? usualFirstCell(this.position, first);
    }
    const safest = safestCell(this.position, this.counter);
    return this.decideOutright(safest) ?? this.#studyLeaders(this.rank()) ??
      safest;
  }

  /** The guess, if it takes no valuation. Otherwise the survey is ready for one. */
  decideOutright(safest: Cell): Cell | undefined {
    if (this.counter.steps > MAX_STEPS / MIN_COUNTS) return safest;
    const inPocket = this.exact.solvePocket(SEARCH_LIMITS);
    if (inPocket !== undefined) return inPocket;
    const line = this.#solve("safe");
    if (line) return line.cell ?? safest;
    this.survey.take(MAX_STEPS / 2);
    const { forced } = this.survey.twins;
    return forced === NO_CELL ? undefined : forced;
  }

  /** The candidates whose number could tell something, best first, at a glance. */
  rank(): ValuedGuess[] {
    const { lookahead } = this;
    const candidates = this.survey.candidates(MAX_CANDIDATES);
    const ranked: ValuedGuess[] = [];
    lookahead.begin(candidates);
    for (const cell of candidates) {
      const isInformative = lookahead.glance(cell);
      if (lookahead.steps > MAX_STEPS) break;
      if (isInformative) {
        ranked.push({ cell, value: lookahead.valueBy(GLANCE_WEIGHTS) });
      }
    }
    return ranked.sort((a, b) => b.value - a.value);
  }

  #studyLeaders(ranked: readonly ValuedGuess[]): Cell | undefined {
    const { lookahead } = this;
    // Guesses of the very same value are mirror images: one study serves.
    const finalists = ranked.filter(({ value }, i) =>
      value > ranked[0].value - FINAL_MARGIN &&
      (i === 0 || ranked[i - 1].value - value > TOLERANCE)
    ).slice(0, MAX_FINALISTS);
    let best = finalists.at(0)?.cell, bestValue = -Infinity;
    if (finalists.length < 2) return best;
    for (const { cell } of finalists) {
      if (lookahead.steps > MAX_STEPS) break;
      lookahead.study(cell);
      const value = lookahead.valueBy(STUDY_WEIGHTS);
      if (lookahead.steps < Infinity && value > bestValue + TOLERANCE) {
        [best, bestValue] = [cell, value];
      }
    }
    return best;
  }
}
