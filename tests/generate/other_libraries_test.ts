// @ts-nocheck: tests carry no annotations
import { assertEquals } from "@std/assert";
import { seededDraw } from "../../lib/generate/rng.ts";

const SEEDS = [0n, 42n, -7n, 2n ** 32n + 5n];
const SIZES = [9, 10, 16, 1000, 1, 7];
/** A row for each seed, printed by glibc, musl 1.2.3, CPython 3 and OpenJDK 17. */
// deno-fmt-ignore
const REAL = {
  glibc: [[1, 6, 9, 915, 0, 3], [6, 0, 1, 241, 0, 1], [8, 7, 6, 549, 0, 2], [7, 5, 10, 72, 0, 5]],
  musl: [[8, 8, 6, 321, 0, 2], [5, 9, 14, 940, 0, 4], [0, 1, 6, 885, 0, 2], [2, 4, 5, 490, 0, 4]],
  python: [[6, 6, 1, 265, 0, 3], [1, 0, 8, 250, 0, 1], [5, 2, 12, 666, 0, 0], [2, 7, 9, 911, 0, 2]],
  java: [[6, 8, 3, 447, 0, 0], [8, 3, 10, 884, 0, 4], [4, 7, 10, 707, 0, 3], [4, 2, 5, 608, 0, 0]],
};

Deno.test("each generator draws what the real library does", () => {
  for (const [name, rows] of Object.entries(REAL)) {
    assertEquals(
      SEEDS.map((seed) => SIZES.map(seededDraw(seed, name))),
      rows,
      name,
    );
  }
});

Deno.test("macos gives Park and Miller's 10,000th number, and leaves a seed of 0", () => {
  const numbers = Array(10_000).fill(2 ** 31).map(seededDraw(1n, "macos"));
  assertEquals(numbers.at(-1), 1043618065);
  assertEquals(seededDraw(0n, "macos")(2 ** 31), 520932930);
});
