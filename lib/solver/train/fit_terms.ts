// Fits the weights that turn the lookahead's terms into one value.
//
// It plays games, and at each guess it scores the best few cells by rollouts.
// Least squares then finds the weights that best predict those scores from the
// terms.

import { type Cell, LEVELS } from "../../board/mod.ts";
import type { RandomInteger } from "../count/sample.ts";
import {
  leadersOf,
  MAX_STEPS,
  type SearchRound,
  SHALLOW_ROUND,
} from "../guess/best.ts";
import { QUICK_SEARCH } from "../guess/fast.ts";
import { SHALLOW_CUTOFF } from "../guess/lookahead.ts";
import { MAIN_TERMS, TERM, TERMS, type TermWeights } from "../guess/terms.ts";
import { mean, rollOut } from "./rollout.ts";
import { dealGames, TrainingSolver } from "./training_solver.ts";

/** Positions with fewer layouts are left to the endgame search. */
const MIN_LAYOUTS = 1500;
const DEEP_ROUND: SearchRound = { leaders: 5, margin: 0.05, cutoff: 0.004 };
const LAYOUTS_PER_POSITION = 96;
/**
 * Late positions are rare, and a poor guess costs most there. So nearly all of
 * them are used, and half of those whose `logLayouts` is this.
 */
const HALF_USED = 60;
/** A position with a trail no longer than this comes up in many games. */
const COMMON_TRAIL = 10;
/** A common position is used this many times less often. */
const COMMON_EVERY = 4;

/** Returns the weights for the shallow search and for the deep search. */
export function fitTermWeights(
  games: number,
  draw: RandomInteger,
): { shallow: TermWeights; deep: TermWeights } {
  const shallowFit = new LeastSquares(2 * TERMS.length);
  const deepFit = new LeastSquares(2 * TERMS.length);
  const guessAndLearn = (solver: TrainingSolver): Cell | undefined => {
    const { counter, fast, best } = solver, { lookahead } = best;
    if (counter.logLayouts < Math.log(MIN_LAYOUTS)) return undefined;
    const isolatedGuess = fast.exact.solveIsolatedPart(QUICK_SEARCH);
    if (isolatedGuess !== undefined) return isolatedGuess;
    if (!isUsed(solver, draw)) return fast.byPolicy();
    const candidates = best.candidates();
    const forced = lookahead.begin(MAX_STEPS);
    if (forced !== undefined) return forced;
    const ranked = best.rerank(candidates, candidates, SHALLOW_ROUND);
    const cells = leadersOf(ranked, DEEP_ROUND).map(({ cell }) => cell);
    if (cells.length < 2) return cells[0];
    const termsAt = (cutoff: number): Float64Array[] =>
      cells.map((cell) => {
        lookahead.explore(
          candidates.find((candidate) => candidate.cell === cell)!,
          cutoff,
        );
        return lookahead.terms.slice();
      });
    const shallow = termsAt(SHALLOW_CUTOFF), deep = termsAt(DEEP_ROUND.cutoff);
    if (lookahead.stepsLeft < 0) return cells[0];
    const rows = rollOut(solver, cells, LAYOUTS_PER_POSITION, draw);
    const scores = cells.map((_, i) => mean(rows.map((row) => row[i])));
    // This converts a value to a chance of winning in this position.
    const scale = mean(scores) / mean(shallow.map((terms) => terms[TERM.near]));
    compare(shallowFit, shallow, scores, scale, lookahead.phase);
    compare(deepFit, deep, scores, scale, lookahead.phase);
    return cells[0];
  };
  for (
    const [solver, layout] of dealGames(
      new TrainingSolver(LEVELS.expert),
      games,
      draw,
    )
  ) {
    solver.play(layout, () => guessAndLearn(solver));
  }
  return { shallow: termWeightsOf(shallowFit), deep: termWeightsOf(deepFit) };
}

/** Decides at random whether to learn from a counted position. */
function isUsed(
  { position, counter }: TrainingSolver,
  draw: RandomInteger,
): boolean {
  const every = position.trailLength <= COMMON_TRAIL ? COMMON_EVERY : 1;
  return draw(every * Math.round(HALF_USED + counter.logLayouts)) < HALF_USED;
}

/**
 * Adds the guesses of one position to the fit, as differences from their mean.
 * Whatever makes the whole position good or bad then cancels out, and cannot
 * bias a weight.
 */
function compare(
  fit: LeastSquares,
  terms: readonly Float64Array[],
  scores: readonly number[],
  scale: number,
  phase: number,
): void {
  const rows = terms.map((ofGuess, i) => [
    ...ofGuess.map((term) => term * scale * (1 - phase)),
    ...ofGuess.map((term) => term * scale * phase),
    scores[i],
  ]);
  const means = rows[0].map((_, j) => mean(rows.map((row) => row[j])));
  for (const row of rows) fit.add(row.map((entry, j) => entry - means[j]));
}

/**
 * The main terms need only enough of a ridge to keep the equations solvable.
 * The correcting terms are many, and would learn the rollouts' luck without a
 * large one.
 */
const MAIN_RIDGE = 0.002;
const CORRECTION_RIDGE = 1;

function termWeightsOf(fit: LeastSquares): TermWeights {
  const ridges = TERMS.map((_, i) =>
    i < MAIN_TERMS.length ? MAIN_RIDGE : CORRECTION_RIDGE
  );
  const weights = fit.solve([...ridges, ...ridges])
    .map((weight) => +weight.toFixed(5));
  return Object.fromEntries(
    TERMS.map((
      name,
      i,
    ) => [name, { early: weights[i], late: weights[TERMS.length + i] }]),
  ) as TermWeights;
}

/** Gathers observations, and finds the weights that fit them best. */
export class LeastSquares {
  /**
   * The upper triangle of the normal equations. The last column is the
   * right-hand side.
   */
  readonly #sums: Float64Array[];

  constructor(readonly size: number) {
    this.#sums = Array.from({ length: size }, () => new Float64Array(size + 1));
  }

  /** `row` holds the features, then the value observed. */
  add(row: readonly number[]): void {
    this.#sums.forEach((sums, i) => {
      for (let j = i; j <= this.size; j++) sums[j] += row[i] * row[j];
    });
  }

  /** Each weight is pulled towards zero as strongly as its ridge says. */
  solve(ridges: readonly number[]): number[] {
    const rows = this.#sums.map((sums, i) =>
      sums.map((sum, j) =>
        j < i ? this.#sums[j][i] : j === i ? sum + ridges[i] : sum
      )
    );
    rows.forEach((pivot, i) => {
      for (const row of rows) {
        if (row === pivot) continue;
        const factor = row[i] / pivot[i];
        for (let j = i; j <= this.size; j++) row[j] -= factor * pivot[j];
      }
    });
    return rows.map((row, i) => row[this.size] / row[i]);
  }
}
