// Fits the weights that turn the lookahead's terms into one value.
//
// It plays games, and at each guess it scores the best few cells by rollouts.
// Least squares then finds the weights that best predict those scores from the
// terms.

import { type Cell, LEVELS } from "../../board/mod.ts";
import type { RandomInteger } from "../count/sample.ts";
import { leadersOf, MAX_STEPS, type SearchRound } from "../guess/best.ts";
import { QUICK_SEARCH } from "../guess/fast.ts";
import { SHALLOW_CUTOFF } from "../guess/lookahead.ts";
import { TERM, TERMS, type TermWeights } from "../guess/terms.ts";
import { mean, rollOut } from "./rollout.ts";
import { dealGames, TrainingSolver } from "./training_solver.ts";

/** Positions with fewer layouts are left to the endgame search. */
const MIN_LAYOUTS = 1500;
const SHALLOW_ROUND: SearchRound = {
  leaders: 9,
  margin: 0.07,
  cutoff: SHALLOW_CUTOFF,
};
const DEEP_ROUND: SearchRound = { leaders: 5, margin: 0.05, cutoff: 0.004 };
const LAYOUTS_PER_POSITION = 32;
/** Early positions are much alike, so only one in this many is used. */
const EARLY_EVERY = 4;
/** A position is early if its trail is no longer than this. */
const EARLY_TRAIL = 40;

/** Returns the weights for the shallow search and for the deep search. */
export function fitTermWeights(
  games: number,
  draw: RandomInteger,
): { shallow: TermWeights; deep: TermWeights } {
  const shallowFit = new LeastSquares(2 * TERMS.length);
  const deepFit = new LeastSquares(2 * TERMS.length);
  const guessAndLearn = (solver: TrainingSolver): Cell | undefined => {
    const { position, counter, fast, best } = solver, { lookahead } = best;
    if (counter.logLayouts < Math.log(MIN_LAYOUTS)) return undefined;
    const isolatedGuess = fast.exact.solveIsolatedPart(QUICK_SEARCH);
    if (isolatedGuess !== undefined) return isolatedGuess;
    const candidates = best.candidates();
    const forced = lookahead.begin(MAX_STEPS);
    if (forced !== undefined) return forced;
    const ranked = best.rerank(candidates, candidates, SHALLOW_ROUND);
    const cells = leadersOf(ranked, DEEP_ROUND).map(({ cell }) => cell);
    const isSkipped = position.trailLength <= EARLY_TRAIL &&
      draw(EARLY_EVERY) > 0;
    if (cells.length < 2 || isSkipped) return cells[0];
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

function termWeightsOf(fit: LeastSquares): TermWeights {
  const weights = fit.solve().map((weight) => +weight.toFixed(4));
  return Object.fromEntries(
    TERMS.map((
      name,
      i,
    ) => [name, { early: weights[i], late: weights[TERMS.length + i] }]),
  ) as TermWeights;
}

/**
 * This ridge term keeps the equations solvable when some features always move
 * together.
 */
const RIDGE = 0.002;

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

  solve(): number[] {
    const rows = this.#sums.map((sums, i) =>
      sums.map((sum, j) =>
        j < i ? this.#sums[j][i] : j === i ? sum + RIDGE : sum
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
