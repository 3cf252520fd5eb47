// A rollout measures a guess by playing it on a random layout, and letting the
// fast player finish the game. The mean score is the guess's chance of winning.
//
// Plain wins and losses would be very noisy, so three things reduce the
// variance. All guesses are played on the same layouts. A short endgame scores
// its exact chance. And each guess's luck is subtracted: surviving a 20% risk
// takes off 20% of the expected score, and dying on it adds 80%. That leaves
// the mean unchanged.

import type { Cell } from "../../board/mod.ts";
import type { RandomInteger } from "../count/sample.ts";
import { QUICK_SEARCH } from "../guess/fast.ts";
import { SHOWS_MINE } from "../guess/layouts.ts";
import { FORECAST } from "../guess/value_network.ts";
import { OPEN, SAFE } from "../position.ts";
import type { KnownLayout, TrainingSolver } from "./training_solver.ts";

/**
 * A position in which a rollout had no safe cell left, and the score from
 * there.
 */
interface StuckPosition {
  /** The guesses that led there. */
  readonly guesses: readonly Cell[];
  readonly state: Uint8Array;
  readonly score: number;
}

/** Returns a row for each random layout, with a score for each guess. */
export function rollOut(
  solver: TrainingSolver,
  guesses: readonly Cell[],
  layouts: number,
  draw: RandomInteger,
): number[][] {
  const { position, counter } = solver, mark = position.trailLength;
  counter.count();
  const risks = guesses.map((cell) => counter.probabilityOf(cell));
  const drawn = Array.from({ length: layouts }, () => solver.sample(draw));
  let survivals = 0, sum = 0;
  const scores = drawn.map((layout) => {
    const stops: StuckPosition[] = [];
    return guesses.map((cell) => {
      if (layout[cell] === SHOWS_MINE) return 0;
      const score = scoreAfter(solver, layout, [cell], stops);
      position.undo(mark);
      survivals++;
      sum += score;
      return score;
    });
  });
  const baseline = sum / Math.max(survivals, 1);
  return scores.map((row, i) =>
    row.map((score, j) =>
      score +
      baseline * (Number(drawn[i][guesses[j]] === SHOWS_MINE) - risks[j])
    )
  );
}

export function mean(values: readonly number[]): number {
  return values.reduce((a, b) => a + b) / values.length;
}

/** Opens the last of some guesses, which is safe, and plays on. */
function scoreAfter(
  solver: TrainingSolver,
  layout: KnownLayout,
  guesses: readonly Cell[],
  stops: StuckPosition[],
): number {
  const { position } = solver, { state } = position;
  const mark = position.trailLength, cell = guesses.at(-1)!;
  // If two rollouts each open the other's guesses, they get stuck in the same
  // position and share its score. Most rollouts meet like this within a few
  // cells, which saves most of the time.
  const ahead = stops.filter((stop) =>
    guesses.every((c) => stop.state[c] === OPEN)
  );
  const isJoined = (stop: StuckPosition): boolean =>
    stop.guesses.every((c) => state[c] === OPEN || state[c] === SAFE);
  position.open(cell, layout[cell]);
  if (solver.openSafeCells(layout, mark, () => ahead.some(isJoined))) {
    return ahead.find(isJoined)!.score;
  }
  const stuck = state.slice(),
    score = scoreWhereStuck(solver, layout, guesses, stops);
  stops.push({ guesses, state: stuck, score });
  return score;
}

function scoreWhereStuck(
  solver: TrainingSolver,
  layout: KnownLayout,
  guesses: readonly Cell[],
  stops: StuckPosition[],
): number {
  const { position, counter, fast, valueNetwork } = solver;
  if (position.unknownCount === 0) return 1;
  const solution = fast.exact.solveBoard(QUICK_SEARCH);
  if (solution) return solution.winChance;
  const cell = fast.exact.solveIsolatedPart(QUICK_SEARCH) ?? fast.byPolicy();
  const risk = counter.probabilityOf(cell);
  valueNetwork.evaluate(position.trailLength);
  // An error in this baseline adds noise, but does not change the mean.
  const baseline = Math.min(valueNetwork.chances[FORECAST.win] / (1 - risk), 1);
  return layout[cell] === SHOWS_MINE
    ? baseline * (1 - risk)
    : scoreAfter(solver, layout, [...guesses, cell], stops) - baseline * risk;
}
