// @ts-nocheck: tests carry no annotations
import {
  assert,
  assertAlmostEquals,
  assertEquals,
  assertThrows,
} from "@std/assert";
import { InputError } from "../../lib/board/errors.ts";
import { LEVELS } from "../../lib/board/levels.ts";
import { hintAt } from "../../lib/board/minefield.ts";
import { hiddenView } from "../../lib/board/view.ts";
import { generateMinefield, placeMines } from "../../lib/generate/place.ts";
import { quickDraw } from "../../lib/generate/rng.ts";
import { analyze, ImpossiblePosition, Solver } from "../../lib/solver/mod.ts";
import { forEverySeed, forSeeds, randomField } from "../support/boards.ts";
import {
  hiddenCells,
  latticeView,
  layoutsOf,
  position,
  scatteredView,
  smallView,
} from "../support/positions.ts";

function solverOf(view, maxSteps) {
  const solver = new Solver(view, maxSteps);
  solver.load(view);
  return solver;
}

const minesOf = (layout) => [...layout.keys()].filter((cell) => layout[cell]);
const someOf = (view, draw, count) =>
  Array.from({ length: count }, () => draw(view.cells.length));

Deno.test("a solver that follows a game answers as a fresh one, in any order", () => {
  forSeeds(60, (draw, seed) => {
    const field = randomField(draw, 9), view = hiddenView(field);
    const solver = new Solver(field);
    for (const cell of someOf(view, draw, 12)) {
      if (field.mined[cell]) continue;
      view.cells[cell] = hintAt(field, cell);
      if (draw(2)) solver.open(cell, view.cells[cell]);
      else solver.follow(view);
      const { safe, mined, probability } = analyze(view, { effort: "fast" });
      const asked = draw(view.cells.length);
      const sampleOf = (solver) => solver.sample(quickDraw(BigInt(seed)));
      const questions = [
        () => assertEquals(solver.certainties(), { safe, mined }),
        () => assertEquals(solver.deduce().length > 0, safe.length > 0),
        () =>
          assertEquals(solver.decide(asked) === "safe", safe.includes(asked)),
        () =>
          assertAlmostEquals(
            solver.probability(asked),
            probability[asked] || 0,
            1e-12,
          ),
        () => assertEquals(sampleOf(solver), sampleOf(solverOf(view))),
        () => solver.chanceAllSafe(someOf(view, draw, 2)),
        () =>
          safe.length > 0
            ? assert(safe.includes(solver.guess()))
            : assertEquals(solver.guess(), solverOf(view).guess()),
      ];
      for (let i = draw(4); i > 0; i--) questions[draw(questions.length)]();
    }
  });
});

Deno.test("an impossible position stays an error until another is given", () => {
  const solver = solverOf(position(1, "1.", "..", ".."));
  solver.open(1, 2);
  for (const ask of ["deduce", "certainties", "probabilities", "guess"]) {
    assertThrows(() => solver[ask](), ImpossiblePosition);
  }
  solver.follow(position(1, "1.", "..", ".."));
  assertEquals(solver.certainties().safe, [4, 5]);
  assertThrows(() => solver.open(0, 2), ImpossiblePosition, "0,0");
  assertThrows(() => solver.follow(position(1, "1.")), InputError, "3x2");
});

Deno.test("the chance that cells are all safe agrees with brute force", () => {
  forSeeds(300, (draw) => {
    const view = smallView(draw, 10), cells = someOf(view, draw, draw(5));
    const layouts = layoutsOf(view);
    const safe = layouts.filter((mines) =>
      !cells.some((c) => mines.includes(c))
    );
    const chance = solverOf(view).chanceAllSafe(cells);
    assertAlmostEquals(chance, safe.length / layouts.length, 1e-12);
    assertEquals(chance === 0, safe.length === 0);
    assertEquals(chance === 1, safe.length === layouts.length);
  });
});

Deno.test("samples are the layouts that meet the conditions, equally often", () => {
  let chiSquare = 0, freedom = 0, refused = 0;
  forEverySeed(150, (draw) => {
    const view = smallView(draw, 10), solver = solverOf(view);
    const hidden = hiddenCells(view);
    const safe = someOf(view, draw, draw(3));
    const mined = draw(3) ? [] : [hidden[draw(hidden.length)]];
    const counts = new Map(
      layoutsOf(view).filter((mines) =>
        !safe.some((cell) => mines.includes(cell)) &&
        mined.every((cell) => mines.includes(cell))
      ).map((mines) => [`${mines}`, 0]),
    );
    if (counts.size === 0) {
      refused++;
      return assertEquals(solver.sample(draw, { safe, mined }), undefined);
    }
    for (let i = 0; i < 20 * counts.size; i++) {
      const key = `${minesOf(solver.sample(draw, { safe, mined }))}`;
      assert(counts.has(key));
      counts.set(key, counts.get(key) + 1);
    }
    for (const count of counts.values()) chiSquare += (count - 20) ** 2 / 20;
    freedom += counts.size - 1;
  });
  assert(refused > 10 && freedom > 200);
  assertAlmostEquals(chiSquare, freedom, 4 * Math.sqrt(2 * freedom));
});

Deno.test("on large boards, samples fit and follow the probabilities", () => {
  for (const level of [LEVELS.expert, { rows: 36, cols: 36, mines: 300 }]) {
    const draw = quickDraw(1n), samples = 150;
    const view = scatteredView(placeMines(level, draw), draw, 1);
    const solver = solverOf(view), seen = new Float64Array(view.cells.length);
    for (let i = 0; i < samples; i++) {
      const mined = solver.sample(draw), mines = minesOf(mined);
      assertEquals(mines.length, level.mines);
      assert(
        view.cells.every((shown, cell) =>
          shown < 0 ||
          (!mined[cell] && hintAt({ ...level, mined }, cell) === shown)
        ),
      );
      for (const cell of mines) seen[cell]++;
    }
    solver.probabilities().forEach((risk, cell) => {
      const deviation = Math.sqrt(samples * risk * (1 - risk));
      assert(!(Math.abs(seen[cell] - samples * risk) > 4.5 * deviation + 1));
    });
  }
});

Deno.test("past the work limit a sample is refused, never skewed", () => {
  const field = generateMinefield({ rows: 14, cols: 14, mines: 70 }, 1n);
  const solver = solverOf(latticeView(field).view, 50);
  assert(!solver.isExact());
  assertThrows(() => solver.sample(quickDraw(1n)), InputError, "too complex");
});
