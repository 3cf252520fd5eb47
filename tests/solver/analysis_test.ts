// @ts-nocheck: tests carry no annotations
import {
  assert,
  assertAlmostEquals,
  assertEquals,
  assertThrows,
} from "@std/assert";
import { InputError } from "../../lib/board/errors.ts";
import { HIDDEN, hiddenView } from "../../lib/board/view.ts";
import { LEVELS } from "../../lib/board/levels.ts";
import {
  makePosition,
  parsePosition,
} from "../../lib/formats/position_json.ts";
import { generateMinefield, placeMines } from "../../lib/generate/place.ts";
import { analyze, analyzer, ImpossiblePosition } from "../../lib/solver/mod.ts";
import { forEverySeed, forSeeds, randomField } from "../support/boards.ts";
import {
  hiddenCells,
  latticeView,
  layoutsOf,
  position,
  scatteredView,
  smallView,
} from "../support/positions.ts";
import { sharedTest, vectors } from "../support/shared.ts";

const FAST = { effort: "fast" };

function assertSound({ safe, mined, probability }, truth) {
  assert(
    safe.every((cell) => !truth[cell]) && mined.every((cell) => truth[cell]),
  );
  assert(probability.every((p) => !(p < 0 || p > 1)));
}

sharedTest("probabilities agree with the reference positions", () => {
  for (const { probability, ...given } of vectors("positions")) {
    const analysis = analyze(parsePosition(given));
    assert(analysis.exact);
    probability.flat().forEach((expected, cell) => {
      if (expected === null) assertEquals(analysis.probability[cell], NaN);
      else assertAlmostEquals(analysis.probability[cell], expected, 1e-8);
    });
  }
});

Deno.test("analysis agrees with brute force, on damaged positions too", () => {
  let impossible = 0;
  forSeeds(2500, (draw) => {
    let view = smallView(draw);
    if (draw(4) === 0) view.cells[draw(view.cells.length)] = draw(5);
    if (draw(4) === 0) view = { ...view, mines: draw(8) };
    const layouts = layoutsOf(view);
    if (layouts.length === 0) {
      impossible++;
      return assertThrows(
        () => analyze(view),
        ImpossiblePosition,
        "impossible",
      );
    }
    const effort = draw(2) ? "fast" : "best";
    const { safe, mined, probability, best, exact } = analyze(view, { effort });
    const hidden = hiddenCells(view);
    const share = (cell) =>
      layouts.filter((mines) => mines.includes(cell)).length / layouts.length;
    assert(exact);
    assertEquals(safe, hidden.filter((cell) => share(cell) === 0));
    assertEquals(mined, hidden.filter((cell) => share(cell) === 1));
    for (const cell of hidden) {
      assertAlmostEquals(probability[cell], share(cell), 1e-12);
    }
    assertEquals(best === undefined, mined.length === hidden.length);
    if (safe.length > 0) assert(safe.includes(best));
    else if (best !== undefined) {
      assert(hidden.includes(best) && share(best) < 1);
    }
  });
  assert(impossible > 200);
});

Deno.test("an impossible position names a cell where it can", () => {
  const fails = (view, cause) =>
    assertThrows(() => analyze(view), ImpossiblePosition, cause);
  fails(position(3, "...", "..4"), "number at 1,2");
  fails(position(3, "1.", ".."), "mine total");
  assertThrows(
    () => analyze({ ...position(1, "1."), mines: 0.5 }),
    InputError,
    "0.5",
  );
});

Deno.test("counts past the range of a double match exact integer arithmetic", () => {
  const choose = (n, k) => k === 0n ? 1n : choose(n - 1n, k - 1n) * n / k;
  const view = hiddenView({ rows: 100, cols: 100, mines: 2000 });
  // Two 1s on the top edge share 2 cells, and have 3 each to themselves.
  view.cells[10] = view.cells[12] = 1;
  const outside = 10_000n - 2n - 8n;
  const [shared, apart] = [
    2n * choose(outside, 1999n),
    9n * choose(outside, 1998n),
  ];
  const expected = Number(shared * 10n ** 15n / (shared + apart)) / 1e15 / 2;
  assertAlmostEquals(analyze(view, FAST).probability[11], expected, 1e-10);
});

Deno.test("on large boards the probabilities add up to the total", () => {
  forSeeds(6, (draw) => {
    const field = placeMines(
      { rows: 70, cols: 70, mines: 500 + draw(1500) },
      draw,
    );
    const view = scatteredView(field, draw, 1);
    const analysis = analyze(view, FAST);
    assert(analysis.exact);
    assertSound(analysis, field.mined);
    const sum = hiddenCells(view).reduce(
      (sum, cell) => sum + analysis.probability[cell],
      0,
    );
    assertAlmostEquals(sum, view.mines, 1e-6);
  });
});

Deno.test("a total that forces the least likely layout is still seen exactly", () => {
  // 400 pairs of 1s, and only enough mines for each pair to share one.
  const board = Array.from(
    { length: 80 },
    (_, row) => (row % 4 === 1 ? ".1.1.." : "......").repeat(20),
  );
  const { safe, mined, probability, exact } = analyze(
    position(400, ...board),
    FAST,
  );
  assertEquals([exact, safe.length, mined.length], [
    true,
    9600 - 800 - 1200,
    0,
  ]);
  assertAlmostEquals(probability[2], 1 / 3, 1e-9);
});

Deno.test("under a work limit, what is called certain is still right", () => {
  let inexact = 0;
  forEverySeed(300, (draw, seed) => {
    const field = randomField(draw, seed % 10 === 0 ? 70 : 14);
    const view = scatteredView(field, draw, 2);
    const limited = analyze(view, { maxSteps: 1 + draw(400) });
    if (!limited.exact) inexact++;
    assertSound(limited, field.mined);
    assert(hiddenCells(view).every((cell) => limited.probability[cell] >= 0));
    if (limited.best !== undefined) assert(view.cells[limited.best] < 0);
  });
  assert(inexact > 30);
});

Deno.test("a lattice of numbers comes back inexact instead of hanging", () => {
  const { view, mined } = latticeView(
    generateMinefield({ rows: 60, cols: 60, mines: 1300 }, 1n),
  );
  const analysis = analyze(view);
  assertEquals([analysis.exact, view.cells[analysis.best]], [false, HIDDEN]);
  assertSound(analysis, mined);
});

Deno.test("the first move suits what it is promised", () => {
  const view = hiddenView(LEVELS.expert);
  assertEquals(analyze(view).best, 0);
  assertEquals(analyze(view, { first: "opening" }).best, 3 * 30 + 3);
});

Deno.test("a position survives the trip through its JSON", () => {
  forSeeds(100, (draw) => {
    const view = smallView(draw);
    assertEquals(parsePosition(makePosition(view)), view);
  });
});

Deno.test("an analysis does not depend on the calls before it", () => {
  const view = position(3, "1...", "....", "..2.", "....");
  const fresh = (options) => analyzer(options)(view);
  for (const options of [{}, { maxSteps: 1 }, { candidates: 3 }, {}]) {
    assertEquals(analyze(view, options), fresh(options));
    assertThrows(
      () => analyze(position(1, "3...", "....", "....", "....")),
      ImpossiblePosition,
    );
    analyze(position(5, ".2..", "....", "....", "...1"), options);
    assertEquals(analyze(view, options), fresh(options));
  }
});
