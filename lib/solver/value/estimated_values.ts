// Estimates the chance of winning where there are too many layouts to search.
//
// The value network is good at saying how likely a position is to be won, but
// its errors are larger than the differences between good guesses. The
// lookahead's values are good at those differences, but they are not chances.
// So the network gives the best move its chance, and every other move gets a
// share of that. For example, if the best move wins 40% of games and another is
// worth 0.95 of it, the other wins 38%.
//
// No share is above 1. The automatic player chose the best move by the same
// search or by a better method, so a move that seems to beat it here is counted
// as its equal.

import type { Cell } from "../../board/mod.ts";
import {
  DEEP_ROUNDS,
  hasTimeToSearch,
  MAX_STEPS,
  type SearchRound,
  SHALLOW_ROUND,
} from "../guess/best.ts";
import type { PolicyGuess } from "../guess/policy_network.ts";
import { WIDEST } from "../guess/shortlist.ts";
import { TERM } from "../guess/terms.ts";
import { UNKNOWN } from "../position.ts";
import { forecastOf, meanWinChance, outcomesOf } from "./outcomes.ts";
import type { SealedCells } from "./sealed.ts";
import type { RiskyMove, SearchTools, Valuation } from "./valuation.ts";

/** The most steps that the search of one guess may take. */
const STEPS_PER_SEARCH = MAX_STEPS / 4;

/**
 * The lookahead's values measure only small differences. On a very dense board
 * they could otherwise give a guess no chance at all.
 */
const MAX_LOSS = 0.3;

/** What one round of the lookahead found about a guess. */
interface SearchResult {
  readonly value: number;
  /** The chance of surviving the next few dozen cells, which scales `value`. */
  readonly near: number;
  readonly winChance: number;
}

/** Values the moves of one position. Its methods overwrite the count. */
export class EstimatedValues implements Valuation {
  readonly isExact = false;
  readonly #canSearch: boolean;
  readonly #rounds: readonly SearchRound[];
  /** The network's chance of winning from the position, with no search. */
  readonly #forecast: number;
  readonly #bestChance: number;
  /** What the policy network said about each cell that it was asked about. */
  readonly #candidates = new Map<Cell, PolicyGuess | undefined>();
  readonly #results = new Map<string, SearchResult | undefined>();
  /** The shortlisted guesses, with the best of a shallow search first. */
  #shortlist: Cell[] = [];
  /**
   * The guess that the lookahead compares the others with. It is the best move,
   * unless that is sealed or not on the shortlist. The order of a sealed guess
   * and the next one hardly matters, so the next one then stands in for it.
   */
  #standard?: Cell;

