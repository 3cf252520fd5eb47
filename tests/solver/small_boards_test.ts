// @ts-nocheck: tests carry no annotations
import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { automaticPlayer } from "../../lib/autoplay/player.ts";
import { Referee } from "../../lib/autoplay/referee.ts";
import { playWith } from "../../lib/autoplay/simulate.ts";
import { cellAt } from "../../lib/board/grid.ts";
import { firstMoveCells, LEVELS } from "../../lib/board/levels.ts";
import { hiddenView } from "../../lib/board/view.ts";
import { SMALL_BOOK } from "../../lib/solver/guess/learned/small_book.ts";
import { analyze, Solver } from "../../lib/solver/mod.ts";
import { smallBookOf } from "../../lib/solver/train/write_small_book.ts";
import { sharedTest, vectors } from "../support/shared.ts";

/** The automatic player on every layout that its first move allows. */
function playEveryLayout(level, first, start) {
  const player = automaticPlayer({ first });
  const opening = start === undefined ? player(hiddenView(level)) : [start];
  const free = firstMoveCells(level, opening[0], first);
  let wins = 0, layouts = 0;
  const mined = new Uint8Array(level.rows * level.cols);
  const place = (mines, from) => {
    if (mines === 0) {
      layouts++;
      const field = { ...level, mined, start: opening[0] };
      wins += playWith(new Referee().play({ game: 0, field }), player).won;
    }
    for (let cell = from; mines > 0 && cell < mined.length; cell++) {
      if (free.includes(cell)) continue;
      mined[cell] = 1;
      place(mines - 1, cell + 1);
      mined[cell] = 0;
    }
  };
  place(level.mines, 0);
  return { wins, layouts };
}

sharedTest("small boards are played optimally from the first move", () => {
  for (const { wins, layouts, first, ...level } of vectors("optimal")) {
    const { best, winChance } = analyze(hiddenView(level));
    assertAlmostEquals(winChance, wins / layouts, 1e-12);
    assert(first.some(([row, col]) => cellAt(level, row, col) === best));
    assertEquals(playEveryLayout(level, "safe"), { wins, layouts });
  }
});

Deno.test("an empty board's chance is that of its best first cell", () => {
  for (const first of ["safe", "opening"]) {
    for (
      const [rows, cols, mines] of [[3, 3, 2], [4, 3, 4], [3, 3, 6], [1, 7, 2]]
    ) {
      const level = { rows, cols, mines }, view = hiddenView(level);
      const rates = Array.from(view.cells, (_, cell) => {
        const { wins, layouts } = playEveryLayout(level, first, cell);
        return wins / layouts;
      });
      const { best, winChance, probability } = analyze(view, { first });
      assertAlmostEquals(winChance, Math.max(...rates), 1e-12);
      assertAlmostEquals(rates[best], winChance, 1e-12);
      assertAlmostEquals(probability[0], mines / (rows * cols), 1e-12);
    }
  }
});

Deno.test("an empty board that cannot be searched has no chance given", () => {
  assertEquals(analyze(hiddenView(LEVELS.beginner)).winChance, undefined);
});

Deno.test("one solver keeps the first moves of each rule and total apart", () => {
  const size = { rows: 3, cols: 4 }, solver = new Solver({ ...size, mines: 1 });
  for (const mines of [3, 4]) {
    for (const first of ["safe", "opening"]) {
      solver.restart(mines);
      const { winChance } = analyze(hiddenView({ ...size, mines }), { first });
      assertEquals(solver.winChance(first), winChance);
    }
  }
});

Deno.test("a board with one safe cell is won by its first move", () => {
  assertEquals(
    analyze(hiddenView({ rows: 8, cols: 8, mines: 63 })).winChance,
    1,
  );
});

Deno.test("the book of small boards holds what a search finds, for a turned board too", () => {
  const key = "3x5/6 safe", turned = { rows: 5, cols: 3, mines: 6 };
  assertEquals(smallBookOf({ rows: 3, cols: 5, mines: 6 }), {
    [key]: SMALL_BOOK[key],
  });
  const { wins, layouts } = playEveryLayout(turned, "safe");
  assertAlmostEquals(wins / layouts, SMALL_BOOK[key][1], 1e-12);
});

Deno.test("a slow second move is looked up in every mirror image", () => {
  const level = { rows: 5, cols: 5, mines: 4 };
  for (const corner of [0, 4, 20, 24]) {
    const view = hiddenView(level);
    view.cells[corner] = 1;
    const { best, winChance } = analyze(view);
    assertEquals([best, winChance], [24 - corner, 2743 / 3990]);
  }
});
