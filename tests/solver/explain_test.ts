// @ts-nocheck: tests carry no annotations
import { assert, assertEquals } from "@std/assert";
import { cellName } from "../../lib/board/grid.ts";
import { analyze } from "../../lib/solver/analysis.ts";
import { explain } from "../../lib/solver/explain.ts";
import { reasonText } from "../../lib/ui/wording.ts";
import { forSeeds } from "../support/boards.ts";
import { layoutsOf, position, smallView } from "../support/positions.ts";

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

Deno.test("reasons read as sentences", () => {
  const say = (view) =>
    explain(view).map((reason) =>
      reasonText(view, reason, (cell) => cellName(view, cell))
    );
  assertEquals(
    say(position(1, "1.", "..", ".."))[0],
    "2,0 is safe: otherwise the mines cannot add up to 1.",
  );
  assertEquals(say(position(1, "1.1.")), [
    "0,1 is a mine: the 1 at 0,0 has no other room for its mines.",
    "0,3 is safe: the 1 at 0,2 has all its mines (with 0,1 already settled).",
  ]);
});
