// @ts-nocheck: tests carry no annotations
import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { hiddenView, LEVELS, neighbours } from "../../lib/board/mod.ts";
import { analyze, Solver } from "../../lib/solver/mod.ts";
import { MINE, SAFE } from "../../lib/solver/position.ts";
import { hasHiddenSwap } from "../../lib/solver/value/hidden_swap.ts";
import { forEverySeed, forSeeds } from "../support/boards.ts";
import { guessViews } from "../support/guesses.ts";
import {
  hiddenCells,
  layoutsOf,
  position,
  smallView,
} from "../support/positions.ts";
import { sharedTest, vectors } from "../support/shared.ts";

function solverOf(view, maxSteps) {
  const solver = new Solver(view, maxSteps);
  solver.load(view);
  return solver;
}

const numberOn = (view, layout, cell) =>
  neighbours(view, cell).filter((other) => layout.includes(other)).length;

/** How many layouts perfect play wins after opening some cells, by brute force. */
function winsAfter(view, layouts, opened, hidden = hiddenCells(view)) {
  const rest = hidden.filter((cell) => !opened.includes(cell));
  const groups = Map.groupBy(
    layouts.filter((layout) => opened.every((cell) => !layout.includes(cell))),
    (layout) => opened.map((cell) => numberOn(view, layout, cell)).join(),
  );
  const bestWins = (group) => {
    if (group.length === 1) return 1;
    const safe = rest.filter((cell) =>
      group.every((layout) => !layout.includes(cell))
    );
    const moves = safe.length > 0 ? [safe] : rest.map((cell) => [cell]);
    return Math.max(...moves.map((move) => winsAfter(view, group, move, rest)));
  };
  return [...groups.values()].reduce((sum, group) => sum + bestWins(group), 0);
}

sharedTest("every cell of every solved endgame has its exact chance", () => {
  for (const { mines, board, layouts, cells } of vectors("guesses")) {
    const view = position(mines, ...board);
    const all = solverOf(view).candidates(view.cells.length);
    assertEquals(all.length, cells.length);
    for (const { cell: [row, col], mined, wins } of cells) {
      const found = all.find(({ cell }) => cell === row * view.cols + col);
      assertEquals([found.exact, found.winChance], [true, wins / layouts]);
      assertAlmostEquals(found.risk, mined / layouts, 1e-9);
    }
    assertEquals(
      solverOf(view).candidates(3).slice(0, 3).map((one) => one.winChance),
      cells.map(({ wins }) => wins / layouts).sort((a, b) => b - a).slice(0, 3),
    );
  }
});

Deno.test("the chances of reveals and chords equal brute force", () => {
  let sealed = 0;
  forSeeds(300, (draw) => {
    const view = smallView(draw, 8), layouts = layoutsOf(view);
    const hidden = hiddenCells(view), solver = solverOf(view);
    const chanceOf = (cells) =>
      winsAfter(view, layouts, cells) / layouts.length;
    if (hidden.length === view.cells.length) return;
    const candidates = solver.candidates(hidden.length);
    assertEquals(candidates[0]?.cell, analyze(view).best);
    for (const { cell, winChance, exact, unavoidable } of candidates) {
      assertEquals([exact, winChance], [true, chanceOf([cell])]);
      assert(winChance <= candidates[0].winChance);
      if (unavoidable) assertEquals(winChance, candidates[0].winChance);
      sealed += unavoidable;
    }
    const chord = hidden.filter(() => draw(3) === 0);
    if (chord.length === 0 || candidates.length === 0) return;
    assertEquals(solver.compare(chord).played.winChance, chanceOf(chord));
  });
  assert(sealed > 0);
});