  /**
   * The position must just have been counted. This settles some of its cells,
   * and the caller must undo that.
   */
  constructor(
    private readonly tools: SearchTools,
    private readonly risk: Float64Array,
    private readonly sealed: SealedCells,
    private readonly best: Cell,
    searchesDeeply: boolean,
  ) {
    this.#canSearch = hasTimeToSearch(tools.counter);
    // The player's last round would double the time, and changes little.
    this.#rounds = [SHALLOW_ROUND, ...searchesDeeply ? [DEEP_ROUNDS[0]] : []];
    // The network often overlooks an isolated part, so we take those out.
    const chanceInParts = sealed.playIsolatedParts();
    if (chanceInParts < 1) tools.counter.count();
    this.#forecast = forecastOf(tools);
    const searched = this.#canSearch && risk[best] > 0
      ? this.#searchBest()
      : undefined;
    const chance = this.#allowingForLostRisks(
      this.#allowingForFiftyFifties(searched ?? this.#forecast),
    );
    this.#bestChance = Math.min(chanceInParts * chance, 1 - risk[best]);
  }

  chanceOf(move: RiskyMove): number {
    const best = this.#bestChance, chance = best * this.#shareOf(move);
    // A move cannot win more games than it survives. And it loses no more than
    // its risk, because a player who survives it can still play the best move.
    return Math.min(Math.max(chance, best - move.risk, 0), best, 1 - move.risk);
  }

  worthTrying(cells: readonly Cell[], count: number): readonly Cell[] {
    const leaders = Math.max(count, DEEP_ROUNDS.at(-1)!.leaders);
    const safest = cells.slice(0, count);
    // Finding a 50/50 takes two counts for each cell whose risk is one half.
    const sealed = this.#canSearch
      ? cells.filter((cell) => this.sealed.has(cell))
      : [];
    return [
      ...new Set([
        ...this.#shortlist.slice(0, leaders),
        ...safest,
        ...sealed.slice(0, count),
      ]),
    ];
  }

  /** Prepares the lookahead, and returns the best move's chance of winning. */
  #searchBest(): number | undefined {
    const { position, policy, lookahead } = this.tools, { best } = this;
    const candidates = policy.candidates(WIDEST);
    for (const guess of candidates) this.#candidates.set(guess.cell, guess);
    lookahead.begin(MAX_STEPS);
    const shallowValue = (cell: Cell): number =>
      this.#search(cell, SHALLOW_ROUND)?.value ?? 0;
    this.#shortlist = candidates.map(({ cell }) => cell)
      .filter((cell, i) => i < SHALLOW_ROUND.leaders || cell === best)
      .filter((cell) => !this.sealed.has(cell))
      .sort((a, b) => shallowValue(b) - shallowValue(a));
    this.#standard = this.#shortlist.includes(best) ? best : this.#shortlist[0];
    const next = position.state[best] === UNKNOWN ? best : this.#standard;
    if (next === undefined) return undefined;
    const result = this.#search(next, this.#rounds.at(-1)!) ??
      this.#search(next, SHALLOW_ROUND);
    return result?.winChance;
  }

  /**
   * The network may also overlook a 50/50 that is not isolated. Taking it is as
   * good as the best move, and its risk is exact, so it gives the better
   * estimate.
   */
  #allowingForFiftyFifties(chance: number): number {
    const { tools, sealed } = this, { state } = tools.position;
    const isInFiftyFifty = (cell: Cell): boolean =>
      state[cell] === UNKNOWN && sealed.shareOfBest(cell) === 1;
    // On a large board this search is slow, so it runs only if it must.
    if (!this.#canSearch && chance <= 0.5) return chance;
    const cell = state.findIndex((_, cell) => isInFiftyFifty(cell));
    if (cell < 0 || isInFiftyFifty(this.best)) return chance;
    tools.counter.count();
    const outcomes = outcomesOf(tools, [cell]);
    return outcomes ? meanWinChance(outcomes) : chance / 2;
  }

  /** No move can win more often than a guess whose risk is lost in any case. */
  #allowingForLostRisks(chance: number): number {
    return this.risk.reduce(
      (most, risk, cell) =>
        1 - risk < most && this.#isRiskLost(cell) ? 1 - risk : most,
      chance,
    );
  }

  /**
   * The lookahead already allows for a 50/50 that may arise. It runs only when
   * no safe cell is left, so this fills the gap.
   */
  #isRiskLost(cell: Cell): boolean {
    return this.#canSearch && this.risk[this.best] === 0 &&
      this.sealed.isSafeOrSealed(cell);
  }

  /** A move's chance of winning, divided by the best move's. */
  #shareOf({ cells, risk }: RiskyMove): number {
    const [cell] = cells, isSingle = cells.length === 1;
    if (risk === 0 || (isSingle && cell === this.best)) return 1;
    return (isSingle
      ? this.sealed.shareOfBest(cell) ??
        (this.#isRiskLost(cell) ? 1 : this.#shareByLookahead(cell))
      : undefined) ??
      this.#shareByForecast(cells) ?? this.#shareByRisk(risk);
  }

  /**
   * As in the automatic player, a guess gets a deeper search only while it is
   * close to the best one.
   */
  #shareByLookahead(cell: Cell): number | undefined {
    const standard = this.#standard;
    if (standard === undefined || this.#candidateAt(cell) === undefined) {
      return undefined;
    }
    const scale = this.#search(standard, SHALLOW_ROUND)?.near;
    let gap: number | undefined;
    for (const round of this.#rounds) {
      if (gap !== undefined && gap >= round.margin) break;
      const ours = this.#search(cell, round);
      const theirs = this.#search(standard, round);
      if (!ours || !theirs) break;
      gap = theirs.value - ours.value;
    }
    const isComparable = scale && gap !== undefined && gap < MAX_LOSS * scale;
    return isComparable ? 1 - gap! / scale : undefined;
  }

  /**
   * The lookahead's weights were fitted only to good guesses in positions with
   * no safe cell. Any other move is valued by the network's forecasts alone.
   */
  #shareByForecast(cells: readonly Cell[]): number | undefined {
    const { tools, best, risk } = this, { state } = tools.position;
    const isSettled = (cell: Cell): boolean => state[cell] !== UNKNOWN;
    const isInPlayedPart = cells.some((c) => risk[c] > 0 && isSettled(c));
    if (!this.#canSearch || isInPlayedPart) return undefined;
    const guess = this.#standard ?? (isSettled(best) ? undefined : best);
    const standard = guess === undefined
      ? this.#forecast
      : this.#search(guess, SHALLOW_ROUND)?.winChance ?? 0;
    tools.counter.count();
    const outcomes = outcomesOf(tools, cells);
    if (!outcomes || standard === 0) return undefined;
    // A safe cell that touches no number leaves the position as good as it was.
    // The network doubts that, because it dislikes a lone number.
    const isLone = cells.length === 1 &&
      tools.position.openAround[cells[0]] === 0;
    const least = isLone ? 1 - risk[cells[0]] : 0;
    return Math.max(meanWinChance(outcomes) / standard, least);
  }

  /**
   * With no time to search, only the risks are compared. The best move may be
   * a risky one that is sealed, so the standard is the safest cell.
   */
  #shareByRisk(risk: number): number {
    const least = this.risk.reduce((a, b) => b < a ? b : a, 1);
    return (1 - risk) / (1 - least);
  }

  #candidateAt(cell: Cell): PolicyGuess | undefined {
    if (!this.#candidates.has(cell)) {
      this.tools.counter.count();
      this.#candidates.set(cell, this.tools.policy.candidateAt(cell, WIDEST));
    }
    return this.#candidates.get(cell);
  }

  /** Searches a guess once, and returns undefined if that takes too long. */
  #search(cell: Cell, { cutoff }: SearchRound): SearchResult | undefined {
    const key = `${cell} ${cutoff}`, { lookahead } = this.tools;
    if (!this.#results.has(key)) {
      lookahead.stepsLeft = STEPS_PER_SEARCH;
      const candidate = this.#candidates.get(cell) ?? { cell, value: 0 };
      lookahead.explore(candidate, cutoff);
      const { value, terms, winChance, stepsLeft } = lookahead;
      const result = { value, near: terms[TERM.near], winChance };
      this.#results.set(key, stepsLeft < 0 ? undefined : result);
    }
    return this.#results.get(key);
  }
}
