// Writes the opening book, which holds the best guess in each common early
// position of Expert.
//
// It starts from the first move and follows the positions that many games
// reach. In each, a deep search picks a few guesses, and these then race: all
// are rolled out in batches, and a guess drops out once it is clearly behind.

import { type Cell, coordinatesOf, LEVELS } from "../../board/mod.ts";
import type { RandomInteger } from "../count/sample.ts";
import type { SearchRound } from "../guess/best.ts";
import { type Book, bookKey, MAX_BOOK_TRAIL } from "../guess/book.ts";
import { usualFirstCell } from "../guess/heuristics.ts";
import { SHOWS_MINE } from "../guess/layouts.ts";
import { SHALLOW_CUTOFF, type ValuedGuess } from "../guess/lookahead.ts";
import { SAFE } from "../position.ts";
import { mean, rollOut } from "./rollout.ts";
import { type KnownLayout, TrainingSolver } from "./training_solver.ts";

/** A position gets no entry if it is too rare to be worth this many layouts. */
const MIN_LAYOUTS = 2000;
const SHALLOW_ROUND: SearchRound = {
  leaders: 14,
  margin: 0.13,
  cutoff: SHALLOW_CUTOFF,
};
const DEEP_ROUND: SearchRound = { leaders: 7, margin: 0.04, cutoff: 0.0005 };
/** The typical error of a deep search's value, as a chance of winning. */
const SEARCH_ERROR = 0.003;
/** A guess that is this many standard errors behind leaves the race. */
const DECISIVE = 2.5;
const LAYOUTS_PER_BATCH = 250;

/**
 * Returns the book. A position that every game reached would get `effort`
 * layouts for its rollouts, and rarer positions get fewer.
 */
export function writeBook(effort: number, draw: RandomInteger): Book {
  const solver = new TrainingSolver(LEVELS.expert),
    { position, counter } = solver;
  const book: Record<string, [number, number]> = {};
  // This many games are played to measure how common each position is.
  const surveyed = effort / 3;
  const follow = (cell: Cell, share: number): void => {
    const mark = position.trailLength;
    const reach = (layout: KnownLayout): void => {
      position.open(cell, layout[cell]);
      solver.openSafeCells(
        layout,
        mark,
        () => position.trailLength > MAX_BOOK_TRAIL,
      );
    };
    counter.count();
    const games = Math.round(share * surveyed);
    const byKey = new Map<string, KnownLayout[]>();
    for (
      const layout of Array.from({ length: games }, () => solver.sample(draw))
    ) {
      if (layout[cell] === SHOWS_MINE) continue;
      reach(layout);
      if (position.trailLength <= MAX_BOOK_TRAIL) {
        const key = bookKey(position);
        if (!byKey.has(key)) byKey.set(key, []);
        byKey.get(key)!.push(layout);
      }
      position.undo(mark);
    }
    for (const [key, layouts] of byKey) {
      const reached = layouts.length / surveyed;
      // Sharing the time in proportion to this power of the frequency loses the
      // fewest games.
      const worth = effort * reached ** (2 / 3);
      if (worth < MIN_LAYOUTS || key in book) continue;
      reach(layouts[0]);
      const guess = decide(solver, worth, draw);
      book[key] = coordinatesOf(position, guess);
      follow(guess, reached);
      position.undo(mark);
    }
  };
  const first = usualFirstCell(position, "safe");
  position.reset(LEVELS.expert.mines);
  position.settle(first, SAFE);
  follow(first, 1);
  return book;
}

function decide(
  solver: TrainingSolver,
  layouts: number,
  draw: RandomInteger,
): Cell {
  const { best } = solver, candidates = best.candidates();
  const forced = best.lookahead.begin(Infinity);
  if (forced !== undefined) return forced;
  const shallow = best.rerank(candidates, candidates, SHALLOW_ROUND);
  return race(
    solver,
    best.rerank(shallow, candidates, DEEP_ROUND),
    layouts,
    draw,
  );
}

/**
 * Returns the best guess. It combines the search's values with the rollouts'
 * scores, and weights each by its precision.
 */
function race(
  solver: TrainingSolver,
  deep: readonly ValuedGuess[],
  layouts: number,
  draw: RandomInteger,
): Cell {
  let runners = deep.map((guess) => ({ ...guess, scores: [] as number[] }));
  for (
    let run = 0;
    run < layouts && runners.length > 1;
    run += LAYOUTS_PER_BATCH
  ) {
    const cells = runners.map(({ cell }) => cell);
    for (const row of rollOut(solver, cells, LAYOUTS_PER_BATCH, draw)) {
      row.forEach((score, i) => runners[i].scores.push(score));
    }
    const [leader] = runners, scale = mean(leader.scores) / leader.value;
    const standings = runners.map((runner) => {
      if (runner === leader) return { runner, lead: 0, error: 0 };
      const gaps = runner.scores.map((score, i) => score - leader.scores[i]);
      const gap = mean(gaps);
      const rolloutPrecision = gaps.length /
        (mean(gaps.map((g) => (g - gap) ** 2)) + 1e-12);
      const searchPrecision = 1 / (2 * SEARCH_ERROR ** 2),
        precision = rolloutPrecision + searchPrecision;
      const expected = scale * (runner.value - leader.value);
      const lead = (rolloutPrecision * gap + searchPrecision * expected) /
        precision;
      return { runner, lead, error: 1 / Math.sqrt(precision) };
    });
    runners = standings.filter(({ lead, error }) => lead >= -DECISIVE * error)
      .sort((a, b) => b.lead - a.lead).map(({ runner }) => runner);
  }
  return runners[0].cell;
}
