import { type Cell, coordinatesOf, LEVELS } from "../../board/mod.ts";
import type { Draw } from "../count/sample.ts";
import type { Round } from "../guess/best.ts";
import { type Book, bookKey, MAX_BOOK_TRAIL } from "../guess/book.ts";
import { usualFirstCell } from "../guess/first.ts";
import { SHOWS_MINE } from "../guess/layouts.ts";
import { GLANCE_GRAIN, type ValuedGuess } from "../guess/lookahead.ts";
import { SAFE } from "../position.ts";
import { mean, rollOut } from "./rollout.ts";
import { type Layout, Workbench } from "./workbench.ts";

/** A position too rare to be worth this many layouts gets no entry. */
const MIN_LAYOUTS = 2000;
const WIDE_GLANCE: Round = { leaders: 14, margin: 0.13, grain: GLANCE_GRAIN };
const DEEP_STUDY: Round = { leaders: 7, margin: 0.04, grain: 0.0005 };
/** How far a deep study's value is from the truth, typically, in win chance. */
const STUDY_ERROR = 0.003;
/** A guess that is this many standard errors behind leaves the race. */
const DECISIVE = 2.5;
const LAYOUTS_PER_LAP = 250;

/**
 * Chooses the guess in each common early position of Expert by a race of
 * rollouts. A position that every game reached would get `effort` layouts.
 */
export function writeBook(effort: number, draw: Draw): Book {
  const bench = new Workbench(LEVELS.expert), { position, counter } = bench;
  const book: Record<string, [number, number]> = {};
  // So many games are played in all, to see how common each position is.
  const surveyed = effort / 3;
  const follow = (cell: Cell, share: number): void => {
    const mark = position.trailLength;
    const reach = (layout: Layout): void => {
      position.open(cell, layout[cell]);
      bench.flood(layout, mark, () => position.trailLength > MAX_BOOK_TRAIL);
    };
    counter.count();
    const games = Math.round(share * surveyed);
    const byKey = new Map<string, Layout[]>();
    for (
      const layout of Array.from({ length: games }, () => bench.sample(draw))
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
      // Of all ways to share out the time, this loses the fewest games.
      const worth = effort * reached ** (2 / 3);
      if (worth < MIN_LAYOUTS || key in book) continue;
      reach(layouts[0]);
      const guess = decide(bench, worth, draw);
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

function decide(bench: Workbench, layouts: number, draw: Draw): Cell {
  const { best } = bench, hunches = best.hunches();
  const forced = best.lookahead.begin(Infinity);
  if (forced !== undefined) return forced;
  const glanced = best.rerank(hunches, hunches, WIDE_GLANCE);
  return race(bench, best.rerank(glanced, hunches, DEEP_STUDY), layouts, draw);
}

/** The best guess, by the study's value and the rollouts, each by its precision. */
function race(
  bench: Workbench,
  studied: readonly ValuedGuess[],
  layouts: number,
  draw: Draw,
): Cell {
  let runners = studied.map((guess) => ({ ...guess, scores: [] as number[] }));
  for (
    let run = 0;
    run < layouts && runners.length > 1;
    run += LAYOUTS_PER_LAP
  ) {
    const cells = runners.map(({ cell }) => cell);
    for (const row of rollOut(bench, cells, LAYOUTS_PER_LAP, draw)) {
      row.forEach((score, i) => runners[i].scores.push(score));
    }
    const [leader] = runners, stake = mean(leader.scores) / leader.value;
    const standings = runners.map((runner) => {
      if (runner === leader) return { runner, lead: 0, error: 0 };
      const gaps = runner.scores.map((score, i) => score - leader.scores[i]);
      const gap = mean(gaps);
      const ofPlay = gaps.length /
        (mean(gaps.map((g) => (g - gap) ** 2)) + 1e-12);
      const ofStudy = 1 / (2 * STUDY_ERROR ** 2), precision = ofPlay + ofStudy;
      const expected = stake * (runner.value - leader.value);
      const lead = (ofPlay * gap + ofStudy * expected) / precision;
      return { runner, lead, error: 1 / Math.sqrt(precision) };
    });
    runners = standings.filter(({ lead, error }) => lead >= -DECISIVE * error)
      .sort((a, b) => b.lead - a.lead).map(({ runner }) => runner);
  }
  return runners[0].cell;
}
