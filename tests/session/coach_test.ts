// @ts-nocheck: tests carry no annotations
import { assert, assertEquals } from "@std/assert";
import { analyze, CLASSIC_RULES, review } from "../../lib/mod.ts";
import { hintFor } from "../../lib/session/hint.ts";
import { fieldOf, forSeeds } from "../support/boards.ts";
import { position, smallView } from "../support/positions.ts";

function judged(field, ...moves) {
  const log = moves.map((move) => ({
    kind: "reveal",
    at: 0,
    ...typeof move === "number" ? { cell: move } : move,
  }));
  return [...review({ field, rules: CLASSIC_RULES, moves: log })];
}

Deno.test("the coach tells certain moves from needed and needless guesses", () => {
  const field = fieldOf("00", "01", "00");
  const [first, needless, certain] = judged(field, 0, 1, 4).map((
    { judgement },
  ) => judgement);
  assertEquals([first.kind, certain.kind, needless.kind], [
    "first",
    "certain",
    "needless",
  ]);
  assertEquals([needless.risk, needless.safe.cell, needless.safe.rule], [
    1 / 3,
    5,
    "total",
  ]);
  const needed = judged(fieldOf("00", "01"), 0, 3)[1].judgement;
  assertEquals([needed.kind, needed.risk, needed.bestRisk], [
    "needed",
    1 / 3,
    1 / 3,
  ]);
});

Deno.test("a chord on a guessed flag is judged as a guess", () => {
  const moves = judged(fieldOf("00", "01"), 0, { kind: "flag", cell: 3 }, {
    kind: "chord",
    cell: 0,
  });
  assertEquals(moves.map(({ index, judgement }) => [index, judgement.kind]), [[
    0,
    "first",
  ], [2, "needed"]]);
});

Deno.test("a hint is right whatever the flags say", () => {
  const kinds = new Set();
  forSeeds(500, (draw) => {
    const view = smallView(draw), hint = hintFor(view, 0);
    const { safe, best } = analyze({
      ...view,
      cells: view.cells.map((shown) => Math.max(shown, -1)),
    });
    kinds.add(hint.kind);
    assertEquals(
      hint.kind === "wrong-flag",
      safe.some((cell) => view.cells[cell] === -2),
    );
    if (safe.length > 0) assert(safe.includes(hint.proof[0].cell));
    else assertEquals(hint.cell, best);
  });
  assertEquals(kinds.size, 4);
});

Deno.test("a hint explains the mines it leans on, unless they are flagged", () => {
  const cellsOf = (row) =>
    hintFor(position(1, row), 0).proof.map(({ cell }) => cell);
  assertEquals([cellsOf("1.1."), cellsOf("1F1.")], [[3, 1], [3]]);
});
