// @ts-nocheck: tests carry no annotations
import { assertEquals, assertMatch, assertThrows } from "@std/assert";
import * as lib from "../../lib/mod.ts";
import { dealtSession } from "../../lib/session/session.ts";
import { renderBoard } from "../../lib/ui/menu/board.ts";
import { renderTurn } from "../../lib/ui/prompt/prompt_game.ts";
import { after, fieldOf, forSeeds, randomField } from "../support/boards.ts";
import { analyzed, positionIn } from "../support/reading.ts";
import { Screen } from "../support/screen.ts";

function gameInProgress(draw) {
  let game = lib.newGame(randomField(draw, 14));
  for (let moves = draw(12); moves > 0; moves--) {
    const move = {
      kind: draw(3) ? "reveal" : "flag",
      cell: draw(game.cells.length),
    };
    const next = lib.play(game, move).game;
    if (next?.status === "playing") game = next;
  }
  return game;
}

Deno.test("a board copied from a line game reads as its view", () => {
  forSeeds(100, (draw) => {
    const game = gameInProgress(draw), { mines } = game.field;
    const expected = lib.makePosition(lib.viewOf(game));
    const turn = renderTurn(game, false);
    for (
      const text of [
        `${renderTurn(lib.newGame(game.field), false)}Row and column? ${turn}`,
        ...[Infinity, 20].map((width) =>
          `${renderBoard(game, false, width)}Mines left: ${
            mines - game.flags
          }\nMove? `
        ),
      ]
    ) {
      for (const end of ["  \r\n", "\n> "]) {
        assertEquals(positionIn(text.replaceAll("\n", end)), expected, text);
      }
    }
    for (const text of [turn.split("Flags")[0], renderBoard(game, false)]) {
      assertEquals(positionIn(text, { mines }), expected, text);
    }
  });
});

Deno.test("today's full screen reads right or not at all, and its copy always", () => {
  const deal = { level: lib.LEVELS.expert, seed: 1n, first: "opening" };
  for (
    const [options, isPlain] of [
      [{}, true],
      [{ ascii: true }, true],
      [{ depth: "true" }],
      [{ cols: 100 }],
      [{ cols: 200, rows: 50, ascii: true }],
      [{ cols: 200, rows: 50 }],
      [{ cols: 200, rows: 50, depth: "true" }],
      [{ cols: 120, rows: 35, depth: "true" }],
      [{ cols: 40 }],
      [{ cols: 40, depth: "true" }],
    ]
  ) {
    const screen = new Screen(dealtSession(deal), options).type(" \tf");
    const expected = lib.makePosition(lib.viewOf(screen.game));
    let found = expected;
    try {
      found = positionIn(screen.text, { mines: 99 });
    } catch (error) {
      if (isPlain || !(error instanceof lib.InputError)) throw error;
      assertMatch(error.message, /tiles do not copy|only part of this board/);
    }
    assertEquals(found, expected, screen.text);
    if (options.cols !== 40) {
      assertEquals(positionIn(screen.type("c").text), expected);
    }
  }
});

/** The full screen, as the first release drew it. */
const SCREEN = `Mines left 2  Time 1  At 0,3   4x5/3
┌───────────┐
│ · · ·[·]· │
│ 1 1(2)F · │
│     1 1 1 │
└───────────┘
0,3 is safe: the 2 at 1,2 has all its mines.

? keys  Space open  f flag  q quit
`;
const ON_SCREEN = { mines: 3, board: [".....", "112F.", "00111"] };

Deno.test("the full screen reads, also when a console spoils all but its ASCII", () => {
  const ascii = SCREEN.replace(/[┌┐└┘]/g, "+").replaceAll("─", "-")
    .replaceAll("│", "|").replaceAll("·", ".");
  const inCodePage = Uint8Array.from(
    SCREEN,
    (c) =>
      ({
        "│": 179,
        "·": 250,
        "─": 196,
        "┌": 218,
        "┐": 191,
        "└": 192,
        "┘": 217,
      })[c] ?? c.charCodeAt(0),
  );
  for (
    const text of [SCREEN, ascii, inCodePage, SCREEN.replace(/[^\n -~]/g, "?")]
  ) {
    assertEquals(positionIn(text), ON_SCREEN);
  }
  assertEquals(positionIn(SCREEN.replace(/.*\n/, ""), { mines: 3 }), ON_SCREEN);
  assertEquals(positionIn(SCREEN, { mines: 4 }).mines, 4);
});

Deno.test("a partial or finished board is refused, and one without a counter has no total", () => {
  const refuses = (text, cause) =>
    assertThrows(() => analyzed(text), lib.InputError, cause);
  refuses(SCREEN.replace(/ │$/gm, " >"), "only part");
  refuses(SCREEN.replace("└───────────┘", "+-v-v-v-v-v-+"), "only part");
  refuses(SCREEN.split("└")[0], "cut short");
  refuses(SCREEN.replaceAll("·", "b"), '"b" is no cell');
  const game = lib.newGame(fieldOf("01", "00"));
  refuses(renderTurn(after(game, "reveal", 1), false), '"*" is no cell');
  const text = renderTurn(game, false).split("Flags")[0];
  assertEquals(analyzed(text)[0].position.mines, undefined);
});
