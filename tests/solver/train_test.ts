// @ts-nocheck: tests carry no annotations
import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { quickDraw } from "../../lib/generate/rng.ts";
import { Network } from "../../lib/solver/guess/network.ts";
import { LeastSquares } from "../../lib/solver/train/fit_terms.ts";
import { STAGES } from "../../lib/solver/train/mod.ts";
import {
  AdamOptimiser,
  blankWeights,
  weightsOf,
} from "../../lib/solver/train/optimiser.ts";
import { rollOut } from "../../lib/solver/train/rollout.ts";
import { exactChanceOf, forGuesses } from "../support/guesses.ts";
import { permittedTest } from "../support/permissions.ts";

Deno.test("a network learns what no weighted sum can, and survives being stored", () => {
  const draw = quickDraw(1n), names = ["a", "b"];
  const network = new Network(names, blankWeights(names, [10, 5, 1], draw));
  const optimiser = new AdamOptimiser(network);
  const error = (network, a, b) => {
    network.input.set([a, b]);
    network.run();
    return network.output[0] - (a ^ b);
  };
  for (let step = 1; step <= 4000; step++) {
    optimiser.add([error(network, draw(2), draw(2))]);
    if (step % 8 === 0) optimiser.step(0.01);
  }
  const stored = new Network(names, weightsOf(network));
  for (const [a, b] of [[0, 0], [0, 1], [1, 0], [1, 1]]) {
    assertAlmostEquals(error(stored, a, b), 0, 0.05);
  }
});

Deno.test("least squares finds the weights behind exact observations", () => {
  const draw = quickDraw(1n), fit = new LeastSquares(2);
  for (let i = 0; i < 50; i++) {
    const [a, b] = [draw(9), draw(9)];
    fit.add([a, b, 2 * a - 3 * b]);
  }
  fit.solve([0, 0]).forEach((weight, i) =>
    assertAlmostEquals(weight, [2, -3][i], 1e-4)
  );
});

Deno.test("rollouts average to a guess's chance of winning", () => {
  const draw = quickDraw(2n);
  let compared = 0, bias = 0;
  forGuesses({ rows: 6, cols: 6, mines: 8 }, 150, (solver) => {
    if (solver.counter.logLayouts < 4 || solver.counter.logLayouts > 5.5) {
      return;
    }
    const cells = solver.best.candidates().slice(0, 3).map(({ cell }) => cell);
    const rows = rollOut(solver, cells, 60, draw);
    cells.forEach((cell, i) => {
      const error = rows.reduce((sum, row) => sum + row[i], 0) / rows.length -
        exactChanceOf(solver, cell);
      assertAlmostEquals(error, 0, 0.12);
      bias += error;
      compared++;
    });
  });
  assert(compared > 25);
  assertAlmostEquals(bias / compared, 0, 0.015);
});

permittedTest(
  "every stage of training writes files like the ones in use",
  async () => {
    const amounts = {
      blank: 0,
      outlook: 50,
      instinct: 10,
      blends: 4,
      book: 2000,
      small: 11,
    };
    const shapeOf = (value) =>
      typeof value === "number"
        ? Number.isFinite(value)
        : Object.entries(value).map(([key, item]) => [key, shapeOf(item)]);
    for (const [stage, run] of Object.entries(STAGES)) {
      for (
        const [name, text] of Object.entries(run(amounts[stage], quickDraw(1n)))
      ) {
        const script = text.replace(/^import.*/m, "").replace(/: \w+ =/g, " =");
        const written = await import(
          `data:text/javascript,${encodeURIComponent(script)}`
        );
        if (stage === "book") {
          assertEquals(Object.keys(written.BOOK), [
            "0,0=1",
          ]);
        }
        if (name.endsWith("book.ts")) continue;
        const inUse = await import(`../../lib/solver/guess/learned/${name}`);
        assertEquals(shapeOf(written), shapeOf(inUse));
      }
    }
  },
);
