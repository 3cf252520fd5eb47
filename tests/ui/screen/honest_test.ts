// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertMatch } from "@std/assert";
import { expert, LOSE, small } from "../../support/screens.ts";

const ASKING = { confirmsHelp: false };
const saved = ({ playerData }) => playerData.store.latestSave().session;

Deno.test("the clock runs while the position is shown as text, and is saved", () => {
  const screen = expert().type(" ").type("c", 0);
  for (let second = 0; second < 60; second++) {
    screen.send({ kind: "tick" }, screen.nextTick);
  }
  assertEquals([screen.scene.kind, screen.session.elapsed], ["position", 60e3]);
  assert(saved(screen).elapsed >= 55e3);
  screen.send({ kind: "suspend" }, 0).send({ kind: "tick" }, 60e3);
  assertEquals([screen.scene.isPaused, screen.session.elapsed], [true, 60e3]);
});

Deno.test("no key leads to a screen that shows the board with the clock stopped", () => {
  const showsCells = ({ frame, text }) =>
    /\d [.\d] [.\d]/.test(text) ||
    frame.targetAt({ row: 10, col: 40 })?.cell !== undefined;
  for (const key of "abcdefghijklmnoprstuvwxyz?") {
    const screen = expert(ASKING).type(` ${key}`).settle();
    const before = screen.session.elapsed;
    const runs = screen.send({ kind: "tick" }).session.elapsed > before;
    assertEquals(showsCells(screen), runs, key);
  }
});

Deno.test("the first key that would help asks for a second press", () => {
  for (const key of "togu") {
    const screen = expert(ASKING).type(" "), { game } = screen;
    screen.type(key).settle().send({ kind: "tick" });
    assertMatch(
      screen.text,
      new RegExp(`Press ${key} again .* sets no record`),
    );
    // Another key in between starts the question again.
    screen.type(`l${key}`).settle();
    const { hint, odds, isWatching } = screen.scene;
    assertEquals(
      [screen.session.isAssisted, screen.game, hint, odds, isWatching],
      [false, game, [], undefined, false],
    );
    assertMatch(screen.type(key).text, /^.*Time \d+, with help/);
    assert(saved(screen).isAssisted, key);
  }
  assertEquals(expert(ASKING).type(" gt").session.isAssisted, false);
});

Deno.test("nothing is asked where nothing is at stake", () => {
  for (
    const screen of [
      expert(ASKING).type("t"),
      expert(ASKING).type("u"),
      expert(ASKING).type(" tto"),
      expert(ASKING).type(`${LOSE}u`),
      small(ASKING).type("kk u"),
    ]
  ) assertEquals(screen.state.confirming, undefined);
  assertEquals(small(ASKING).type("kk g").state.confirming, "watch");
});

Deno.test("the header tells of help in a window of any width", () => {
  for (const cols of [24, 36, 40, 80, 200]) {
    const header = (keys) =>
      expert({ cols, rows: 50, depth: "true" }).type(keys).text;
    assertMatch(header(" o"), /help/i);
    assertEquals(/help/i.test(header(" ")), false);
  }
});
