// Writes the opening book, which holds the best guess in each common early
// position of Expert.
//
// It starts from the first move and follows the positions that many games
// reach. In each, a deep search picks a few guesses, and these then race: all
// are rolled out in batches, and a guess drops out once it is clearly behind.

import { type Cell, cellsWhere, LEVELS } from "../../board/mod.ts";
import type { RandomInteger } from "../count/sample.ts";
import type { SearchRound } from "../guess/best.ts";
import {
  type Book,
  type BookMove,
  BookPosition,
  MAX_BOOK_TRAIL,
} from "../guess/book.ts";
import { usualFirstCell } from "../guess/heuristics.ts";
import { SHALLOW_CUTOFF, type ValuedGuess } from "../guess/lookahead.ts";
import { OPEN, SAFE } from "../position.ts";
import { forNextGuesses } from "./next_guesses.ts";
import { mean, rollOut } from "./rollout.ts";
import { TrainingSolver } from "./training_solver.ts";

/** A position gets no entry if it is too rare to be worth this many layouts. */
const MIN_LAYOUTS = 1000;
/**
 * Many lines of play lead to the same position. A line is left out if it is
 * this many times rarer than the rarest position in the book.
 */
const RARE_LINE = 10;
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

/** A position that waits for its entry. */
interface WaitingPosition {
  readonly numbers: readonly (readonly [cell: Cell, number: number])[];
  /** The share of all games that reach it. */
  share: number;
}

/**
 * Returns the book. A position that every game reached would get `effort`
 * layouts for its rollouts, and rarer positions get fewer.
 */
export function writeBook(effort: number, draw: RandomInteger): Book {
  const solver = new TrainingSolver(LEVELS.expert),
    { position, counter } = solver;
  const book: Record<string, BookMove> = {};
  // Sharing the time in proportion to this power of the frequency loses the
  // fewest games.
  const layoutsFor = (share: number): number => effort * share ** (2 / 3);
  // The positions are taken in the order of how many cells they have open, so
  // every line that leads to a position has been counted before its turn.
  const waiting = Array.from(
    { length: MAX_BOOK_TRAIL },
    () => new Map<string, WaitingPosition>(),
  );
  const follow = (guess: Cell, share: number): void =>
    forNextGuesses(
      solver,
      guess,
      (chance) =>
        position.trailLength <= MAX_BOOK_TRAIL &&
        layoutsFor(RARE_LINE * share * chance) >= MIN_LAYOUTS,
      (chance) => {
        const key = BookPosition.of(position)?.key;
        if (key === undefined) return;
        const numbers = cellsWhere(position, (c) => position.state[c] === OPEN)
          .map((cell) => [cell, position.numberOn(cell)] as const);
        const peers = waiting[numbers.length];
        if (!peers.has(key)) peers.set(key, { numbers, share: 0 });
        peers.get(key)!.share += share * chance;
      },
    );
  const first = usualFirstCell(position, "safe");
  position.reset(LEVELS.expert.mines);
  position.settle(first, SAFE);
  follow(first, 1);
  for (const peers of waiting) {
    for (const [key, { numbers, share }] of peers) {
      if (layoutsFor(share) < MIN_LAYOUTS) continue;
      position.reset(LEVELS.expert.mines);
      for (const [cell, number] of numbers) position.open(cell, number);
      position.propagate();
      counter.count();
      if (counter.settleProven()) counter.count();
      const guess = decide(solver, layoutsFor(share), draw);
      const move = BookPosition.of(position)!.moveOf(guess);
      if (move) book[key] = move;
      follow(guess, share);
    }
  }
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
