// @ts-nocheck: tests carry no annotations
import { assertEquals, assertThrows } from "@std/assert";
import { mapRows } from "../../lib/board/grid.ts";
import { hintAt } from "../../lib/board/minefield.ts";
import { placeMines } from "../../lib/generate/place.ts";
import * as lib from "../../lib/mod.ts";
import { forSeeds } from "../support/boards.ts";
import {
  FRAMED_LAYOUTS,
  SETTINGS,
  SPACED_LAYOUTS,
  TIGHT_LAYOUTS,
} from "../support/notations.ts";
import { variable } from "../support/permissions.ts";
import { mapsIn, positionIn, rowsOf } from "../support/reading.ts";

const ROUNDS = Number(variable("NOTATION_ROUNDS") ?? 1);
const ALL_LAYOUTS = { ...FRAMED_LAYOUTS, ...SPACED_LAYOUTS, ...TIGHT_LAYOUTS };
const without = (pattern, layouts) =>
  Object.fromEntries(
    Object.entries(layouts).filter(([name]) => !pattern.test(name)),
  );
const WORD_LAYOUTS = without(/brackets|tight/, {
  ...FRAMED_LAYOUTS,
  ...SPACED_LAYOUTS,
});
const KEYS = [..."012345678"].map((digit) => `${digit}\ufe0f\u20e3`);
const NAMES = "zero one two three four five six seven eight".split(" ")
  .map((name) => `:${name}:`);

/** A board with an opening, and the view once that is open. */
function randomGame(draw) {
  for (;;) {
    const rows = 4 + draw(8), cols = 4 + draw(9);
    const level = { rows, cols, mines: 2 + draw(Math.floor(rows * cols / 6)) };
    const field = placeMines(level, draw);
    const cell = draw(rows * cols);
    const { game } = lib.play(lib.newGame(field), { kind: "reveal", cell });
    if (game.status === "playing" && game.cells[cell] === 0) return game;
  }
}

/** Writes random games in each layout with each set of symbols. */
function forNotations(name, layouts, alphabets, check) {
  Deno.test(`${name} reads back in every layout`, () => {
    forSeeds(ROUNDS, (draw) => {
      for (const [layoutName, layout] of Object.entries(layouts)) {
        for (const symbolAt of alphabets) {
          const game = randomGame(draw);
          const rows = mapRows(game.field, (cell) => symbolAt(game, cell));
          const lines = layout(rows).join("\n").split("\n");
          const text = SETTINGS[draw(SETTINGS.length)](lines)
            .join(["\n", "\r\n"][draw(2)]);
          try {
            check(text, game);
          } catch (error) {
            throw new Error(`${layoutName}: ${error.message}\n${text}`);
          }
        }
      }
    });
  });
}

const bare = (mine, none) => ({ field }, cell) =>
  field.mined[cell] ? mine : none;
const solved = (mine, empty, numbers = "012345678") => ({ field }, cell) =>
  field.mined[cell]
    ? mine
    : hintAt(field, cell)
    ? numbers[hintAt(field, cell)]
    : empty;
const seen = (hidden, empty, numbers = "012345678") => ({ cells }, cell) =>
  cells[cell] < 0 ? hidden : cells[cell] ? numbers[cells[cell]] : empty;

const isMap = (text, { field }) => assertEquals(mapsIn(text), [rowsOf(field)]);
const isPosition = (text, game) =>
  assertEquals(
    positionIn(text, { mines: game.field.mines }),
    lib.makePosition(lib.viewOf(game)),
  );

forNotations("a map", ALL_LAYOUTS, [
  ...["10", "*.", "X-", "#.", "xo", "*0", "ME", "B_", "■□"].map((pair) =>
    bare(...pair)
  ),
  solved("*", "0"),
  solved("*", "."),
  solved("X", "-"),
  solved("9", "0"),
], isMap);

forNotations("a map in words", WORD_LAYOUTS, [
  bare("True", "False"),
  bare("💣", "⬜"),
  solved("-1", "0"),
], isMap);

forNotations("a map with blanks", without(/box/, FRAMED_LAYOUTS), [
  bare("1", " "),
  bare("x", " "),
  solved("*", " "),
], isMap);

forNotations("a map in a chat", TIGHT_LAYOUTS, [
  solved("💣", "⬜", KEYS),
  solved(":bomb:", NAMES[0], NAMES),
], isMap);

forNotations("a position", ALL_LAYOUTS, [
  ...[".0", "?0", "#0", "H0", "x0", "-0", "_0", "?.", "#.", "#-", "■·"]
    .map((pair) => seen(...pair)),
], isPosition);

forNotations("a position with blanks", FRAMED_LAYOUTS, [
  seen(".", " "),
  seen("#", " "),
], isPosition);

forNotations("a position in a chat", TIGHT_LAYOUTS, [
  seen("🟦", KEYS[0], KEYS),
  seen(":question:", ":white_large_square:", NAMES),
], isPosition);

Deno.test("a word in the first or last row is refused in every layout", () => {
  forSeeds(6 * ROUNDS, (draw) => {
    for (const layout of Object.values(ALL_LAYOUTS)) {
      const [mine, none] = ["10", "*.", "X-"][draw(3)], cols = 3 + draw(8);
      const rows = Array.from(
        { length: 3 + draw(9) },
        () => Array.from({ length: cols }, () => draw(4) ? none : mine),
      );
      rows[1].splice(0, 2, mine, none);
      rows.at(-draw(2))[draw(cols)] = ["oops", "mine", "n/a"][draw(3)];
      const text = layout(rows).join("\n");
      assertThrows(() => mapsIn(text), lib.InputError, "", text);
    }
  });
});
