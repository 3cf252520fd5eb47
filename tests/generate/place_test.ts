// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertThrows } from "@std/assert";
import { randomSeeded } from "@std/random/seeded";
import { InputError } from "../../lib/board/errors.ts";
import { firstMoveCells, LEVELS } from "../../lib/board/levels.ts";
import { generateMinefield, placeMines } from "../../lib/generate/place.ts";
import { quickDraw, RNG_NAMES, seededDraw } from "../../lib/generate/rng.ts";
import { fieldOf, forSeeds } from "../support/boards.ts";
import { sharedTest, vectors } from "../support/shared.ts";

sharedTest("every seed vector gives its map", () => {
  for (const { rng, seed, mines, map } of vectors("maps")) {
    const level = { ...LEVELS.coursework, mines };
    const field = generateMinefield(level, BigInt(seed), { rng });
    assertEquals(field, fieldOf(...map), `${rng} ${seed}`);
  }
});

sharedTest("the generator in use gives the outputs of @std/random", () => {
  for (const { seed, first } of vectors("random_seeded")) {
    assertEquals(first.map(randomSeeded(BigInt(seed))), first);
  }
});

Deno.test("srand(1) starts as it does in each C library", () => {
  const start = (rng) => [2 ** 31, 2 ** 31, 2 ** 31].map(seededDraw(1n, rng));
  assertEquals(start("msvc"), [41, 18467, 6334]);
  assertEquals(start("glibc"), [1804289383, 846930886, 1681692777]);
});

Deno.test("a board has its mines, and none on a cell that is kept free", () => {
  forSeeds(200, (draw, seed) => {
    const rows = 2 + draw(8), cols = 2 + draw(8);
    const level = { rows, cols, mines: 1 + draw(rows * cols - 1) };
    const keepFree = firstMoveCells(level, draw(rows * cols), "opening");
    const rng = RNG_NAMES[draw(3)];
    const field = generateMinefield(level, BigInt(seed), { rng, keepFree });
    assertEquals(field.mines, level.mines);
    assert(keepFree.every((cell) => !field.mined[cell]));
  });
});

Deno.test("an opening with no room falls back to a safe cell", () => {
  assertEquals(firstMoveCells(LEVELS.tiny, 4, "opening"), [4]);
  assertEquals(firstMoveCells(LEVELS.tiny, 0, "opening"), [0, 1, 3, 4]);
});

Deno.test("a generator that misses cells ends in an error, not a hang", () => {
  const level = { rows: 2, cols: 2, mines: 2 };
  assertThrows(() => placeMines(level, () => 0), InputError, "never picks");
});

Deno.test("quick draws from neighbouring seeds spread evenly", () => {
  const counts = Array(16).fill(0);
  for (let seed = 0n; seed < 8000n; seed++) {
    const draw = quickDraw(seed);
    counts[4 * draw(4) + draw(4)]++;
  }
  const chiSquare = counts.reduce((sum, n) => sum + (n - 500) ** 2 / 500, 0);
  assert(chiSquare < 37.7, `${chiSquare} is past the 99.9th percentile`);
});
