// @ts-nocheck: tests carry no annotations
import { assert, assertEquals } from "@std/assert";
import { mapRows } from "../../lib/board/grid.ts";
import { LEVELS } from "../../lib/board/levels.ts";
import { measure } from "../../lib/board/metrics.ts";
import { HIDDEN } from "../../lib/board/view.ts";
import { fewestClicks, lineOf } from "../../lib/coach/clicks/fewest.ts";
import { greedyChords } from "../../lib/coach/clicks/greedy.ts";
import { unitsOf } from "../../lib/coach/clicks/units.ts";
import { newGame, play, playAll } from "../../lib/game/game.ts";
import { placeMines } from "../../lib/generate/place.ts";
import { quickDraw } from "../../lib/generate/rng.ts";
import {
  fieldOf,
  forEverySeed,
  forSeeds,
  randomField,
} from "../support/boards.ts";
import { sharedTest, vectors } from "../support/shared.ts";

/** The result for a board, once its line has won in the engine. */
function checked(field, options) {
  const { moves, exact } = fewestClicks(field, options);
  assertEquals(playAll(newGame(field), moves).game?.status, "won");
  return { clicks: moves.length, exact };
}

/** Breadth first over the engine's own moves. A wrong flag never helps. */
function bruteForce(field) {
  const moves = [...field.mined].flatMap((mine, cell) =>
    (mine ? ["flag"] : ["reveal", "chord"]).map((kind) => ({ kind, cell }))
  );
  const seen = new Set();
  for (let clicks = 1, games = [newGame(field)];; clicks++) {
    const next = [];
    for (const before of games) {
      for (const move of moves) {
        const { ok, game } = play(before, move);
        if (!ok) continue;
        if (game.status === "won") return clicks;
        const key = game.cells.reduce(
          (key, shown) => 2 * key + Number(shown !== HIDDEN),
          0,
        );
        if (!seen.has(key)) next.push(game);
        seen.add(key);
      }
    }
    games = next;
  }
}

const rowsOf = (field) => mapRows(field, (cell) => field.mined[cell]);
const boardOf = (rows) => fieldOf(...rows.map((row) => row.join("")));
const turned = (field) =>
  boardOf(
    rowsOf(field)[0].map((_, col) =>
      rowsOf(field).map((row) => row[col]).reverse()
    ),
  );

Deno.test("the fewest clicks equal a search over real moves", () => {
  let helpedByChords = 0;
  forEverySeed(14, (draw) => {
    const [rows, cols] = [[3, 4], [4, 3], [2, 6]][draw(3)];
    let field;
    do field = placeMines({ rows, cols, mines: 1 + draw(3) }, draw); while (
      measure(field).threeBV < 7
    );
    const clicks = bruteForce(field);
    assertEquals(checked(field), { clicks, exact: true });
    if (clicks < measure(field).threeBV) helpedByChords++;
  });
  assert(helpedByChords >= 7);
});

Deno.test("a turned board, swept in another order, needs as many", () => {
  forSeeds(60, (draw) => {
    const field = placeMines({ rows: 9, cols: 11, mines: 12 + draw(12) }, draw);
    const found = checked(field);
    assert(found.exact);
    assertEquals(checked(turned(turned(field))), found);
  });
});

Deno.test("the greedy line wins, between the fewest clicks and the 3BV", () => {
  let gap = 0, saved = 0;
  forSeeds(100, (draw) => {
    const field = randomField(draw, 12), units = unitsOf(field);
    const line = lineOf(units, greedyChords(units));
    assertEquals(playAll(newGame(field), line).game?.status, "won");
    const { clicks } = checked(field);
    assert(clicks <= line.length && line.length <= units.count);
    gap += line.length - clicks;
    saved += units.count - clicks;
  });
  assert(gap < saved / 10, `greedy misses ${gap} of ${saved} saved clicks`);
});

Deno.test("at any limit the line wins, and is exact only if shortest", () => {
  const field = placeMines(LEVELS.expert, quickDraw(5n));
  const fewest = checked(field), greedy = checked(field, { limit: 0 });
  assertEquals([fewest.exact, greedy.exact], [true, false]);
  let cutShort = 0;
  for (let limit = 600_000; limit <= 900_000; limit += 25_000) {
    const { clicks, exact } = checked(field, { limit });
    assert(fewest.clicks <= clicks && clicks <= greedy.clicks);
    if (exact) assertEquals(clicks, fewest.clicks);
    else if (clicks < greedy.clicks) cutShort++;
  }
  assert(cutShort > 0, "a sweep that is cut short still beats greedy");
});

Deno.test("a board too wide to sweep gets a line marked inexact", () => {
  const field = placeMines({ rows: 60, cols: 60, mines: 720 }, quickDraw(1n));
  const { clicks, exact } = checked(field);
  assert(!exact && clicks < 0.7 * measure(field).threeBV);
});

Deno.test("boards with no mine, no safe cell or one cell", () => {
  for (
    const [rows, clicks] of [
      [["0"], 1],
      [["000", "000"], 1],
      [["11", "11"], 4],
      [["111", "101", "111"], 1],
      [["000", "010", "000"], 5],
    ]
  ) assertEquals(checked(fieldOf(...rows)), { clicks, exact: true });
});

Deno.test("the line begins at a board's own start", () => {
  const field = { ...fieldOf("0001000"), start: 6 };
  assertEquals(fewestClicks(field).moves[0], { kind: "reveal", cell: 6 });
});

sharedTest("the fewest clicks equal another program's", () => {
  for (const { map, fewest, "3bv": threeBV } of vectors("clicks")) {
    const field = fieldOf(...map);
    assertEquals(unitsOf(field).count, threeBV);
    for (const board of [field, turned(field)]) {
      assertEquals(checked(board), { clicks: fewest, exact: true });
    }
  }
});
