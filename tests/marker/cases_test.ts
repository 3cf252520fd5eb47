// @ts-nocheck: tests carry no annotations
import { assertEquals } from "@std/assert";
import { hintAt } from "../../lib/board/mod.ts";
import { CASES } from "../../lib/marker/judge/game/cases.ts";

const OFFSETS = [-11, -10, -9, -1, 1, 9, 10, 11];
const side = (index, last) =>
  index === 0 ? "first" : index === last ? "last" : "middle";
const partOf = (cell) =>
  `${side(Math.floor(cell / 10), 8)} row, ${side(cell % 10, 9)} column`;
const isNeighbour = (cell, other) =>
  other >= 0 && other < 90 && Math.abs(cell % 10 - other % 10) <= 1;

const opened = CASES.filter(({ check }) => check === "hints").flatMap((
  { field, steps },
) =>
  steps.filter(({ kind }) => kind === "reveal").map(({ cell }) => ({
    field,
    cell,
  }))
);

Deno.test("the hint cases open numbers only, so they need no cascade", () => {
  assertEquals(
    opened.filter(({ field, cell }) => hintAt(field, cell) === 0),
    [],
  );
});

Deno.test("the hint cases show one wrong neighbour at any corner or edge", () => {
  const parts = Map.groupBy(opened, ({ cell }) => partOf(cell));
  assertEquals(parts.size, 9);
  const unseen = [];
  for (const [part, cells] of parts) {
    const [{ cell: example }] = cells;
    const offsets = OFFSETS.filter((by) => isNeighbour(example, example + by));
    // The cell itself is safe, so offset 0 stands for a neighbour that is left out.
    for (const right of offsets) {
      for (const wrong of [0, ...offsets.filter((by) => by < right)]) {
        const isSeen = cells.some(({ field: { mined }, cell }) =>
          mined[cell + right] !== mined[cell + wrong]
        );
        if (!isSeen) unseen.push(`${part}: ${wrong} for ${right}`);
      }
    }
  }
  assertEquals(unseen, []);
});
