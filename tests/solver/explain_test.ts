// @ts-nocheck: tests carry no annotations
import { assert, assertEquals } from "@std/assert";
import { analyze, explain, explainWithoutTotal } from "../../lib/solver/mod.ts";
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
  });
  assertEquals([...rules].sort(), ["group", "number", "pair"]);
});
