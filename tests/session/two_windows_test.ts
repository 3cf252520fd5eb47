// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { LEVELS } from "../../lib/mod.ts";
import { PlayerData } from "../../lib/session/player_data.ts";
import { withMove, withTime } from "../../lib/session/session.ts";
import { begin, clear, memoryStore, TODAY } from "../support/keeping.ts";
import { Screen } from "../support/screen.ts";
import { dealt } from "../support/screens.ts";

const DAILY = { day: TODAY, level: LEVELS.beginner, mode: "no-guess" };
const game = begin(dealt("beginner", {}, 1n));
const lose = (session) =>
  withMove(session, {
    kind: "reveal",
    cell: session.game.field.mined.indexOf(1),
  });

/** Two runs of the program on one data folder. Both have resumed `saved`. */
function twoWindows(saved) {
  const files = new Map(), store = memoryStore(files);
  const one = new PlayerData(store), other = new PlayerData(store);
  if (saved) {
    new PlayerData(store).saveOrRecord(saved);
    one.resume();
    other.resume();
  }
  return { one, other, store, files };
}

Deno.test("a save that went on in two windows sets no best time, whichever wrote first", () => {
  for (const isScoutFirst of [true, false]) {
    for (const scouted of [lose(game), withTime(game, 9000)]) {
      const { one, other, files } = twoWindows(game);
      if (!isScoutFirst) one.saveOrRecord(withTime(game, 1000));
      other.saveOrRecord(scouted);
      assert(one.finish(clear(game)).known);
      assertEquals(one.records.statistics.levels[0].bestTimes, []);
      assertStringIncludes(one.takeWarning(), "another window");
      const marks = [...files.keys()].filter((name) =>
        name.endsWith(".shared")
      );
      assert(marks.every((name) => files.has(name.replace(/shared$/, "json"))));
    }
  }
});

Deno.test("both copies of such a game stay known after their windows are closed", () => {
  const { one, other, store } = twoWindows(game);
  one.saveOrRecord(withTime(game, 1000));
  other.saveOrRecord(withTime(game, 2000));
  other.saveOrRecord(withTime(game, 3000));
  const saves = store.readableSaves();
  assertEquals(saves.length, 2);
  for (const save of saves) {
    const later = new PlayerData(store);
    assert(later.finish(clear(later.resume(save))).known);
  }
});

Deno.test("closing a window in which nothing was played costs no record", () => {
  const { one, other } = twoWindows(game);
  one.saveOrRecord(withTime(game, 1000));
  other.saveOrRecord(game);
  assert(!one.finish(clear(game)).known);
  assertEquals(one.takeWarning(), undefined);
});

Deno.test("a daily board that was begun in another window is known", () => {
  for (const scout of [lose, (session) => session, undefined]) {
    const { one, other } = twoWindows();
    const first = begin(one.tryDaily(DAILY, TODAY));
    if (scout) other.saveOrRecord(scout(begin(other.tryDaily(DAILY, TODAY))));
    one.saveOrRecord(first);
    assertEquals(one.finish(clear(first)).known, scout !== undefined);
  }
});

Deno.test("a first try at a daily board goes on in the next run, and keeps the streak", () => {
  const { one, other } = twoWindows();
  assertEquals(one.resumeDaily(DAILY), undefined);
  one.saveOrRecord(withTime(begin(one.tryDaily(DAILY, TODAY)), 4000));
  assertEquals(other.resumeDaily({ ...DAILY, day: "2026-12-24" }), undefined);
  const resumed = other.resumeDaily(DAILY);
  assertEquals(resumed.elapsed, 4000);
  other.finish(clear(resumed));
  assertEquals(other.records.daily.streak(TODAY), 1);
  assertEquals(other.store.readableSaves(), []);
});

Deno.test("Continue takes the save as it is now, and not as it was when home opened", () => {
  const { one, store } = twoWindows(game);
  const home = () =>
    new Screen(undefined, { playerData: new PlayerData(store) });
  const [early, late] = [home(), home()];
  one.saveOrRecord(withTime(game, 60_000));
  assert(early.type("c").scene.session.elapsed >= 60_000);
  one.finish(clear(game));
  assertStringIncludes(late.type("c").text, "That saved game is gone.");
  assert(!late.text.includes("Continue"));
});
