// @ts-nocheck: tests carry no annotations
import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { keepCostliest } from "../../lib/autoplay/costliest.ts";
import { worthShowing } from "../../lib/autoplay/playout.ts";
import { addScore, meanScore } from "../../lib/autoplay/intervals.ts";
import { automaticPlayer, playWith, Referee } from "../../lib/autoplay/mod.ts";
import { boardOf } from "../../lib/autoplay/setup.ts";
import { firstMoveCells, LEVELS, neighbours } from "../../lib/board/mod.ts";
import { review } from "../../lib/coach/review.ts";
import { recordOfLoggedGame } from "../../lib/formats/our_games.ts";
import * as library from "../../lib/mod.ts";
import { analyze, LuckMeter } from "../../lib/solver/mod.ts";
import { MINE, OPEN, UNKNOWN } from "../../lib/solver/position.ts";
import { hiddenCells } from "../support/positions.ts";

function subsets(cells, size) {
  if (size === 0) return [[]];
  return cells.flatMap((cell, i) =>
    subsets(cells.slice(i + 1), size - 1).map((rest) => [cell, ...rest])
  );
}

/** This takes every layout instead of a sample, so chance plays no part. */
class ThoroughMeter extends LuckMeter {
  otherLayouts() {
    const { position } = this, { state, need, minesLeft } = position;
    const where = (status) =>
      [...state.keys()].filter((c) => state[c] === status);
    const fits = (mines) =>
      where(OPEN).every((cell) =>
        neighbours(position, cell).filter((c) => mines.includes(c)).length ===
          need[cell]
      );
    return subsets(where(UNKNOWN), minesLeft).filter(fits).map((mines) =>
      state.map((status, cell) => status === MINE || mines.includes(cell))
    );
  }
}

/** Finds one seeded game for each layout that a first move on cell 0 allows. */
function everyGame(level, first) {
  const room = level.rows * level.cols - firstMoveCells(level, 0, first).length;
  const count = subsets([...Array(room).keys()], level.mines).length;
  const games = new Map();
  for (let game = 0; games.size < count; game++) {
    const setup = { game, level, seed: 1n, first };
    games.set(boardOf(setup, 0).mined.join(""), setup);
  }
  return [...games.values()];
}

const fromCorner = (strategy) => (view) =>
  view.cells[0] < 0 ? [0] : strategy(view);
const fast = automaticPlayer({ effort: "fast" });
const PLAYERS = {
  strong: fromCorner(automaticPlayer()),
  "opens three cells a turn": (view) => hiddenCells(view).slice(0, 3),
  "guesses needlessly": fromCorner((view) => {
    const { probability, best } = analyze(view, { effort: "fast" });
    const guess = probability.findLastIndex((risk) => risk > 0 && risk < 1);
    return [guess < 0 ? best : guess];
  }),
  blunders: fromCorner((view) => {
    const { mined } = analyze(view, { effort: "fast" });
    return mined[0] % 2 ? mined : fast(view);
  }),
  forfeits: fromCorner((view) => view.cells.includes(2) ? [] : fast(view)),
};

function luckOfEveryGame(level, first, strategy, maxSteps) {
  const referee = new (class extends Referee {
    makeMeter = () => new ThoroughMeter(level, maxSteps);
  })({ review: true });
  return everyGame(level, first)
    .map((setup) => playWith(referee.play(setup), strategy).luck);
}

function assertCancels(luck, label) {
  assert(luck.some((value) => Math.abs(value) > 0.05), label);
  assertAlmostEquals(luck.reduce((a, b) => a + b), 0, 1e-9, label);
}

Deno.test("over every layout, any player's luck adds up to exactly zero", () => {
  for (
    const [first, level] of [
      ["safe", { rows: 2, cols: 5, mines: 2 }],
      ["opening", { rows: 3, cols: 4, mines: 3 }],
      // The opening does not fit here, so the first cell is only safe.
      ["opening", { rows: 2, cols: 3, mines: 3 }],
    ]
  ) {
    for (const [name, strategy] of Object.entries(PLAYERS)) {
      const luck = luckOfEveryGame(level, first, strategy);
      assertCancels(luck, `${name}, ${first}, ${level.cols} columns`);
    }
  }
});

Deno.test("luck still adds up to zero where counts reach their limit", () => {
  const level = { rows: 3, cols: 3, mines: 3 };
  const luckWith = (maxSteps) =>
    luckOfEveryGame(level, "safe", PLAYERS["guesses needlessly"], maxSteps);
  const luck = luckWith(1), exactLuck = luckWith(undefined);
  assert(luck.some((value, i) => Math.abs(value - exactLuck[i]) > 0.05));
  assertCancels(luck);
});

function adjusted(setups, strategy) {
  const referee = new Referee({ review: true, isBestPlayer: true });
  const moments = { sum: 0, sumOfSquares: 0 };
  let wins = 0;
  for (const setup of setups) {
    const { won, luck } = playWith(referee.play(setup), strategy);
    addScore(moments, won - luck);
    wins += won;
  }
  return { wins, ...meanScore(moments, setups.length, 0) };
}

const seeded = (level, length) =>
  Array.from(
    { length },
    (_, game) => ({ game, level, seed: 2n, first: "safe" }),
  );

