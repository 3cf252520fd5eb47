// @ts-nocheck: tests carry no annotations
import { assertEquals } from "@std/assert";
import { findMinefield } from "../../lib/mod.ts";
import { fingerprint } from "../support/fingerprint.ts";

// Rows, columns, mines, options, how many seeds from 0, and a hash of their
// boards. These boards have been given out, so no line here may ever change.
const PINNED = [];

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