Deno.test("the chance of each number equals brute force", () => {
  forSeeds(100, (draw) => {
    const view = smallView(draw, 10), layouts = layoutsOf(view);
    const solver = solverOf(view);
    for (const cell of hiddenCells(view)) {
      const groups = Map.groupBy(
        layouts.filter((layout) => !layout.includes(cell)),
        (layout) => numberOn(view, layout, cell),
      );
      const outcomes = solver.outcomes(cell);
      assertEquals(outcomes.length, groups.size);
      for (const { number, chance, leavesSafeCell } of outcomes) {
        const group = groups.get(number);
        assertAlmostEquals(chance, group.length / layouts.length, 1e-9);
        const hasSafe = hiddenCells(view).some((other) =>
          other !== cell && group.every((layout) => !layout.includes(other))
        );
        assertEquals(leavesSafeCell, hasSafe || group.length === 1);
      }
    }
  });
});

Deno.test("estimates start with the player's guess, fall in order, and include a safest cell", () => {
  let estimates = 0, ties = 0, saferThanBest = 0;
  for (const view of guessViews(LEVELS.expert, 8)) {
    for (const effort of ["best", "fast"]) {
      const { best, probability } = analyze(view, { effort });
      const least = Math.min(...probability.filter((risk) => risk >= 0));
      const solver = solverOf(view), found = solver.candidates(3, { effort });
      assertEquals(found[0].cell, best);
      assert(found.some(({ risk }) => risk < least + 1e-9));
      assertEquals(
        found.length > 3,
        found.slice(0, 3).every(({ risk }) => risk > least + 1e-9),
      );
      found.forEach(({ cell, risk, winChance }, place) => {
        assertAlmostEquals(risk, probability[cell], 1e-9);
        assert(winChance > 0 && winChance <= 1 - risk + 1e-9);
        assert(
          winChance <=
            found[place < 3 ? place && place - 1 : 0].winChance + 1e-9,
        );
      });
      // A review must give a move the chance that the list gave it.
      const last = found.at(-1);
      assertEquals(solver.compare([last.cell], { effort }).played, last);
      estimates += !last.exact;
      ties += !last.exact && last.winChance === found[0].winChance;
      saferThanBest += found[0].risk > least + 1e-9;
    }
  }
  assert(estimates > 10 && ties < estimates / 2 && saferThanBest > 0);
});

Deno.test("estimated costs are closer to the exact ones than the risks alone are", () => {
  // The fast effort estimates the endgames that the best effort solves.
  let error = 0, errorOfRisk = 0, moves = 0;
  for (const view of guessViews(LEVELS.expert, 150)) {
    const solver = solverOf(view);
    solver.certainties();
    if (solver.unknownCount > 25) continue;
    const estimates = solver.candidates(25, { effort: "fast" });
    const solved = solver.candidates(25);
    if (estimates[0].exact || !solved[0].exact) continue;
    const truth = (cell) => solved.find((one) => one.cell === cell).winChance;
    const [best] = estimates;
    for (const { cell, risk, winChance } of estimates) {
      const cost = truth(best.cell) - truth(cell);
      error += Math.abs(best.winChance - winChance - cost);
      errorOfRisk += Math.abs(
        truth(best.cell) * (risk - best.risk) / (1 - best.risk) - cost,
      );
      moves++;
    }
  }
  assert(moves > 100 && error < 0.75 * errorOfRisk);
});

/** The top left corner of a board that has too many layouts to search. */
const cornerOf = (...rows) =>
  position(
    20,
    ...Array.from(
      { length: 10 },
      (_, row) => (rows[row] ?? "").padEnd(10, "."),
    ),
  );
const playedIn = (view, ...cells) => solverOf(view).compare(cells);

Deno.test("a sealed 50/50 is unavoidable and costs nothing, whatever else is open", () => {
  // Cells 0 and 10 hold one mine, and only the two mines below could tell which.
  const needed = cornerOf(".11", ".33", "..4");
  const needless = cornerOf(".11", ".32", "..3");
  assertEquals(analyze(needless).safe, [23]);
  for (const view of [needed, needless]) {
    for (const cell of [0, 10]) {
      const { played, best } = playedIn(view, cell);
      assertEquals([played.unavoidable, played.exact], [true, false]);
      assertEquals(played.winChance, best.winChance);
    }
    // Cells 3 and 13 also hold one mine, but the cells beside them may tell which.
    assertEquals(playedIn(view, 3).played.unavoidable, false);
  }
  const { played, best } = playedIn(needed, 99);
  assert(played.winChance > 0.8 * best.winChance);
});

