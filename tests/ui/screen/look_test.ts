// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertMatch } from "@std/assert";
import { THEME_NAMES } from "../../../lib/session/settings.ts";
import { encodeText } from "../../../lib/text/mod.ts";
import { secondsAxis } from "../../../lib/ui/chart.ts";
import { colourCodes } from "../../../lib/ui/palette/colour.ts";
import { lookOf } from "../../../lib/ui/palette/themes.ts";
import { Frame } from "../../../lib/ui/screen/frame.ts";
import { repaint } from "../../../lib/ui/screen/repaint.ts";
import { drawBoard } from "../../../lib/ui/screen/widgets/board.ts";
import { layOutBoard } from "../../../lib/ui/screen/widgets/board_layout.ts";
import { forSeeds } from "../../support/boards.ts";
import { ESC } from "../../support/screen.ts";
import { beginner, expert, regular, small } from "../../support/screens.ts";

Deno.test("the board is centred, whole, and fills most of its window", () => {
  for (
    const [start, cols, rows] of [[beginner, 80, 24], [expert, 80, 24], [
      expert,
      200,
      50,
    ]]
  ) {
    const screen = start({ cols, rows, depth: "true" }),
      { field } = screen.game;
    const [first, next, last] = [0, field.cols + 1, field.mined.length - 1].map(
      (cell) => screen.placeOf(cell),
    );
    const [height, width] = ["row", "col"].map((way) =>
      last[way] + next[way] - 2 * first[way]
    );
    assert(width * height >= cols * rows / 2, `${width}x${height}`);
    assert(Math.abs(cols - width - 2 * first.col) <= 2);
  }
});

Deno.test("neighbouring marks stay apart, and each role has its own colour", () => {
  const { game } = small().type("kk ");
  const marks = new Map([
    [10, "number", "1a"],
    [11, "number", "1b"],
    [12, "number", "1c"],
    [15, "safe", "A"],
    [16, "mine", "B"],
    [17, "known", "x"],
  ].map(([cell, role, label]) => [cell, { cell, role, label }]));
  for (
    const [cols, pattern] of [[13, /1a1b1c.*\n. A B x/], [
      22,
      /1a +1b +1c[^]* A +B +x /,
    ]]
  ) {
    const frame = new Frame(
      { rows: 10, cols },
      lookOf({ depth: "none" }, "dark"),
    );
    drawBoard(
      frame,
      layOutBoard(game.field, { row: 0, col: 0, rows: 10, cols }),
      { game, marks },
    );
    assertMatch(`${frame}`, pattern);
  }
  for (const name of THEME_NAMES) {
    for (const depth of ["true", "256", "16"]) {
      const backs = Object.values(lookOf({ depth }, name).theme.marks)
        .map(({ back }) => colourCodes(back, "back", depth));
      assertEquals(new Set(backs).size, backs.length);
    }
  }
});

Deno.test("a chart's labels all differ, and span its times", () => {
  forSeeds(300, (draw) => {
    const base = draw(9999) / 100, spread = 10 ** draw(7);
    const times = Array.from(
      { length: 2 + draw(5) },
      () => base + draw(spread) / 1000,
    );
    const count = 3 + draw(5), { labels } = secondsAxis(times, count);
    const values = labels.map(parseFloat);
    assert(new Set(values).size === values.length && values.length <= count);
    assert(
      values[0] <= Math.min(...times) + 1e-6 &&
        values.at(-1) >= Math.max(...times) - 1e-6,
    );
  });
});

/** What a terminal that showed `shown` shows after some output: text and background. */
function terminalShowing(shown, output, { cols, codes }) {
  let place = 0, back;
  for (
    const [text, parameters, final] of output.matchAll(
      // deno-lint-ignore no-control-regex
      /\x1b\[([\d;]*)(\w)|[^]/g,
    )
  ) {
    const [row, col] = parameters?.split(";") ?? [];
    if (final === "J") shown = Array(codes.length).fill(` ${back}`);
    else if (final === "H") place = (row - 1) * cols + (col - 1);
    else if (final === "m") {
      back = row === "0"
        ? undefined
        : /48;5;\d+$/.exec(parameters)?.[0] ?? back;
    } else shown[place++] = text + back;
  }
  return shown;
}

Deno.test("under random input and sizes, repainting what changed gives the whole frame", () => {
  const KEYS = `hjkl\t\t  \r\rftouyp?nrv1gcdsxbi${ESC}${ESC}`;
  forSeeds(4, (draw, seed) => {
    const ascii = seed % 2 === 1,
      screen = regular({ depth: "256", ascii, cols: 50, rows: 16 });
    let before, shown;
    for (let step = 0; step < 120; step++) {
      if (draw(12) === 0) screen.resize(16 + draw(60), 5 + draw(20));
      else if (draw(4) === 0) {
        screen.click({ row: draw(16), col: draw(50) }, draw(3));
      } else screen.type(KEYS[draw(KEYS.length)]).send({ kind: "tick" });
      const { frame } = screen;
      shown = terminalShowing(
        shown,
        repaint(before, frame, [30, Infinity][draw(2)]).join(""),
        frame,
      );
      const names = new Map(
        [...new Set(frame.backs)].map((
          back,
        ) => [back, colourCodes(back, "back", "256")]),
      );
      const wanted = Array.from(
        frame.codes,
        (code, place) =>
          String.fromCharCode(code) + names.get(frame.backs[place]),
      );
      assertEquals(shown.slice(0, -1).join(), wanted.slice(0, -1).join());
      if (ascii) assertMatch(`${frame}`, /^[ -~\n]*$/);
      before = frame;
    }
  });
});

Deno.test("without colour no style is sent, and outside text stays narrow text", () => {
  assert(
    !/\[[\d;]*m/.test(repaint(undefined, expert().type(" o").frame).join("")),
  );
  const frame = new Frame(
    { rows: 1, cols: 9 },
    lookOf({ depth: "true" }, "dark"),
  );
  frame.put(0, 0, `é${ESC}[2J日\x9b`);
  assertEquals(`${frame}`, "é?[2J??");
});

Deno.test("a cursor move on Expert writes under 400 bytes", () => {
  const screen = expert({ depth: "true" }).type(" ").watch(10).type("o");
  forSeeds(60, (draw) => {
    const output = repaint(screen.frame, screen.type("hjkl"[draw(4)]).frame)
      .join("");
    assert(encodeText(output).length < 400, JSON.stringify(output));
  });
});

Deno.test("without colour, the cursor covers no letter that a hint speaks of", () => {
  const screen = expert().type(" t");
  assertMatch(screen.text, /\[\da/);
  assertMatch(screen.type("h").text, /\[.\]\da/);
});

Deno.test("a board that scrolls starts with the cursor in the middle, and so does a hint", () => {
  const screen = expert().resize(40, 12);
  const isCentral = () => {
    const { row, col } = screen.placeOf(screen.scene.cursor);
    return row > 2 && row < 7 && Math.abs(col - 20) < 4;
  };
  assert(isCentral(), screen.text);
  screen.type(" kkkkkkkhhhhhhhhhhhht");
  assert(isCentral(), screen.text);
});

Deno.test("a narrow menu drops a parenthesis as a whole", () => {
  const screen = expert().type(ESC).resize(40, 12);
  assertMatch(screen.text, /New game +Beginner\n/);
});
