// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertThrows } from "@std/assert";
import { InputError } from "../../lib/board/errors.ts";
import { centreOf } from "../../lib/board/grid.ts";
import { LEVEL_NAMES, LEVELS } from "../../lib/board/levels.ts";
import { measure } from "../../lib/board/metrics.ts";
import { hintAt } from "../../lib/board/minefield.ts";
import { makeJsonl } from "../../lib/formats/jsonl.ts";
import { failsOnEveryLayout } from "../../lib/generate/impossible.ts";
import { grade } from "../../lib/generate/logic_player.ts";
import { generateMinefield } from "../../lib/generate/place.ts";
import { findMinefield } from "../../lib/generate/search.ts";
import { fieldOf, forSeeds } from "../support/boards.ts";
import { logicNeeded } from "../support/checker.ts";
import { assertGolden } from "../support/golden.ts";
import { permittedTest } from "../support/permissions.ts";
import { sharedTest, vectors } from "../support/shared.ts";

function assertFair(field, level) {
  assertEquals(field.mined.reduce((a, b) => a + b), level.mines);
  assertEquals(hintAt(field, field.start) + field.mined[field.start], 0);
  assert(logicNeeded(field) !== "guess");
}

/** By the independent checker: every layout that logic of a grade, or any, clears. */
function noGuessLayouts(level, start, logic) {
  const cells = level.rows * level.cols, found = [];
  for (let bits = 0; bits < 1 << cells; bits++) {
    if (bits.toString(2).replaceAll("0", "").length !== level.mines) continue;
    const mined = Uint8Array.from({ length: cells }, (_, c) => bits >> c & 1);
    const field = { ...level, mined, start };
    if (mined[start] || hintAt(field, start) > 0) continue;
    const needed = logicNeeded(field);
    if (needed !== "guess" && needed === (logic ?? needed)) found.push(mined);
  }
  return found;
}

for (const name of LEVEL_NAMES) {
  Deno.test(`an independent checker clears no-guess boards: ${name}`, () => {
    // On 3x3 the centre touches every cell, so only other cells can open an area.
    const start = name === "tiny" ? 0 : undefined;
    forSeeds(1000, (_, seed) =>
      assertFair(
        findMinefield(LEVELS[name], BigInt(seed), { noGuess: true, start }),
        LEVELS[name],
      ));
  });
}

Deno.test("dense boards are repaired too, from any start, around a free cell", () => {
  forSeeds(150, (draw, seed) => {
    const rows = 5 + draw(6), cols = 5 + draw(6), cells = rows * cols;
    const level = {
      rows,
      cols,
      mines: Math.floor(cells * (25 + draw(25)) / 100),
    };
    const start = draw(cells), keepFree = [draw(cells)];
    const field = findMinefield(level, BigInt(seed), {
      noGuess: true,
      start,
      keepFree,
    });
    assertEquals([field.start, field.mined[keepFree[0]]], [start, 0]);
    assertFair(field, level);
  });
});

Deno.test("a board needs exactly the logic that was asked for", () => {
  for (const logic of ["easy", "medium", "hard"]) {
    for (let seed = 0n; seed < 60n; seed++) {
      const level = seed % 2n ? LEVELS.beginner : LEVELS.intermediate;
      assertEquals(
        logicNeeded(findMinefield(level, seed, { logic, uniform: seed < 10n })),
        logic,
      );
    }
  }
});

Deno.test("grading agrees with the checker on boards that were not repaired", () => {
  const grades = new Set();
  for (let seed = 0n; seed < 400n; seed++) {
    const field = findMinefield({ rows: 8, cols: 8, mines: 12 }, seed, {
      start: 27,
    });
    grades.add(logicNeeded(field));
    assertEquals(grade(field, 27).logic ?? "guess", logicNeeded(field));
  }
  assertEquals(grades.size, 4);
});

sharedTest("logic clears every board that Tatham's Mines made", () => {
  for (const { map, start: [row, col] } of vectors("tatham")) {
    assert(grade(fieldOf(...map), row * map[0].length + col).logic);
  }
});

