// @ts-nocheck: tests carry no annotations
import { assert, assertEquals } from "@std/assert";
import { hintFor } from "../../lib/coach/hint.ts";
import { analyze } from "../../lib/mod.ts";
import { hintRemarks } from "../../lib/coach/telling/hints.ts";
import { forSeeds } from "../support/boards.ts";
import { position, smallView } from "../support/positions.ts";

Deno.test("a hint is right whatever the flags say", () => {
  const kinds = new Set();
  forSeeds(400, (draw) => {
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
  });
  assert(kinds.isSupersetOf(new Set(["safe", "wrong-flag", "guess", "none"])));
});

Deno.test("a hint explains the mines it leans on, unless they are flagged", () => {
  const numbersOf = (row) =>
    hintFor(position(1, row), 0).proof.steps.map(({ numbers }) => numbers[0]);
  assertEquals([numbersOf("1.1."), numbersOf("1F1.")], [[0, 2], [2]]);
});

const said = (view) =>
  hintRemarks(view, hintFor(view, 0)).map(({ text }) => text);

Deno.test("a hint names the pattern, and letters the shared cells", () => {
  assertEquals(said(position(4, ".....", ".....", "111..")), [
    "Look at the 1a and the 1b. They make a 1-1.",
    "The 1a needs 1 mine, which must be in A or B. " +
    "The 1b needs 1 mine, and it also touches A and B. " +
    "So it gets that mine there, and C is safe.",
  ]);
});

Deno.test("a hint by single numbers proves a mine before it leans on it", () => {
  assertEquals(said(position(1, "1.1.")), [
    "Look at the 1a. One number at a time leads to a safe cell.",
    "The 1a needs 1 mine. It has only 1 cell left, so A is a mine.",
    "The 1b already has its mine (A), so B is safe.",
  ]);
});
