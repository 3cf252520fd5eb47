// @ts-nocheck: tests carry no annotations
import {
  assert,
  assertEquals,
  assertMatch,
  assertStringIncludes,
} from "@std/assert";
import { FLAG, HIDDEN } from "../../../lib/board/view.ts";
import { analyze, viewOf } from "../../../lib/mod.ts";
import { update } from "../../../lib/ui/screen/mod.ts";
import { ESC, Screen } from "../../support/screen.ts";
import {
  beginner,
  dealt,
  expert,
  LOSE,
  small,
  WIN,
} from "../../support/screens.ts";

const outcomes = ({ playerData }) =>
  playerData.records.recent.map(({ won, gaveUp }) =>
    won ? "won" : gaveUp ? "gave up" : "lost"
  );

Deno.test("the clock runs from the first reveal, but not while the board is hidden", () => {
  const screen = expert().type("lf"),
    clock = () => [screen.session.elapsed, screen.nextTick];
  assertEquals(clock(), [0, undefined]);
  screen.type("h ");
  assertEquals([screen.game.cells[255], screen.game.cells[256]], [0, FLAG]);
  for (const [away, back] of ["px", "?x", `${ESC}c`, `v${ESC}`]) {
    screen.type(away, 0).send({ kind: "tick" }, 60_000);
    assertEquals(clock(), [0, undefined], away);
    assertEquals(screen.type(back).scene.kind, "play");
  }
  screen.send({ kind: "suspend" }, 0).type("x", 60_000).type("l", 300);
  assertEquals(clock(), [300, 700]);
});

Deno.test("a window too small shows a notice, then the same game", () => {
  const screen = expert().type(" "), before = screen.text;
  assertStringIncludes(
    screen.resize(10, 3).type(" fn").text,
    "Make the\nwindow at\nleast 24x8",
  );
  assertEquals(screen.resize(80, 24).text, before);
  assertEquals(
    expert({ cols: 10, rows: 3 }).resize(80, 24).text,
    expert().text,
  );
});

Deno.test("no single key, in either case, loses a game in progress", () => {
  for (const key of `abcdefghijklmnoprstuvwxyzNRV0123456789${ESC}`) {
    const { session } = expert().type(` l${key}`);
    assertEquals(
      [session.deal.seed, session.moves.length + session.undone.length > 0],
      [7n, true],
      key,
    );
  }
  assertEquals(expert().type(" nln").session.deal.seed, 7n);
  assertEquals(expert().type(" nrn").session.moves.length, 1);
});

Deno.test("every way of leaving a begun game for a new one is one loss", () => {
  for (const keys of ["nn", "rr", "vv1", `${ESC}n1`]) {
    const screen = expert().type(` ${keys}`);
    assertEquals(
      [outcomes(screen), screen.session.moves],
      [["gave up"], []],
      keys,
    );
    assertEquals(screen.playerData.store.latestSave(), undefined);
  }
  assertEquals(outcomes(expert().type("fn")), []);
  assertEquals(outcomes(expert().type(`${LOSE}n`)), ["lost"]);
});

Deno.test("undo takes back a loss, which stays recorded; help of any kind is marked", () => {
  const screen = expert().type(LOSE), lost = screen.game;
  assertEquals([lost.status, screen.session.isAssisted], ["lost", false]);
  assertEquals([screen.type("\x1a").game.status, screen.session.isAssisted], [
    "playing",
    true,
  ]);
  assertEquals([screen.type("uyy").game, outcomes(screen)], [lost, ["lost"]]);
  for (const keys of "to") assert(expert().type(` ${keys}`).session.isAssisted);
});

Deno.test("a win says new best only where it is one", () => {
  const win = (screen, pace) => {
    screen.type(" ");
    screen.game.field.mined.forEach((isMine, cursor) => {
      if (isMine || screen.game.cells[cursor] >= 0) return;
      screen.state.scenes[1] = { ...screen.scene, cursor };
      screen.type(" ", pace);
    });
    return screen.settle();
  };
  const screen = win(beginner(), 500), { playerData } = screen;
  assertMatch(
    screen.text,
    /New best[^]* s, 3BV \d+, [\d.]+ 3BV\/s, efficiency \d+%/,
  );
  assertEquals(
    [
      win(beginner({ playerData }), 600),
      win(screen.type("r"), 1),
      win(beginner({ playerData }), 400),
    ]
      .map(({ text }) => text.includes("New best")),
    [false, false, true],
  );
  assertStringIncludes(
    small().type(WIN).settle().text,
    "cannot set a best time",
  );
});