Deno.test("a 3BV range holds, and leaves a board that is in it alone", () => {
  for (const noGuess of [false, true]) {
    const { threeBV } = measure(
      findMinefield(LEVELS.beginner, 1n, { noGuess, threeBV: [30, 32] }),
    );
    assert(threeBV >= 30 && threeBV <= 32);
  }
  assertEquals(
    findMinefield(LEVELS.expert, 3n, { threeBV: [0, 999] }),
    generateMinefield(LEVELS.expert, 3n),
  );
});

Deno.test("a request that cannot be met is an error, never a board", () => {
  const fails = (level, options, cause) =>
    assertThrows(() => findMinefield(level, 1n, options), InputError, cause);
  fails(
    LEVELS.tiny,
    { noGuess: true },
    "too many mines to keep the start cell",
  );
  fails(LEVELS.beginner, { threeBV: [72, 99] }, "too few safe cells");
  fails(
    { rows: 2, cols: 12, mines: 3 },
    { noGuess: true },
    "odd number of mines",
  );
  fails(
    { rows: 900, cols: 1, mines: 90 },
    { logic: "medium" },
    "such a narrow board",
  );
  fails(
    { ...LEVELS.beginner, mines: 1 },
    { logic: "hard", threeBV: [5, 9] },
    "all the possible layouts",
  );
  fails(
    { rows: 3, cols: 4, mines: 8 },
    { logic: "medium", start: 0 },
    "all the possible layouts",
  );
  fails(
    { rows: 60, cols: 60, mines: 1500 },
    { noGuess: true, uniform: true },
    "search limit",
  );
});

Deno.test("a shape is refused only where no layout would do", () => {
  for (const [rows, cols] of [[1, 8], [2, 6], [6, 2]]) {
    for (let mines = 1; mines <= 6; mines++) {
      for (const logic of [undefined, "easy", "medium", "hard"]) {
        const level = { rows, cols, mines };
        const isPossible = noGuessLayouts(level, 0, logic).length > 0;
        const find = () =>
          findMinefield(level, 1n, { noGuess: true, logic, start: 0 });
        if (isPossible) assertFair(find(), level);
        else assertThrows(find, InputError, "could not find any");
      }
    }
  }
});

Deno.test("before a request is called impossible, every layout is tried", () => {
  for (const [mines, layouts] of [[2, 21], [5, 21], [7, 1]]) {
    const tried = new Set();
    assert(failsOnEveryLayout({ rows: 3, cols: 3, mines }, [0, 4], (mined) => {
      assertEquals([mined.reduce((a, b) => a + b), mined[0], mined[4]], [
        mines,
        0,
        0,
      ]);
      tried.add(`${mined}`);
      return false;
    }));
    assertEquals(tried.size, layouts);
  }
  assert(!failsOnEveryLayout(LEVELS.expert, [], () => false));
});

Deno.test("uniform boards are all the no-guess boards, equally often", () => {
  const level = { rows: 3, cols: 4, mines: 3 }, each = 60;
  const layouts = noGuessLayouts(level, 0);
  const chiSquare = (uniform) => {
    const counts = new Map(layouts.map((mined) => [`${mined}`, 0]));
    for (let seed = 0; seed < each * layouts.length; seed++) {
      const options = { noGuess: true, start: 0, uniform };
      const key = `${findMinefield(level, BigInt(seed), options).mined}`;
      counts.set(key, counts.get(key) + 1);
    }
    return [...counts.values()].reduce(
      (sum, n) => sum + (n - each) ** 2 / each,
      0,
    );
  };
  assert(chiSquare(true) < 2 * layouts.length);
  assert(chiSquare(false) > 3 * layouts.length);
});

// These boards have been given out, so no release may change them.
permittedTest("golden no-guess boards of some seeds", () => {
  const boards = [undefined, "easy", "medium", "hard"].flatMap((logic) =>
    [LEVELS.beginner, LEVELS.expert, { rows: 16, cols: 30, mines: 170 }, {
      rows: 40,
      cols: 40,
      mines: 350,
    }]
      .map((level) => findMinefield(level, 42n, { noGuess: true, logic }))
  );
  assert(boards.every((field) => field.start === centreOf(field)));
  assertGolden(
    boards.map((field) => makeJsonl({ field })).join(""),
    "no-guess.jsonl",
  );
});
