// @ts-nocheck: tests carry no annotations
import { assertEquals, assertMatch, assertThrows } from "@std/assert";
import * as lib from "../../lib/mod.ts";
import { dealtSession } from "../../lib/session/session.ts";
import { THEME_NAMES } from "../../lib/session/settings.ts";
import { deductionRemarks, deductionsOf } from "../../lib/coach/mod.ts";
import { illustrated } from "../../lib/ui/coach/mod.ts";
import { analysisReport } from "../../lib/ui/reports/mod.ts";
import { renderBoard, renderRemarks } from "../../lib/ui/menu/board.ts";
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

const SIZES = [[80, 24], [100, 30], [120, 35], [200, 50], [60, 20], [40, 12]];
/** Keys that flag a cell, and then show the odds, a hint, and a hint's proof. */
const KEYS = [" ", " \tf", " \tfo", " \tft", " \tftt", " \tfttt", " \tfttttt"];

/** Checks that a frame gives its position, or else that the message says what to press. */
function checkFrame(level, options, keys, mustRead) {
  const seed = BigInt(keys.length);
  const deal = { level: lib.LEVELS[level], seed, first: "opening" };
  const screen = new Screen(dealtSession(deal), options).type(keys);
  const expected = lib.makePosition(lib.viewOf(screen.game));
  let found;
  try {
    found = positionIn(screen.text);
  } catch (error) {
    const evidence = `${error.message}\n${screen.text}`;
    if (mustRead) throw new Error(evidence);
    assertMatch(`${error.advice}`, /Press c/, evidence);
  }
  // A hint's x or o may cover a flag, so the counter does not give the total.
  if (found && found.mines === undefined) {
    assertMatch(screen.text, /\b[xo]\b|Mines left {2}/);
    assertEquals(withoutFlags(found).board, withoutFlags(expected).board);
  } else if (found) assertEquals(found, expected, screen.text);
  if (options.rows >= 24) {
    assertEquals(positionIn(screen.type("c").text), expected);
  }
}

const STYLES = [false, true].flatMap((ascii) => [
  { ascii },
  ...THEME_NAMES.map((theme) => ({
    ascii,
    depth: "true",
    settings: { theme },
  })),
]);

Deno.test("a frame of the full screen reads right, or says what to press", () => {
  for (const [cols, rows] of SIZES) {
    STYLES.forEach((style, i) => {
      const level = i % 2 ? "beginner" : "expert";
      checkFrame(level, { cols, rows, ...style }, KEYS[1 + i % 3]);
    });
  }
});

Deno.test("a frame that shows every cell as text reads right", () => {
  const size = { cols: 80, rows: 24 };
  for (const style of STYLES) {
    checkFrame("expert", { ...size, ...style }, KEYS[1], true);
    checkFrame("intermediate", { ...size, ...style }, KEYS[4], true);
  }
  for (const keys of KEYS) checkFrame("expert", size, keys, true);
  for (const [cols, rows] of SIZES.slice(0, 5)) {
    checkFrame("beginner", { cols, rows, ascii: true }, KEYS[1], true);
  }
});

Deno.test("a frame with chances, or with tiles in colour, is never misread", () => {
  for (const keys of [" ot", " o", " \tff"]) {
    for (const level of ["beginner", "intermediate"]) {
      const settings = { questionMarks: true };
      checkFrame(level, { cols: 80, rows: 24, depth: "true", settings }, keys);
    }
  }
});

const withoutFlags = ({ mines, board }) => ({
  mines,
  board: board.map((row) => row.replaceAll("F", ".")),
});

Deno.test("an analysis reads as its position, whole or as its board alone", () => {
  forSeeds(60, (draw) => {
    const view = lib.viewOf(gameInProgress(draw)), { mines } = view;
    const expected = withoutFlags(lib.makePosition(view));
    for (const width of [Infinity, 20]) {
      const style = { colour: false, width, showsAll: false };
      const text = analysisReport(
        view,
        lib.analyze(view, { effort: "fast" }),
        style,
      );
      assertEquals(withoutFlags(positionIn(text)), expected, text);
      // Alone, the letters of a narrow board may be another program's symbols.
      if (width < Infinity) continue;
      const board = text.slice(text.indexOf("\n"), text.indexOf("\n\n"));
      assertEquals(withoutFlags(positionIn(board, { mines })), expected, board);
    }
  });
});

Deno.test("a picture from a review or a hint reads right, or is called a part", () => {
  const seen = new Set();
  forSeeds(60, (draw) => {
    const game = gameInProgress(draw),
      view = lib.viewOf(game),
      { mines } = view;
    const [step] = deductionsOf(view);
    if (!step) return;
    const remarks = deductionRemarks(view, step);
    for (
      const text of [
        illustrated(view, remarks, { colour: false, width: 79 }),
        renderRemarks(game, remarks, { colour: false }),
      ]
    ) {
      seen.add(text.includes("~"));
      if (text.includes("~")) {
        assertThrows(() => analyzed(text), lib.InputError, "only part");
      } else {
        const expected = withoutFlags(lib.makePosition(view));
        assertEquals(withoutFlags(positionIn(text, { mines })), expected, text);
      }
    }
  });
  assertEquals(seen.size, 2);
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
  const game = lib.newGame(fieldOf("01", "00"));
  refuses(renderTurn(after(game, "reveal", 1), false), "the game is over");
  const text = renderTurn(game, false).split("Flags")[0];
  assertEquals(analyzed(text)[0].position.mines, undefined);
});
