// @ts-nocheck: tests carry no annotations
import { assert, assertEquals } from "@std/assert";
import { hintFor } from "../../lib/coach/hint.ts";
import { analyze } from "../../lib/mod.ts";
import { hintRemarks } from "../../lib/ui/coach/hints.ts";
import { reportDescriber } from "../../lib/ui/reports/marked_board.ts";
import { forSeeds } from "../support/boards.ts";
import { position, smallView } from "../support/positions.ts";

Deno.test("a hint is right whatever the flags say, in at most two sentences a step", () => {
  const kinds = new Set();
  forSeeds(400, (draw, seed) => {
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
    if (safe.length > 0) assert(safe.includes(hint.proof.cell));
    else assertEquals(hint.cell, best);
    for (const { text } of hintRemarks(view, hint, reportDescriber(seed % 2))) {
      assert(
        text.split(/\. /).length <= 2 && !text.includes("undefined"),
        text,
      );
    }
  });
  assertEquals(kinds.size, 4);
});

Deno.test("a hint explains the mines it leans on, unless they are flagged", () => {
  const numbersOf = (row) =>
    hintFor(position(1, row), 0).proof.steps.map(({ numbers }) => numbers[0]);
  assertEquals([numbersOf("1.1."), numbersOf("1F1.")], [[0, 2], [2]]);
});

Deno.test("a hint names the pattern, and speaks of colours or else of marks", () => {
  const view = position(4, ".....", ".....", "111..");
  const texts = (colour) =>
    hintRemarks(view, hintFor(view, 0), reportDescriber(colour)).map((
      { text },
    ) => text);
  assertEquals(texts(true), [
    "The blue 1 and the orange 1 make a 1-1.",
    "A 1-1: the blue 1 must put 1 mine beside the orange 1, which needs no more. So the green cell is safe.",
  ]);
  assertEquals(texts(false)[0], "The (1) and the [1] make a 1-1.");
});

Deno.test("a hint by single numbers proves a mine before it leans on it", () => {
  const view = position(1, "1.1.");
  const said = hintRemarks(view, hintFor(view, 0), reportDescriber(false));
  assertEquals(said.map(({ text }) => text), [
    "Look at the (1): one number at a time leads to a safe cell.",
    "The (1) has no other room for its mine, so the cell marked x is a mine.",
    "Next: The (1) has its mine in the cell marked *, so the cell marked o is safe.",
  ]);
});