Deno.test("with real samples, a narrow interval holds the exact rate", () => {
  const level = { rows: 3, cols: 4, mines: 3 }, strategy = fromCorner(fast);
  const all = everyGame(level, "safe");
  const rate = adjusted(all, strategy).wins / all.length;
  const { low, high } = adjusted(seeded(level, 600), strategy);
  assert(low < rate && rate < high && high - low < 0.02, `${low} ${high}`);
});

Deno.test("on Expert, the interval needs under a quarter of the games", () => {
  const { low, high } = adjusted(seeded(LEVELS.expert, 40), fast);
  const plainWidth = 2 * 1.96 * Math.sqrt(0.41 * 0.59 / 40);
  assert(high - low < plainWidth / 2, `${low} ${high}`);
});

Deno.test("a short run of equal scores does not look certain", () => {
  const after = (games) =>
    meanScore({ sum: games / 2, sumOfSquares: games / 4 }, games, 0);
  assertEquals(after(1), { mean: 0.5, low: 0, high: 1 });
  assert(after(10).low < 0.4 && after(1000).low > 0.497);
});

Deno.test("the interval allows for a rare crash that a run has not met", () => {
  // A game scores 0.9, but 1 in 50 ends in a crash just before a win.
  const games = 100, crashChance = 0.02, rate = 0.9 - crashChance;
  let held = 0, chance = (1 - crashChance) ** games;
  for (let crashes = 0; crashes < games; crashes++) {
    const moments = { sum: 0, sumOfSquares: 0 };
    for (let i = 0; i < games; i++) addScore(moments, i < crashes ? -0.1 : 0.9);
    const { low, high } = meanScore(moments, games, 0);
    if (low <= rate && rate <= high) held += chance;
    chance *= (games - crashes) / (crashes + 1) * crashChance /
      (1 - crashChance);
  }
  assert(held > 0.95, `${held}`);
});

Deno.test("a game's costs and best moves are those of the coach's review", () => {
  const referee = new Referee({ review: true, log: true, positions: true });
  const strategy = (view) => {
    const hidden = hiddenCells(view);
    return hidden.length % 4 ? fast(view) : hidden.slice(-1);
  };
  let total = 0;
  for (const setup of seeded({ rows: 6, cols: 6, mines: 7 }, 12)) {
    const result = playWith(referee.play(setup), strategy);
    const guesses = [...review(recordOfLoggedGame(JSON.parse(result.log)))]
      .filter(({ risk }) => risk > 0);
    const lines = result.positions.split("\n").filter(Boolean).map((line) =>
      JSON.parse(line)
    );
    assertEquals(
      lines.map((
        { game, survived, best: [row, col] },
      ) => [game, survived, 6 * row + col]),
      guesses.map(({ isFatal, best }) => [setup.game, !isFatal, best]),
    );
    lines.forEach(({ cost }, i) =>
      assertAlmostEquals(cost, guesses[i].cost, 1e-9)
    );
    assertAlmostEquals(
      result.cost,
      lines.reduce((sum, { cost }) => sum + cost, 0),
      1e-9,
    );
    total += result.cost;
  }
  assert(total > 1);
});

Deno.test("taking a sealed 50/50 early is not blamed", () => {
  // The two cells on the left are a 50/50, and the safe cells are on the right.
  const field = library.parseMap("1 0 0 0 1 0 0\n0 0 0 0 1 0 0\n");
  const play = (cell) =>
    playWith(
      new Referee({ review: true }).play({
        game: 0,
        first: "safe",
        field: { ...field, start: 2 },
      }),
      (view) => view.cells[5] < 0 ? [5] : [cell],
    );
  const early = play(0), blunder = play(4);
  assertEquals([early.won, early.isNeedlessLoss, early.cost, early.costliest], [
    false,
    false,
    0,
    [],
  ]);
  assertEquals([blunder.isNeedlessLoss, blunder.cost], [true, 0.5]);
});

Deno.test("the five costliest guesses are kept, and ties keep their order", () => {
  const list = [];
  keepCostliest(list, [{ cost: 0.001 }]);
  assertEquals(list, []);
  keepCostliest(
    list,
    [0.1, 0.3, 0.1, 0.2, 0.3, 0.05].map((cost, game) => ({
      cost,
      game,
      exact: true,
    })),
  );
  assertEquals(worthShowing(list).map(({ game }) => game), [1, 4, 3, 0, 2]);
});

Deno.test("an estimated cost is not shown if playing it out refutes it", () => {
  // The two cells on the left are a 50/50, and the safe cell 0,5 ends the game.
  const position = { mines: 3, board: [".102...", ".102.20"] };
  const guess = (chosen) => ({
    position,
    chosen,
    best: [0, 5],
    cost: 0.4,
    risk: 0.5,
    exact: false,
  });
  const [harmless, fatal] = [guess([0, 0]), guess([0, 4])];
  assertEquals(worthShowing([harmless, fatal]), [fatal]);
});

Deno.test("the automatic player follows the run's first rule, or its own", () => {
  const firstCell = (options) => {
    const player = library.automaticPlayer({ effort: "fast", ...options });
    const answers = [];
    library.simulate(
      { level: LEVELS.beginner, seed: 1, games: 1, first: "opening" },
      (view) => (answers.push(player(view)), answers.at(-1)),
    );
    return answers[0][0];
  };
  assertEquals([firstCell({}), firstCell({ first: "safe" })], [20, 0]);
});
