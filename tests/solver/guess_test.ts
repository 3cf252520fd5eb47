// @ts-nocheck: tests carry no annotations
import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { automaticPlayer } from "../../lib/autoplay/player.ts";
import { simulate } from "../../lib/autoplay/simulate.ts";
import { cellAt } from "../../lib/board/grid.ts";
import { LEVELS } from "../../lib/board/levels.ts";
import { hiddenView } from "../../lib/board/view.ts";
import { quickDraw } from "../../lib/generate/rng.ts";
import { ENDGAME, MAX_STEPS } from "../../lib/solver/guess/best.ts";
import { BookPosition } from "../../lib/solver/guess/book.ts";
import { FiftyFifties } from "../../lib/solver/guess/fifty_fifties.ts";
import { safestCell } from "../../lib/solver/guess/heuristics.ts";
import { BOOK } from "../../lib/solver/guess/learned/book.ts";
import { SHALLOW_CUTOFF } from "../../lib/solver/guess/lookahead.ts";
import { WIDEST } from "../../lib/solver/guess/shortlist.ts";
import { TERM, TERMS } from "../../lib/solver/guess/terms.ts";
import { analyze, Solver } from "../../lib/solver/mod.ts";
import { Position } from "../../lib/solver/position.ts";
import { TrainingSolver } from "../../lib/solver/train/training_solver.ts";
import { forSeeds } from "../support/boards.ts";
import { exactChanceOf, forGuesses, solverOf } from "../support/guesses.ts";
import { position } from "../support/positions.ts";

Deno.test("each way to guess loses less to perfect play than the cheaper one", () => {
  const lost = { safest: 0, policy: 0, lookahead: 0 };
  const level = { rows: 7, cols: 7, mines: 11 };
  forGuesses(level, 900, (solver) => {
    const { position, counter, fast, best } = solver;
    if (counter.logLayouts < 4 || counter.logLayouts > 6) return;
    const perfect = fast.exact.solveBoard(ENDGAME).winChance;
    const choices = {
      safest: safestCell(position, counter),
      policy: fast.byPolicy(),
      lookahead: best.byLookahead(),
    };
    for (const [name, cell] of Object.entries(choices)) {
      lost[name] += perfect - exactChanceOf(solver, cell);
    }
  });
  assert(lost.policy < 0.85 * lost.safest, JSON.stringify(lost));
  assert(lost.lookahead < 0.7 * lost.policy, JSON.stringify(lost));
});

Deno.test("past the endgame's reach, best finds guesses that fast misses", () => {
  const views = [
    position(
      12,
      "01.2.10",
      "12.3220",
      "..33.10",
      "....210",
      "...3321",
      ".......",
      ".......",
    ),
    position(
      12,
      "1111...",
      "2.33.3.",
      "2.4....",
      "12.....",
      "12.....",
      "..2....",
      "111...1",
    ),
    position(
      12,
      "0001.10",
      "1111.21",
      "1.113.2",
      "2221..3",
      "..3....",
      ".......",
      ".......",
    ),
  ];
  for (const view of views) {
    const solver = solverOf(view);
    const [best, fast] = ["best", "fast"].map((effort) =>
      analyze(view, { effort })
    );
    assertEquals(best.winChance, undefined);
    assert(
      exactChanceOf(solver, best.best) >
        exactChanceOf(solver, fast.best) + 0.03,
    );
  }
});

Deno.test("a shallow search keeps all the chance of survival, and a deep one loses only the risk of later guesses", () => {
  let deeper = 0;
  forGuesses(LEVELS.expert, 8, ({ position, counter, best }) => {
    const { lookahead } = best, [candidate] = best.candidates();
    if (!candidate) return;
    const safety = 1 - counter.probabilityOf(candidate.cell);
    const before = structuredClone([position.state, position.need]);
    lookahead.begin(MAX_STEPS);
    lookahead.explore(candidate, SHALLOW_CUTOFF);
    assertAlmostEquals(lookahead.terms[TERM.survival], safety, 1e-9);
    lookahead.explore(candidate, 0.01);
    assert(lookahead.terms[TERM.survival] < safety + 1e-9);
    if (lookahead.terms[TERM.survival] < safety - 0.01) deeper++;
    assertEquals([position.state, position.need], before);
  });
  assert(deeper > 5);
});

Deno.test("the correcting terms describe the guess, and what has changed after it", () => {
  let checked = 0;
  forGuesses(LEVELS.expert, 8, ({ position, counter, fast, best }) => {
    const { lookahead } = best, [, candidate] = best.candidates();
    if (!candidate) return;
    const term = (name) => lookahead.terms[TERMS.indexOf(name)];
    const { cell } = candidate, risk = counter.probabilityOf(cell);
    assertEquals(fast.policy.candidateAt(cell, WIDEST), candidate);
    lookahead.begin(MAX_STEPS);
    lookahead.explore(candidate, SHALLOW_CUTOFF);
    assertAlmostEquals(term("guess.risk"), 5 * Math.min(risk, 0.6) - 1, 1e-9);
    if (position.unknownCount < 100) return;
    // Every line ends with fewer unknown cells, and no corner becomes free.
    assert(term("change.fewUnknown") > 0);
    assert(term("change.freeCorners") <= 0);
    checked++;
  });
  assert(checked > 5);
});

