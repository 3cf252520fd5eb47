// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertMatch } from "@std/assert";
import { THEME_NAMES } from "../../../lib/session/settings.ts";
import { colourCodes } from "../../../lib/ui/palette/colour.ts";
import { lookOf } from "../../../lib/ui/palette/themes.ts";
import { largeSymbol } from "../../../lib/ui/screen/widgets/large_symbols.ts";
import { beginner, expert, LOSE, regular } from "../../support/screens.ts";

const COLOUR = { depth: "true" };
const count = (text, word) => text.split(word).length - 1;

/** The places of a frame that belong to each cell, row by row. */
function placesOfCells(frame) {
  return Map.groupBy(
    frame.codes.keys(),
    (place) =>
      frame.targetAt({
        row: Math.floor(place / frame.cols),
        col: place % frame.cols,
      })?.cell,
  );
}

const textAt = (frame, places) =>
  String.fromCharCode(...places.map((place) => frame.codes[place]));

Deno.test("the counters and the face are shown once, in a window of any size", () => {
  for (
    const [cols, rows, isLarge, hasSmallFace] of [
      [80, 24, false, true],
      [120, 35, true, true],
      [200, 50, true, false],
    ]
  ) {
    const { text } = beginner({ ...COLOUR, cols, rows });
    assertEquals(
      [count(text, "Mines left"), count(text, "Time"), text.includes(":)")],
      [1, 1, hasSmallFace],
    );
    assertEquals(/Mines left \d/.test(text), !isLarge, text);
    assertEquals(text.includes("█"), isLarge, text);
  }
});

Deno.test("the large clock goes on past 999, and gives way when it cannot", () => {
  const after = (seconds) =>
    beginner({ ...COLOUR, cols: 200, rows: 50 }).type(" ")
      .send({ kind: "tick" }, 1000 * seconds).text;
  assert(after(1000) !== after(1001) && !/Time \d/.test(after(1000)));
  assertMatch(after(10_000), /Time 10000/);
});

Deno.test("a large tile has a large digit, and no two digits look the same", () => {
  for (
    const [cols, rows, depth] of [[120, 35, "16"], [200, 50, "true"], [
      200,
      50,
      "none",
    ]]
  ) {
    const { frame, game } = beginner({ cols, rows, depth }).type(" ");
    for (const [cell, places] of placesOfCells(frame)) {
      if (game.cells[cell] > 0) assertMatch(textAt(frame, places), /^\D*█\D*$/);
    }
  }
  for (const rows of [3, 4]) {
    const shapes = Array.from(
      "12345678",
      (digit) => largeSymbol(digit, { rows }, lookOf(COLOUR, "dark")).join(),
    );
    assertEquals(new Set(shapes).size, 8);
  }
});

Deno.test("a letter of a proof stands in its own large tile, beside the digit", () => {
  for (const [cols, rows] of [[100, 35], [120, 35], [200, 50]]) {
    const { frame, scene } = beginner({ ...COLOUR, cols, rows }).type(" tt")
      .settle();
    const places = placesOfCells(frame), { marks } = scene.hint[0];
    assert(marks.some(({ role }) => role === "number"));
    for (const { cell, label } of marks) {
      assert(textAt(frame, places.get(cell)).includes(label.at(-1)), label);
    }
  }
});

Deno.test("each risk on a small tile reads apart from its neighbours, and is right", () => {
  for (
    const [cols, written] of [
      [80, (percent) => percent < 15 ? " -" : percent < 35 ? " +" : " !"],
      [100, (percent) => percent < 10 ? `${percent}% ` : `${percent} `],
    ]
  ) {
    const screen = expert({ ...COLOUR, cols }).type(" ").watch(70).type("o")
      .settle();
    const { frame, scene: { odds, cursor } } = screen;
    let figures = 0;
    for (const [cell, places] of placesOfCells(frame)) {
      const risk = odds.probability[cell], isPlain = risk > 0 && risk < 1;
      const text = textAt(frame, places);
      if (!isPlain || text.includes("■") || Math.abs(cell - cursor) < 2) {
        continue;
      }
      assert(
        text.startsWith(written(Math.round(100 * risk))),
        `${text} ${risk}`,
      );
      figures++;
    }
    assert(figures > 10);
  }
});

Deno.test("with 256 colours, all hidden cells have one colour, and so have all open ones", () => {
  for (const theme of THEME_NAMES) {
    const { frame, game, scene } = expert({ depth: "256", settings: { theme } })
      .type(" ");
    const colours = new Set();
    for (const [cell, places] of placesOfCells(frame)) {
      if (cell === undefined || cell === scene.cursor) continue;
      const code = colourCodes(frame.backs[places[0]], "back", "256");
      colours.add(`${game.cells[cell] < 0} ${code}`);
    }
    assertEquals(colours.size, 2, theme);
  }
});

Deno.test("the axes count as a cell's name does, on every screen with a board", () => {
  for (const [cols, rows] of [[40, 12], [80, 24], [120, 35], [200, 50]]) {
    for (const keys of [" ", LOSE, `${LOSE}t`, `${LOSE}b l`]) {
      const { frame, text } = expert({ cols, rows }).type(keys).settle();
      const lines = text.split("\n"),
        cellAt = (row, col) => frame.targetAt({ row, col })?.cell;
      const numbered = lines.flatMap((line, row) => {
        const [start, label] = /^ *(\d+) [│║<]/.exec(line) ?? [];
        return label ? [{ row, label, cell: cellAt(row, start.length) }] : [];
      });
      assert(numbered.length >= 3, text);
      for (const { label, cell } of numbered) {
        assertEquals(Math.floor(cell / 30), +label, text);
      }
      const axis = lines.find((line) =>
        /[┌└╔╚][-─═^v \d]*\d[-─═^v \d]*[┐┘╗╝]/.test(line)
      );
      for (const { 0: label, index } of axis.matchAll(/\d+/g)) {
        assertEquals(
          cellAt(numbered[0].row, index + label.length - 1) % 30,
          +label,
          text,
        );
      }
    }
  }
});

Deno.test("the sample boards on home and in the settings have no column numbers", () => {
  const screen = regular({ ...COLOUR, cols: 200, rows: 50 });
  for (const keys of ["", "s"]) {
    assert(!/0 +1 +2 +3/.test(screen.type(keys).text), screen.text);
  }
});