Deno.test("a 50/50 may be sealed although its numbers touch other cells", () => {
  // Cells 0 and 10 hold one mine. Cells 2 and 12 hold the other mine of the 2.
  const needed = cornerOf(".2.11", ".5.33");
  const needless = cornerOf(".2.11", ".5.32");
  for (const view of [needed, needless]) {
    const { played, best } = playedIn(view, 0);
    assertEquals([played.unavoidable, played.exact], [true, false]);
    assertEquals(played.winChance, best.winChance);
    assert(best.winChance <= 0.5);
    assertEquals(playedIn(view, 2).played.unavoidable, false);
  }
});

Deno.test("a cell that is safe or in a sealed 50/50 costs nothing beside a safe cell", () => {
  // Cells 0, 10, 2 and 12 hold one mine. No number can tell 0 from 10.
  const view = cornerOf(".1", ".4", ...Array(7).fill(""), ".........0");
  const { played, best } = playedIn(view, 0);
  assertEquals([best.risk, played.exact, played.unavoidable], [
    0,
    false,
    false,
  ]);
  assertAlmostEquals(played.risk, 0.25, 1e-9);
  assertAlmostEquals(played.winChance, best.winChance, 1e-9);
  assert(playedIn(view, 2).played.winChance < 0.9 * best.winChance);
});

Deno.test("perfect play cannot win back the risk of a hidden swap", () => {
  let swaps = 0;
  forEverySeed(300, (draw) => {
    const view = smallView(draw, 8), layouts = layoutsOf(view);
    const hidden = hiddenCells(view), size = { ...view, state: [] };
    for (const cell of hidden) {
      const mined = layouts.filter((layout) => layout.includes(cell));
      if (mined.length === 0) continue;
      const ifMine = new Map(hidden.flatMap((other) => {
        const count = mined.filter((layout) => layout.includes(other)).length;
        return count % mined.length ? [] : [[other, count ? MINE : SAFE]];
      }));
      if (!hasHiddenSwap(size, cell, ifMine)) continue;
      const wins = hidden.map((first) => winsAfter(view, layouts, [first]));
      assert(Math.max(...wins) <= layouts.length - mined.length);
      swaps += 2 * mined.length < layouts.length;
    }
  });
  assert(swaps > 10, `${swaps}`);
});

Deno.test("no safe cell can change the risk of an unavoidable guess", () => {
  let checked = 0;
  forEverySeed(600, (draw) => {
    const view = smallView(draw, 8), layouts = layoutsOf(view);
    const { safe, candidates } = analyze(view, { candidates: 8 });
    const groups = Map.groupBy(
      layouts,
      (layout) => safe.map((cell) => numberOn(view, layout, cell)).join(),
    );
    for (const { cell, risk } of candidates.filter((one) => one.unavoidable)) {
      for (const group of groups.values()) {
        const mined = group.filter((layout) => layout.includes(cell));
        assertAlmostEquals(mined.length / group.length, risk, 1e-9);
      }
      checked += safe.length > 0;
    }
  });
  assert(checked > 10);
});

Deno.test("a 50/50 is not unavoidable while a safe cell can settle it", () => {
  // Cell 6 is safe, and touches cell 3 but not cell 0.
  const open = position(2, ".10", ".21", "..1", "111");
  assertEquals(analyze(open).safe, [6]);
  assertEquals(playedIn(open, 0).played.unavoidable, false);
});