Deno.test("the risk that a 50/50 would cost anyway is given back", () => {
  // One of 0,0 and 1,0 is a mine, and only 2,0 or 2,1 can ever tell which.
  const rest = ".".repeat(12);
  const view = position(
    20,
    ...[".11", ".33", "...", "...", "..."].map((row) => row + rest),
  );
  const { position: known, counter } = solverOf(view);
  const fiftyFifties = new FiftyFifties(known, counter),
    solver = new Solver(view);
  const [member, observer] = [cellAt(view, 0, 0), cellAt(view, 2, 0)];
  solver.load(view);
  const risk = solver.probabilities(), below = observer + 1;
  const bothMined = risk[observer] + risk[below] - 1 +
    solver.chanceAllSafe([observer, below]);
  const lost = bothMined / 2;
  assertEquals(fiftyFifties.find(MAX_STEPS), undefined);
  assert(lost > 0.02);
  const expected = (cell) => (1 - risk[cell]) * lost / (1 - lost);
  assertAlmostEquals(
    fiftyFifties.unavoidableRisk[member],
    expected(member),
    0.1 * lost,
  );
  // The observer belongs to other 50/50s as well, so its share may be larger.
  assert(fiftyFifties.unavoidableRisk[observer] >= expected(observer));
});

Deno.test("on boards unlike any it was trained on, every feature stays in bounds", () => {
  forSeeds(40, (draw) => {
    const rows = 1 + draw(12), cols = 3 + draw(60);
    const mines = 1 + draw(Math.ceil(rows * cols * 0.6));
    forGuesses({ rows, cols, mines }, 1, ({ position, valueNetwork, fast }) => {
      valueNetwork.evaluate(position.trailLength);
      fast.byPolicy();
      const features = [
        ...valueNetwork.network.input,
        ...fast.policy.network.input,
      ];
      assert(features.every((feature) => Math.abs(feature) <= 5));
      assert(valueNetwork.chances.every((chance) => chance > 0 && chance <= 1));
    }, draw);
  });
});

Deno.test("the value network forecasts about as many wins as the fast player gets", () => {
  const games = 1500,
    draw = quickDraw(1n),
    solver = new TrainingSolver(LEVELS.expert);
  let forecast = 0;
  for (let game = 0; game < games; game++) {
    solver.deal(LEVELS.expert, "safe", draw);
    solver.position.propagate();
    solver.counter.count();
    solver.valueNetwork.evaluate(0);
    forecast += solver.valueNetwork.chances.at(-1) / games;
  }
  const run = { level: LEVELS.expert, seed: 1n, games };
  const { rate } = simulate(run, automaticPlayer({ effort: "fast" }));
  assertAlmostEquals(forecast, rate, 0.04);
});

Deno.test("the book is followed in any corners, along either edge, and on a turned board", () => {
  const entries = Object.entries(BOOK), draw = quickDraw(1n);
  assert(entries.length > 50);
  const solvers = [LEVELS.expert, { rows: 30, cols: 16, mines: 99 }]
    .map((level) => [level, new Solver(level)]);
  for (const [key, [corner, ...guess]] of entries) {
    const [level, solver] = solvers[draw(2)], free = [0, 1, 2, 3];
    const corners = [...free].map(() => {
      const [place] = free.splice(draw(free.length), 1), isTurned = draw(2);
      return (...steps) => {
        const [row, col] = isTurned ? steps.reverse() : steps;
        return cellAt(
          level,
          place & 1 ? level.rows - 1 - row : row,
          place & 2 ? level.cols - 1 - col : col,
        );
      };
    });
    const view = hiddenView(level);
    key.split(" | ").forEach((numbers, i) => {
      for (const open of numbers.split(" ")) {
        const [row, col, number] = open.split(/[,=]/).map(Number);
        view.cells[corners[i](row, col)] = number;
      }
    });
    solver.load(view);
    assertEquals(solver.certainties().safe, [], key);
    // Equal corners may change places, so the two guesses are compared by the
    // positions that they lead to.
    const keyAfter = (cell) => {
      const after = new Position(level);
      after.load({ ...view, cells: view.cells.with(cell, 8) });
      return BookPosition.of(after).key;
    };
    assertEquals(keyAfter(solver.guess()), keyAfter(corners[corner](...guess)));
  }
});

Deno.test("the book knows nothing of other levels, or of cells far from a corner", () => {
  const keyOf = (level, row, col) => {
    const position = new Position(level);
    position.reset(level.mines);
    position.open(cellAt(level, row, col), 1);
    return BookPosition.of(position)?.key;
  };
  assertEquals(keyOf(LEVELS.expert, 9, 29), "0,6=1");
  assertEquals(keyOf(LEVELS.expert, 8, 29), undefined);
  assertEquals(keyOf({ ...LEVELS.expert, mines: 98 }, 0, 0), undefined);
});