Deno.test("the code on the end screen deals the same board in the app", () => {
  for (const mode of ["classic", "no-guess"]) {
    const screen = new Screen(dealt("beginner", { mode })).type("hh ").watch();
    const [, code] = /--code (\S+)/.exec(screen.text);
    const friend = new Screen().type(`nb${code}\r`).settle();
    assertEquals([friend.game.field, friend.session.known], [
      screen.game.field,
      "seed",
    ]);
    assertStringIncludes(friend.type("ll ").text, "This board starts at 4,2.");
  }
  assertStringIncludes(
    new Screen().type("nbqm\r").text,
    '"QM" is not a valid board code',
  );
});

Deno.test("question marks follow a flag where they are on, and Space can flag", () => {
  const screen = small({ settings: { questionMarks: true } }).type("kk lljff");
  assertEquals([screen.game.cells[9], screen.session.questioned], [HIDDEN, [
    9,
  ]]);
  assertStringIncludes(screen.text, "[  ?  ]");
  assertEquals([
    screen.type("f").session.questioned,
    screen.session.wasted.length,
  ], [[], 1]);
  assertEquals(small().type("kk lljff").session.questioned, []);
  const flagger = small({ settings: { space: "flag" } }).type("kk llj hk ");
  assertEquals(flagger.session.moves.map(({ kind }) => kind), [
    "reveal",
    "flag",
    "chord",
  ]);
});

Deno.test("watching clears a no-guess board, through wrong flags", () => {
  const screen = new Screen(dealt("beginner", { mode: "no-guess" }));
  assertEquals(screen.type("kkkkfhfjjjj ").watch().game.status, "won");
});

Deno.test("a no-guess board that cannot be made leaves the game as it was", () => {
  const screen = new Screen(dealt("tiny", { mode: "no-guess" }));
  assertStringIncludes(screen.type(" ").text, "start in a corner");
  assertEquals(screen.type("kh ").game.cells[0], 0);
});

Deno.test("a slow no-guess board shows its progress, and a key stops the search", () => {
  const level = { rows: 250, cols: 250, mines: 19_000 };
  const screen = new Screen(dealt(level, { mode: "no-guess" })).type(" ");
  const { state } = screen;
  assertStringIncludes(screen.text, "Looking for a board");
  assertEquals(screen.type("x").nextTick, undefined);
  screen.state = state;
  const { moves, elapsed } = screen.settle().session;
  assertEquals(
    [moves.length, elapsed, screen.game.cells[screen.scene.cursor]],
    [1, 0, 0],
  );
});

Deno.test("a game ends with a short wave of colour, and is then idle", () => {
  const screen = expert({ depth: "true" }).type(LOSE).settle();
  const pictures = new Set();
  while (screen.nextTick !== undefined) {
    pictures.add(screen.send({ kind: "tick" }, 200).frame.backs.join());
  }
  assert(pictures.size >= 3 && screen.state.now < 4000);
  assertStringIncludes(screen.text, "[@A");
});

Deno.test("the odds follow each move, and each undo", () => {
  const screen = expert().type(" o");
  const assertFresh = () =>
    assertEquals(
      screen.scene.odds.probability,
      analyze(viewOf(screen.game), { effort: "fast" }).probability,
    );
  const [cell] = analyze(viewOf(screen.game)).safe;
  assertEquals(screen.scene.odds.certain.get(cell), "safe");
  screen.click(cell);
  assertEquals(screen.scene.odds.certain.has(cell), false);
  assertFresh();
  screen.type("u");
  assertEquals(screen.scene.odds.certain.get(cell), "safe");
  assertFresh();
});

Deno.test("update returns a save as a value, and writes nothing itself", () => {
  const screen = expert().type(" ");
  const { state, effects } = update(screen.state, {
    kind: "key",
    key: "p",
    now: screen.state.now,
  });
  assertEquals([effects, state.effects], [[{
    kind: "save",
    session: screen.session,
  }], []]);
  assertEquals(screen.playerData.store.latestSave(), undefined);
  assertEquals(
    screen.type("p").playerData.store.latestSave().session.game,
    screen.game,
  );
});

Deno.test("a game that the automatic player wins sets no record", () => {
  const screen = new Screen(dealt("beginner", { mode: "no-guess" })).watch();
  const [{ assisted, wins, bestTimes }] =
    screen.playerData.records.statistics.levels;
  assertEquals([screen.game.status, assisted, wins, bestTimes], [
    "won",
    1,
    0,
    [],
  ]);
});
