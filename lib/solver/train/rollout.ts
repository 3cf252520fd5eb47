import type { Cell } from "../../board/mod.ts";
import type { Draw } from "../count/sample.ts";
import { QUICK_SEARCH } from "../guess/fast.ts";
import { SHOWS_MINE } from "../guess/layouts.ts";
import { FORECAST } from "../guess/outlook.ts";
import { OPEN, SAFE } from "../position.ts";
import type { Layout, Workbench } from "./workbench.ts";

/** A position in which play on one layout got stuck, and the score from there. */
interface Stop {
  /** The guesses that led there. */
  readonly guesses: readonly Cell[];
  readonly state: Uint8Array;
  readonly score: number;
}

/**
 * For each of some layouts drawn for a position, the score of each guess when
 * the fast player takes over after it. A guess's mean score is its chance of
 * winning. Three things make the differences far less noisy than wins would:
 * all guesses meet the same layouts, a short endgame scores its exact chance,
 * and every guess is charged for how much better it went than its odds.
 */
export function rollOut(
  bench: Workbench,
  guesses: readonly Cell[],
  layouts: number,
  draw: Draw,
): number[][] {
  const { position, counter } = bench, mark = position.trailLength;
  counter.count();
  const risks = guesses.map((cell) => counter.probabilityOf(cell));
  const drawn = Array.from({ length: layouts }, () => bench.sample(draw));
  let survivals = 0, sum = 0;
  const scores = drawn.map((layout) => {
    const stops: Stop[] = [];
    return guesses.map((cell) => {
      if (layout[cell] === SHOWS_MINE) return 0;
      const score = scoreAfter(bench, layout, [cell], stops);
      position.undo(mark);
      survivals++;
      sum += score;
      return score;
    });
  });
  const stake = sum / Math.max(survivals, 1);
  return scores.map((row, i) =>
    row.map((score, j) =>
      score + stake * (Number(drawn[i][guesses[j]] === SHOWS_MINE) - risks[j])
    )
  );
}

export function mean(values: readonly number[]): number {
  return values.reduce((a, b) => a + b) / values.length;
}

/** Opens the last of some guesses, which is safe, and plays on. */
function scoreAfter(
  bench: Workbench,
  layout: Layout,
  guesses: readonly Cell[],
  stops: Stop[],
): number {
  const { position } = bench, { state } = position;
  const mark = position.trailLength, cell = guesses.at(-1)!;
  // Two lines that each come to open the other's guesses get stuck in the same
  // place. Most lines do, within a few cells, and that saves most of the time.
  const ahead = stops.filter((stop) =>
    guesses.every((c) => stop.state[c] === OPEN)
  );
  const isJoined = (stop: Stop): boolean =>
    stop.guesses.every((c) => state[c] === OPEN || state[c] === SAFE);
  position.open(cell, layout[cell]);
  if (bench.flood(layout, mark, () => ahead.some(isJoined))) {
    return ahead.find(isJoined)!.score;
  }
  const stuck = state.slice(),
    score = scoreWhereStuck(bench, layout, guesses, stops);
  stops.push({ guesses, state: stuck, score });
  return score;
}

function scoreWhereStuck(
  bench: Workbench,
  layout: Layout,
  guesses: readonly Cell[],
  stops: Stop[],
): number {
  const { position, counter, fast, outlook } = bench;
  if (position.unknownCount === 0) return 1;
  const line = fast.exact.solveBoard(QUICK_SEARCH);
  if (line) return line.winChance;
  const cell = fast.exact.solvePocket(QUICK_SEARCH) ?? fast.byInstinct();
  const risk = counter.probabilityOf(cell);
  outlook.judge(position.trailLength);
  // An error in the stake adds noise, but leaves the mean as it is.
  const stake = Math.min(outlook.chances[FORECAST.win] / (1 - risk), 1);
  return layout[cell] === SHOWS_MINE
    ? stake * (1 - risk)
    : scoreAfter(bench, layout, [...guesses, cell], stops) - stake * risk;
}
