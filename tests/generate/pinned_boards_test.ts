// @ts-nocheck: tests carry no annotations
import { assertEquals } from "@std/assert";
import { searchMinefield } from "../../lib/generate/search.ts";
import { findMinefield } from "../../lib/mod.ts";
import { fingerprint } from "../support/fingerprint.ts";

// Rows, columns, mines, options, how many seeds from 0, and a hash of their
// boards. These boards have been given out, so no line here may ever change.
const PINNED = [
  [9, 9, 10, {}, 200, "ef7efa0f"],
  [9, 10, 10, { start: 0 }, 100, "41f9b4a7"],
  [16, 16, 40, {}, 100, "447e2f17"],
  [16, 30, 99, {}, 200, "4e006731"],
  [16, 30, 99, { start: 29, keepFree: [240] }, 40, "224e7c25"],
  [16, 30, 170, {}, 20, "3ce5f8a9"],
  [9, 9, 35, {}, 30, "4dfae1db"],
  [5, 5, 10, {}, 40, "c13ae459"],
  [4, 4, 5, { start: 0 }, 40, "33222c53"],
  [3, 3, 1, { start: 0 }, 20, "b00314f9"],
  [2, 12, 4, {}, 20, "8ce42ba9"],
  [1, 20, 3, {}, 20, "e07a93db"],
  [40, 40, 350, {}, 10, "9c2d720b"],
  [100, 100, 2000, {}, 3, "fa31d97b"],
  [9, 9, 10, { logic: "easy" }, 40, "6ed274bd"],
  [16, 30, 99, { logic: "easy" }, 40, "7e1944bb"],
  [16, 30, 150, { logic: "easy" }, 8, "8908aec5"],
  [4, 5, 4, { logic: "easy", start: 0 }, 10, "229a615b"],
  [40, 40, 350, { logic: "easy" }, 3, "8ab864a3"],
  [9, 9, 10, { logic: "medium" }, 40, "f3fbc9a5"],
  [16, 30, 99, { logic: "medium" }, 40, "8b008945"],
  [16, 30, 150, { logic: "medium" }, 8, "c946d237"],
  [4, 5, 4, { logic: "medium", start: 0 }, 10, "49dc4061"],
  [40, 40, 350, { logic: "medium" }, 3, "02cca0e7"],
  [9, 9, 10, { logic: "hard" }, 40, "25be296b"],
  [16, 30, 99, { logic: "hard" }, 40, "d0ebcebb"],
  [16, 30, 150, { logic: "hard" }, 8, "f9517075"],
  [4, 5, 4, { logic: "hard", start: 0 }, 10, "d4e1e05b"],
  [40, 40, 350, { logic: "hard" }, 3, "46c3109b"],
  [9, 9, 10, { threeBV: [30, 32] }, 10, "47b4d171"],
  [9, 9, 10, { threeBV: [2, 6] }, 5, "6cc6afbb"],
  [16, 30, 99, { threeBV: [120, 140] }, 10, "9ba65dab"],
  [16, 30, 99, { logic: "hard", threeBV: [180, 200] }, 10, "dc649685"],
];

Deno.test("a seed gives the no-guess board that it always gave", () => {
  for (const [rows, cols, mines, options, seeds, hash] of PINNED) {
    const level = { rows, cols, mines };
    const cells = Array.from({ length: seeds }, (_, seed) => [
      ...findMinefield(level, BigInt(seed), { noGuess: true, ...options })
        .mined,
    ]);
    assertEquals(
      fingerprint(cells.flat()),
      hash,
      JSON.stringify({ ...level, ...options }),
    );
  }
});

// A seed whose board comes late has one only while its steps cost the same.
Deno.test("a search spends its budget as it always did", () => {
  const options = { noGuess: true, threeBV: [1, 1] };
  const search = searchMinefield({ rows: 9, cols: 9, mines: 30 }, 1n, options);
  assertEquals(search.next().value, 0.016671096666666666);
});
