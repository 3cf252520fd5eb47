import { type Cell, LEVELS } from "../../board/mod.ts";
import type { Draw } from "../count/sample.ts";
import { leadersOf, MAX_STEPS, type Round } from "../guess/best.ts";
import { type Blend, TERM, TERMS } from "../guess/blend.ts";
import { MAX_BOOK_TRAIL } from "../guess/book.ts";
import { QUICK_SEARCH } from "../guess/fast.ts";
import { GLANCE_GRAIN } from "../guess/lookahead.ts";
import { LeastSquares } from "./least_squares.ts";
import { mean, rollOut } from "./rollout.ts";
import { dealGames, Workbench } from "./workbench.ts";

/** Positions with fewer layouts are left to the endgame search. */
const MIN_LAYOUTS = 1500;
const GLANCED: Round = { leaders: 9, margin: 0.07, grain: GLANCE_GRAIN };
const COMPARED: Round = { leaders: 5, margin: 0.05, grain: 0.004 };
const LAYOUTS_PER_POSITION = 32;
/** Of the early positions, which are much alike, only one in so many is used. */
const EARLY_EVERY = 4;

/** Fits the weights of a glance's and a study's terms to the scores of rollouts. */
export function fitBlends(
  games: number,
  draw: Draw,
): { glance: Blend; study: Blend } {
  const glances = new LeastSquares(2 * TERMS.length);
  const studies = new LeastSquares(2 * TERMS.length);
  const guessAndLearn = (bench: Workbench): Cell | undefined => {
    const { position, counter, fast, best } = bench, { lookahead } = best;
    if (counter.logLayouts < Math.log(MIN_LAYOUTS)) return undefined;
    const inPocket = fast.exact.solvePocket(QUICK_SEARCH);
    if (inPocket !== undefined) return inPocket;
    const hunches = best.hunches();
    const forced = lookahead.begin(MAX_STEPS);
    if (forced !== undefined) return forced;
    const ranked = best.rerank(hunches, hunches, GLANCED);
    const cells = leadersOf(ranked, COMPARED).map(({ cell }) => cell);
    const isSkipped = position.trailLength <= MAX_BOOK_TRAIL &&
      draw(EARLY_EVERY) > 0;
    if (cells.length < 2 || isSkipped) return cells[0];
    const termsAt = (grain: number): Float64Array[] =>
      cells.map((cell) => {
        lookahead.explore(hunches.find((hunch) => hunch.cell === cell)!, grain);
        return lookahead.terms.slice();
      });
    const glanced = termsAt(GLANCE_GRAIN), studied = termsAt(COMPARED.grain);
    if (lookahead.stepsLeft < 0) return cells[0];
    const rows = rollOut(bench, cells, LAYOUTS_PER_POSITION, draw);
    const scores = cells.map((_, i) => mean(rows.map((row) => row[i])));
    // What a value of 1 is worth here, as a chance of winning.
    const stake = mean(scores) / mean(glanced.map((terms) => terms[TERM.near]));
    compare(glances, glanced, scores, stake, lookahead.lateness);
    compare(studies, studied, scores, stake, lookahead.lateness);
    return cells[0];
  };
  for (
    const [bench, layout] of dealGames(
      new Workbench(LEVELS.expert),
      games,
      draw,
    )
  ) {
    bench.play(layout, () => guessAndLearn(bench));
  }
  return { glance: blendOf(glances), study: blendOf(studies) };
}

/**
 * Only the differences between guesses in one position are fitted. Whatever
 * makes a whole position good or bad then cancels, and cannot bias a weight.
 */
function compare(
  fit: LeastSquares,
  terms: readonly Float64Array[],
  scores: readonly number[],
  stake: number,
  lateness: number,
): void {
  const rows = terms.map((ofGuess, i) => [
    ...ofGuess.map((term) => term * stake * (1 - lateness)),
    ...ofGuess.map((term) => term * stake * lateness),
    scores[i],
  ]);
  const means = rows[0].map((_, j) => mean(rows.map((row) => row[j])));
  for (const row of rows) fit.add(row.map((entry, j) => entry - means[j]));
}

function blendOf(fit: LeastSquares): Blend {
  const weights = fit.solve().map((weight) => +weight.toFixed(4));
  return Object.fromEntries(
    TERMS.map((
      name,
      i,
    ) => [name, { early: weights[i], late: weights[TERMS.length + i] }]),
  ) as Blend;
}
