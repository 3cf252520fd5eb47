// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { FLAG } from "../../../lib/board/view.ts";
import { MIDDLE, RIGHT, Screen } from "../../support/screen.ts";
import { expert, regular, small } from "../../support/screens.ts";

const log = (moves) => moves.map(({ kind, cell }) => `${kind} ${cell}`);
const opened = (options) => small(options).click(0);
/** The moves after the opening one, and then the wasted clicks. */
const clicks = (
  { session },
) => [log(session.moves.slice(1)), log(session.wasted)];

Deno.test("a press sinks the cell, and only the release opens it", () => {
  const screen = opened({ depth: "true" }), { row, col } = screen.placeOf(4);
  const colour = () => screen.frame.backs[row * 80 + col], raised = colour();
  screen.press(4);
  assertEquals([colour(), clicks(screen)], [screen.frame.look.theme.open, [
    [],
    [],
  ]]);
  assertStringIncludes(screen.text, ":o");
  assertEquals(screen.drag(14) && colour(), raised);
  assertEquals(clicks(screen.drag(4).release(4)), [["reveal 4"], []]);
});

Deno.test("the cell under the pointer at the release opens, or chords", () => {
  const reveal = [["reveal 14"], []];
  assertEquals(clicks(opened().press(9).drag(14).release(14)), reveal);
  assertEquals(clicks(opened().press(9).release(14)), reveal);
  const offAndBack = opened().press(9).drag({ row: 23, col: 0 }).drag(14);
  assertEquals(clicks(offAndBack.release(14)), reveal);
  for (
    const press of [
      (screen) => screen.press(0),
      (screen) => screen.press(0, MIDDLE),
      (screen) => screen.press(0).drag("q quit").press("q quit", RIGHT),
    ]
  ) {
    const screen = press(opened().click(9, RIGHT)).drag(3).release(3);
    assertEquals(clicks(screen), [["flag 9", "chord 3"], []], `${press}`);
  }
});

Deno.test("a key during a click does not drop it, unless the scene changes", () => {
  assertEquals(clicks(opened().press(4).type("l").release(4))[0], ["reveal 4"]);
  assertEquals(clicks(opened().press(4).type("?x").release(4))[0], []);
});

Deno.test("a release off the board does nothing, nor does a press on a button", () => {
  assertEquals(clicks(opened().press("q quit").drag(4).release(4)), [[], []]);
  for (const to of [{ row: 23, col: 0 }, "q quit"]) {
    const screen = opened().press(4).drag(to).release(to);
    assertEquals([clicks(screen), screen.state.hasQuit], [[[], []], false]);
  }
  assertEquals(clicks(opened().release(4)), [[], []]);
});

Deno.test("a right press flags, and each way of chording is one click", () => {
  assertEquals(clicks(opened().press(9, RIGHT)), [["flag 9"], []]);
  for (
    const chord of [
      (screen) => screen.click(3),
      (screen) => screen.click(3, MIDDLE),
      (screen) => screen.press(3).press(3, RIGHT).release(3).release(3, RIGHT),
      (screen) => screen.press(3, RIGHT).press(3).release(3, RIGHT).release(3),
    ]
  ) {
    assertEquals(clicks(chord(opened().click(9, RIGHT))), [[
      "flag 9",
      "chord 3",
    ], []], `${chord}`);
  }
});

Deno.test("a flag and a chord go in one motion", () => {
  const screen = opened().press(9, RIGHT).drag(3, RIGHT).press(3).release(3)
    .release(3, RIGHT);
  assertEquals(clicks(screen), [["flag 9", "chord 3"], []]);
  assertEquals(clicks(screen.click(14))[0].at(-1), "reveal 14");
});

Deno.test("both buttons never open a hidden cell, and idle clicks are counted", () => {
  const screen = opened().press(9).press(9, RIGHT).release(9, RIGHT).release(9);
  assertEquals(clicks(screen.click(3).click(0, RIGHT)), [[], [
    "chord 9",
    "chord 3",
    "flag 0",
  ]]);
});

Deno.test("every character of a cell is that cell's, the cursor's brackets too", () => {
  for (
    const [cols, rows] of [
      [80, 24],
      [95, 24],
      [130, 40],
      [200, 50],
      [250, 70],
      [40, 12],
    ]
  ) {
    const screen = expert({ cols, rows, depth: "true" }).type("f"),
      { frame } = screen;
    const sizes = new Map(), { theme } = frame.look;
    frame.codes.forEach((code, place) => {
      const { cell } =
        frame.targetAt({ row: Math.floor(place / cols), col: place % cols }) ??
          {};
      if (
        "[]".includes(String.fromCharCode(code)) ||
        frame.backs[place] === theme.flag.back
      ) {
        assertEquals(cell, 255, `${cols}x${rows}`);
      } else if (
        code === "■".charCodeAt(0) || frame.backs[place] === theme.tile
      ) {
        assert(cell !== undefined && cell !== 255);
        sizes.set(cell, (sizes.get(cell) ?? 0) + 1);
      }
    });
    assertEquals(new Set(sizes.values()).size, 1);
  }
});

Deno.test("a scrolled board stays still under a click, and its arrows scroll it", () => {
  const screen = expert({ cols: 40, rows: 12 }).type("\x1b[F\x1b[6~"),
    corner = 9 * 30 + 13;
  const place = screen.placeOf(corner);
  assertEquals(screen.click(corner, RIGHT).game.cells.indexOf(FLAG), corner);
  assertEquals(screen.placeOf(corner), place);
  assertEquals(
    screen.click("<").click("<").click("^").click("^").placeOf(0),
    place,
  );
});

Deno.test("the mouse alone gets everywhere", () => {
  const screen = regular(),
    kindAfter = (text) => screen.click(text).settle().scene.kind;
  const tour = [
    ["Daily", "daily"],
    ["Esc back", "home"],
    ["Records", "records"],
    ["Esc back", "home"],
    ["Help", "help"],
    ["Esc back", "home"],
    ["Settings", "settings"],
    ["Theme", "settings"],
    ["Esc back", "home"],
    ["Past games", "past-games"],
    ["Won in", "replay"],
    ["export", "export"],
    ["Esc back", "replay"],
    ["►", "replay"],
    ["play from here", "play"],
    ["keys", "help"],
    ["Change the level", "new-game"],
    ["Board code", "code"],
    ["Esc back", "new-game"],
    ["Expert", "play"],
    ["home", "home"],
    ["Continue", "play"],
  ];
  assertEquals(tour.map(([text]) => [text, kindAfter(text)]), tour);
  assertEquals([screen.state.settings.theme, screen.game.field.mines], [
    "light",
    99,
  ]);
  assertEquals(screen.click(0).session.moves.length, 1);
  assertEquals(screen.click(":)").session.moves.length, 0);
  assert(screen.click("quit").state.hasQuit);
  assert(new Screen().click("Quit").state.hasQuit);
});
