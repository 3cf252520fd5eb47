// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { LEVELS } from "../../lib/board/levels.ts";
import { FLAG } from "../../lib/board/view.ts";
import {
  dealtSession,
  fixedSession,
  recordOf,
} from "../../lib/session/session.ts";
import { Frame, repaint, repaintInPieces } from "../../lib/ui/screen/frame.ts";
import { initialReplay, replayApp } from "../../lib/ui/screen/replay_app.ts";
import { gameApp } from "../../lib/ui/screen/update.ts";
import { fieldOf, forSeeds } from "../support/boards.ts";
import { assertGolden } from "../support/golden.ts";
import { permittedTest } from "../support/permissions.ts";
import { Screen } from "../support/screen.ts";

const deal = (level, change) => ({
  level,
  seed: 7n,
  first: "opening",
  noGuess: false,
  ...change,
});
const expert = (look) => new Screen(dealtSession(deal(LEVELS.expert)), look);
const small = (look) =>
  new Screen(fixedSession(fieldOf("00000", "00001", "00000", "01000")), look);
const click = (button, row, col) =>
  `\x1b[<${button};${2 * col + 3};${row + 3}M`;

for (
  const [name, screen] of Object.entries({
    start: () => expert(),
    hint: () => expert().type(" tt"),
    overlay: () => expert().type(" o"),
    loss: () => expert().type(" kkl "),
    "loss-40x12": () =>
      expert({ cols: 40, rows: 12, ascii: true }).type(" kkl "),
    win: () => small().type("kk ll jjj h h hh "),
    "wrong-flag": () => small().type("kk llft"),
    keys: () => small().type("?"),
    levels: () => small().type("vg"),
    paused: () => expert().type(" p"),
  })
) {
  permittedTest(
    `golden frame: ${name}`,
    () => assertGolden(screen().text, `screen/${name}.txt`),
  );
}

permittedTest("golden frame: colours, as the terminal gets them", () => {
  const { frame } = small({ colour: true }).type("kk lljf");
  assertGolden(
    repaint(undefined, frame).replaceAll("\x1b", "\n^["),
    "screen/colour.txt",
  );
});

permittedTest("golden frames of a replay", () => {
  const record = recordOf(small().type("kk jjjh ").state.session);
  let state = initialReplay(record, { ascii: true }, { rows: 12, cols: 60 });
  const frames = ["x", "l", "g", "h"].map((key) => {
    state = replayApp.update(state, { kind: "key", key });
    return `${replayApp.render(state)}\n`;
  });
  assertGolden(frames.join(""), "screen/replay.txt");
});

Deno.test("the clock runs from the first reveal, but not while the board is hidden", () => {
  const screen = expert().type("lf");
  const elapsed = () => screen.state.session.elapsed;
  assertEquals([elapsed(), gameApp.nextTick(screen.state)], [0, undefined]);
  screen.type("h p");
  assertEquals([screen.game.cells[255], screen.game.cells[256]], [0, FLAG]);
  screen.send({ kind: "tick" }, 60_000);
  assertEquals([elapsed(), gameApp.nextTick(screen.state)], [500, undefined]);
  assertEquals(
    [screen.type("xl") && elapsed(), gameApp.nextTick(screen.state)],
    [1000, 1000],
  );
});

Deno.test("a window too small shows a notice, then the same game", () => {
  const screen = expert().type(" "), before = screen.text;
  assertStringIncludes(screen.resize(10, 3).type(" fn").text, "Too small");
  assertEquals(screen.resize(80, 24).text, before);
  assertEquals(
    expert({ cols: 10, rows: 3 }).resize(80, 24).text,
    expert().text,
  );
});

Deno.test("no single key, in either case, loses a game in progress", () => {
  for (const key of "abcdefghijklmnoprstuvwxyzNRV0123456789") {
    const { session } = expert().type(` l${key}`).state;
    assertEquals(
      [session.deal.seed, session.moves.length + session.undone.length > 0],
      [7n, true],
      key,
    );
  }
  assertEquals(expert().type(" nn").state.session.deal.seed, 99n);
  assertEquals(expert().type(" nln").state.session.deal.seed, 7n);
  assertEquals(expert().type(" vv1").game.field.rows, 3);
});

Deno.test("the mouse reveals, flags and chords, on a scrolled board too", () => {
  const screen = small().type(
    click(0, 0, 0) + click(2, 1, 4) + click(0, 0, 3) + click(0, 20, 20),
  );
  assertEquals(
    screen.state.session.moves.map(({ kind, cell }) => [kind, cell]),
    [["reveal", 0], ["flag", 9], ["chord", 3]],
  );
  const scrolled = expert({ cols: 40, rows: 12 }).type(
    "\x1b[F\x1b[6~" + click(2, 1, 1),
  );
  assertEquals(scrolled.game.cells.indexOf(FLAG), 10 * 30 + 13);
});

