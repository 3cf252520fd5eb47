// @ts-nocheck: tests carry no annotations
import { assert, assertEquals } from "@std/assert";
import { neighbours } from "../../lib/board/grid.ts";
import { explainPatterns } from "../../lib/coach/patterns/explain.ts";
import { proofOf } from "../../lib/coach/cell_proof.ts";
import { analyze } from "../../lib/mod.ts";
import { forSeeds } from "../support/boards.ts";
import {
  hiddenCells,
  layoutsOf,
  position,
  smallView,
} from "../support/positions.ts";
import { sharedTest, vectors } from "../support/shared.ts";

/** A board in its four turns, and each of those mirrored. */
function* symmetries(board) {
  for (let turn = 0; turn < 4; turn++) {
    board = [...board[0]].map((_, col) =>
      board.map((row) => row[col]).reverse().join("")
    );
    yield board;
    yield board.toReversed();
  }
}

const wayIn = (view) => {
  const steps = explainPatterns(view);
  return steps.find(({ pattern }) => pattern !== "basic") ?? steps[0];
};

function familyOf(name) {
  const families = [
    [/^B\d/, "basic"],
    [/^H\d/, "hole"],
    [/^T\d/, "triangle"],
    [/corner|>/, "corner"],
    [/chain|T-/, "chain"],
    [/count|combin/, "count"],
  ];
  return families.find(([form]) => form.test(name))?.[1] ??
    name.replace(/[RC+]/g, "");
}

sharedTest("every named pattern is found in every turn and mirror", () => {
  for (const { pattern: name, mines, board } of vectors("patterns")) {
    for (const turned of symmetries(board)) {
      const view = position(mines, ...turned),
        { pattern, variant } = wayIn(view);
      // In this position three numbers make a start, which is easier than the T.
      const isEasier = name === "T-pattern" && variant === "1-3-1 corner";
      if (isEasier) continue;
      assertEquals(pattern, familyOf(name), name);
      if (!["basic", "chain"].includes(pattern)) assertEquals(variant, name);
    }
  }
});

Deno.test("a whole line is one reason, reduced or not, and in any turn", () => {
  const lines = [
    ["1-2-1", 2, 3, position(4, ".......", ".......", "..121..")],
    ["1-2-2-1", 2, 4, position(4, "........", "........", "..1221..")],
  ];
  for (const [name, mined, numbers, view] of lines) {
    const [step] = explainPatterns(view);
    assertEquals([step.variant, step.mined.length, step.numbers.length], [
      name,
      mined,
      numbers,
    ]);
  }
  for (
    const board of symmetries([".......", ".22122.", "11001..", "00001.."])
  ) {
    assertEquals(wayIn(position(6, ...board)).variant, "1-2-1R");
  }
});

Deno.test("every reason is a valid proof, and together they cover every certain cell", () => {
  const seen = new Set();
  forSeeds(700, (draw) => {
    const view = smallView(draw, 11), known = new Map();
    for (
      const { pattern, numbers, safe, mined, given } of explainPatterns(view)
    ) {
      seen.add(pattern);
      const isCount = pattern === "count";
      const around = numbers.flatMap((number) => neighbours(view, number));
      assertEquals(
        given,
        hiddenCells(view).filter((c) =>
          known.has(c) && (isCount || around.includes(c))
        ),
      );
      const layouts = layoutsOf(view, { numbers, anyTotal: !isCount }).filter((
        layout,
      ) =>
        (isCount ? [...known.keys()] : given)
          .every((cell) => layout.includes(cell) === known.get(cell))
      );
      assert(safe.length + mined.length > 0);
      for (const cell of [...safe, ...mined]) {
        assert(!known.has(cell), "settled twice");
        known.set(cell, mined.includes(cell));
        assert(
          layouts.every((layout) => layout.includes(cell) === known.get(cell)),
          pattern,
        );
      }
    }
    const certain = analyze(view, { effort: "fast" });
    const settled = (isMine) =>
      hiddenCells(view).filter((cell) => known.get(cell) === isMine);
    assertEquals([settled(false), settled(true)], [
      certain.safe,
      certain.mined,
    ]);
  });
  assert(seen.size >= 7, `${[...seen]}`);
});

Deno.test("a cell has a proof exactly when it is certain", () => {
  forSeeds(100, (draw) => {
    const view = smallView(draw),
      { safe, mined } = analyze(view, { effort: "fast" });
    for (const cell of hiddenCells(view)) {
      const last = proofOf(view, cell)?.steps.at(-1);
      assertEquals(
        [
          last?.safe.includes(cell) ?? false,
          last?.mined.includes(cell) ?? false,
        ],
        [safe.includes(cell), mined.includes(cell)],
      );
    }
  });
});
