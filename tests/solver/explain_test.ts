// @ts-nocheck: tests carry no annotations
import { assert, assertEquals } from "@std/assert";
import {
  analyze,
  analyzeWithoutTotal,
  explain,
  explainWithoutTotal,
} from "../../lib/solver/mod.ts";
import { forSeeds } from "../support/boards.ts";
import { hiddenCells, layoutsOf, smallView } from "../support/positions.ts";

Deno.test("every certain cell has a reason, and the reason alone proves it", () => {
  const rules = new Set();
  forSeeds(1200, (draw) => {
    const view = smallView(draw, 12);
    const known = new Map();
    for (const { cell, isMine, rule, numbers, given } of explain(view)) {
      rules.add(rule);
      const proves = (numbers, given) =>
        layoutsOf(view, { numbers, anyTotal: true })
          .filter((mines) =>
            given.every((c) => mines.includes(c) === known.get(c))
          )
          .every((mines) => mines.includes(cell) === isMine);
      assert(given.every((other) => known.has(other)));
      if (rule === "total") assert(!proves(undefined, []));
      else assert(proves(numbers, given), `${rule} at ${cell}`);
      for (const spare of rule === "group" ? numbers : []) {
        assert(!proves(numbers.filter((number) => number !== spare), given));
      }
      known.set(cell, isMine);
    }
    const { safe, mined } = analyze(view, { effort: "fast" });
    assertEquals([...known.keys()].sort(), [...safe, ...mined].sort());
  });
  assertEquals([...rules].sort(), ["group", "number", "pair", "total"]);
});

Deno.test("with no total, the reasons cover what holds for every total", () => {
  const rules = new Set();
  forSeeds(500, (draw) => {
    const view = smallView(draw, 10), { rows, cols, cells } = view;
    const layouts = layoutsOf(view, { anyTotal: true });
    const reasons = explainWithoutTotal({ rows, cols, cells });
    for (const cell of hiddenCells(view)) {
      const seen = new Set(layouts.map((mines) => mines.includes(cell)));
      assertEquals(
        reasons.find((reason) => reason.cell === cell)?.isMine,
        seen.size === 1 ? seen.has(true) : undefined,
      );
    }
    for (const { rule } of reasons) rules.add(rule);
    const [safe, mined] = [false, true].map((isMine) =>
      reasons.filter((reason) => reason.isMine === isMine).map(({ cell }) =>
        cell
      )
    );
    assertEquals(analyzeWithoutTotal({ rows, cols, cells }), {
      safe: safe.toSorted((a, b) => a - b),
      mined: mined.toSorted((a, b) => a - b),
      best: safe[0],
      exact: true,
    });
  });
  assertEquals([...rules].sort(), ["group", "number", "pair"]);
});

Deno.test("with no total, a count that meets its limit is not called exact", () => {
  const cells = new Int8Array(49).fill(-1);
  for (const cell of [8, 10, 12, 22, 24, 26, 36, 38, 40]) cells[cell] = 2;
  const isExact = (maxSteps) =>
    analyzeWithoutTotal({ rows: 7, cols: 7, cells }, maxSteps).exact;
  assertEquals([isExact(10), isExact()], [false, true]);
});