Deno.test("a cell that no other cell can tell from its twin is unavoidable", () => {
  let twins = 0;
  forEverySeed(400, (draw) => {
    const view = smallView(draw, 8), layouts = layoutsOf(view);
    const solver = solverOf(view), hidden = hiddenCells(view);
    if (hidden.length === view.cells.length) return;
    const has = (layout, cell) => layout.includes(cell);
    const candidates = solver.candidates(hidden.length);
    for (const { cell, winChance, unavoidable } of candidates) {
      const hasTwin = hidden.some((twin) =>
        layouts.every((layout) =>
          has(layout, cell) !== has(layout, twin) &&
          view.cells.every((_, other) =>
            other === cell || other === twin ||
            layouts.every((any) => has(any, other)) ||
            neighbours(view, other).includes(cell) ===
              neighbours(view, other).includes(twin)
          )
        )
      );
      if (!hasTwin) continue;
      assertEquals([unavoidable, winChance], [true, candidates[0].winChance]);
      twins++;
    }
  });
  assert(twins > 10);
});

Deno.test("the first move has no risk, and its chance follows the rule", () => {
  const view = hiddenView(LEVELS.expert);
  const [safe, opening] = ["safe", "opening"].map((first) =>
    solverOf(view).candidates(6, { first })
  );
  assertEquals(safe.slice(0, 4).map(({ cell }) => cell), [0, 29, 450, 479]);
  assertEquals(opening[0].cell, analyze(view, { first: "opening" }).best);
  for (const { risk, exact, unavoidable } of [...safe, ...opening]) {
    assertEquals([risk, exact, unavoidable], [0, false, false]);
  }
  // These are the measured win rates.
  assertAlmostEquals(safe[0].winChance, 0.41, 0.03);
  assertAlmostEquals(opening[0].winChance, 0.54, 0.03);
});

Deno.test("the first moves of a small board equal brute force", () => {
  const view = hiddenView({ rows: 2, cols: 4, mines: 2 });
  const candidates = solverOf(view).candidates(8);
  assertEquals(candidates.length, 8);
  for (const { cell, winChance, exact } of candidates) {
    const layouts = layoutsOf(view).filter((layout) => !layout.includes(cell));
    const wins = winsAfter(view, layouts, [cell]);
    assertEquals([exact, winChance], [true, wins / layouts.length]);
  }
});

Deno.test("a position that is too tangled to count still gets estimates", () => {
  forEverySeed(10, (draw) => {
    const view = smallView(draw), solver = solverOf(view, 1);
    for (const { winChance } of solver.candidates(3)) {
      assert(winChance >= 0 && winChance <= 1);
    }
    if (!solver.isExact()) {
      assertEquals(solver.outcomes(hiddenCells(view)[0]), undefined);
    }
  });
});

Deno.test("on a very dense board, a guess that could be safe keeps some chance", () => {
  const view = hiddenView({ rows: 9, cols: 9, mines: 70 });
  view.cells[0] = 1;
  assert(solverOf(view).candidates(3).every(({ winChance }) => winChance > 0));
});

Deno.test("a guess far from every number costs no more than its share of risk", () => {
  for (const view of guessViews(LEVELS.expert, 6)) {
    const solver = solverOf(view), cell = 8 * 30 + 15;
    if (solver.decide(cell) !== "unknown" || solver.touchesNumber(cell)) {
      continue;
    }
    const { played, best } = solver.compare([cell]);
    assert(played.winChance >= 0.97 * best.winChance * (1 - played.risk));
  }
});

Deno.test("a larger board of the same density is less likely to be won", () => {
  const chanceOn = (side) =>
    solverOf(hiddenView({ rows: side, cols: side, mines: side * side * 0.18 }))
      .candidates(1, { first: "opening" })[0].winChance;
  // The fast player won 54% and 24% of such games.
  assertAlmostEquals(chanceOn(50), 0.54, 0.06);
  assertAlmostEquals(chanceOn(100), 0.24, 0.06);
});