Deno.test("undo takes back a loss, redo brings it back, and both count as help", () => {
  const screen = expert().type(" kkl "), lost = screen.game;
  assertEquals([lost.status, screen.state.session.isAssisted], ["lost", false]);
  assertEquals(
    [screen.type("u").game.status, screen.state.session.isAssisted],
    ["playing", true],
  );
  assertEquals(screen.type("uyy").game, lost);
  for (const keys of ["t", "o"]) {
    assert(expert().type(` ${keys}`).state.session.isAssisted);
  }
});

Deno.test("the command on the end screen deals the same board", () => {
  const screen = expert().type("hh ").watch();
  const [, row, col] = /--seed 7 --start (\d+),(\d+)/.exec(screen.text).map(
    Number,
  );
  const friend = new Screen(
    dealtSession(deal(LEVELS.expert), { start: row * 30 + col }),
  );
  assertEquals(friend.game.field, screen.game.field);
  assertStringIncludes(friend.type("ll ").text, "This board starts at 8,13.");
});

Deno.test("watching clears a no-guess board, through wrong flags", () => {
  const screen = new Screen(
    dealtSession(deal(LEVELS.intermediate), { mode: "no-guess" }),
  );
  assertEquals(screen.type("kkkkfhfjjjj ").watch().game.status, "won");
});

Deno.test("a no-guess board that cannot be made leaves the game as it was", () => {
  const screen = new Screen(
    dealtSession(deal(LEVELS.tiny), { mode: "no-guess" }),
  );
  assertStringIncludes(screen.type(" ").text, "start in a corner");
  assertEquals(screen.type("kh ").game.cells[0], 0);
});

Deno.test("a slow no-guess board shows its progress, and a key stops the search", () => {
  const level = { rows: 250, cols: 250, mines: 19_000 };
  const start = () =>
    new Screen(dealtSession(deal(level), { mode: "no-guess" })).type(" ");
  assertStringIncludes(start().text, "Making the board");
  assertEquals(gameApp.nextTick(start().type("x").state), undefined);
  const screen = start();
  while (screen.state.waiting) screen.send({ kind: "tick" });
  const { moves, elapsed } = screen.state.session;
  assertEquals(
    [moves.length, elapsed, screen.game.cells[screen.state.cursor]],
    [1, 0, 0],
  );
});

/** What a terminal would show after the output of `repaint`. */
function terminalShowing(shown, output, size) {
  let place = 0, style = "";
  // deno-lint-ignore no-control-regex
  const piece = /\x1b\[([\d;]*)(\w)|[^]/g;
  for (
    const [text, codes, final] of output.matchAll(piece)
  ) {
    const [row, col] = codes?.split(";") ?? [];
    if (final === "J") shown = new Frame(size);
    else if (final === "H") place = (row - 1) * size.cols + (col - 1);
    else if (final === "m") style = codes === "0" ? "" : codes;
    else [shown.characters[place], shown.styles[place++]] = [text, style];
  }
  return shown;
}

Deno.test("under random keys and sizes, repainting what changed gives the whole frame", () => {
  forSeeds(25, (draw) => {
    const screen = expert({ colour: true });
    let before, shown;
    for (let step = 0; step < 80; step++) {
      if (draw(10) === 0) screen.resize(1 + draw(90), 1 + draw(30));
      else {screen.type("hjkl\t\t  ftouyp?nrv1g"[draw(20)]).send({
          kind: "tick",
        });}
      const { frame } = screen;
      shown = terminalShowing(
        shown,
        repaintInPieces(before, frame, [0, 30, Infinity][draw(3)]).join(""),
        frame,
      );
      for (const part of ["characters", "styles"]) {
        assertEquals(
          shown[part].slice(0, -1).join(),
          frame[part].slice(0, -1).join(),
        );
      }
      before = frame;
    }
  });
});

Deno.test("a cursor move on Expert writes under 200 bytes", () => {
  const screen = expert({ colour: true }).type(" ").watch(30).type("o");
  forSeeds(200, (draw) => {
    const { frame } = screen;
    const output = repaint(frame, screen.type("hjkl"[draw(4)]).frame);
    assert(
      new TextEncoder().encode(output).length < 200,
      JSON.stringify(output),
    );
  });
});
