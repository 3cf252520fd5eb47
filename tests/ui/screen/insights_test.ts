// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { PATTERNS } from "../../../lib/coach/mod.ts";
import { analyze, LEVELS, viewOf } from "../../../lib/mod.ts";
import { dailySession, dayAfter } from "../../../lib/session/daily.ts";
import { Drill } from "../../../lib/session/drill.ts";
import { withMove } from "../../../lib/session/session.ts";
import { COURSE } from "../../../lib/ui/coach/course.ts";
import { assertGolden } from "../../support/golden.ts";
import { begin, clear, reloaded, TODAY } from "../../support/keeping.ts";
import { permittedTest } from "../../support/permissions.ts";
import { playAsPupil, pupilFiles } from "../../support/pupil.ts";
import { ESC, Screen } from "../../support/screen.ts";
import { dealt, regular } from "../../support/screens.ts";

const opened = async (files, options) =>
  new Screen(undefined, { ...options, playerData: await reloaded(files) });

/** Lets the home screen review every game that waits. */
function rested(screen) {
  while (screen.nextTick !== undefined) screen.send({ kind: "tick" }, 20);
  return screen;
}

Deno.test("a first run opens on the course, and a player who wins is not offered it", () => {
  assertStringIncludes(new Screen().type("\r").text, "Lesson 1 of 11");
  assert(!regular().text.includes("Course"));
  const screen = new Screen();
  screen.playerData.addPractice({ kind: "lesson", lesson: COURSE.at(-1).name });
  assert(!screen.text.includes("Course"));
  assertStringIncludes(screen.type("e").text, "Space start");
});

Deno.test("home says which daily boards are left, and when the streak needs a win", async () => {
  const files = new Map(), playerData = await reloaded(files);
  const win = (level) =>
    playerData.finish(clear(begin(
      dailySession({ day: TODAY, level: LEVELS[level], mode: "no-guess" }),
    )));
  const home = async (days) =>
    (await opened(files, { today: dayAfter(TODAY, days) })).text;
  win("beginner");
  assertStringIncludes(await home(0), "1 day; Intermediate and Expert to play");
  assertStringIncludes(await home(1), "1 day; win a board today to keep it");
  assertStringIncludes(await home(2), "  3 boards to play");
  win("intermediate");
  win("expert");
  assertStringIncludes(await home(0), "3 boards played");
});

Deno.test("home reviews old games between keys, and then knows what is waiting", async () => {
  const files = pupilFiles(), screen = await opened(files);
  assert(![...files.keys()].some((name) => name.startsWith("insights")));
  assertEquals(screen.send({ kind: "tick" }).type("j").scene.focus, 1);
  assert(screen.nextTick > 0);
  const { text } = rested(screen);
  assertStringIncludes(text, "New ones, from your latest games");
  assertStringIncludes(text, "One number: a pattern you missed");
  const again = await opened(files);
  assertEquals(again.nextTick, undefined);
  assertStringIncludes(again.text, "One number: a pattern you missed");
  assertEquals(again.type("e").settle().scene.origin.topic, "basic");
});

Deno.test("a mistake that was answered is due on the home screen a day later", async () => {
  const files = pupilFiles(), screen = (await opened(files)).type("y").settle();
  screen.click(analyze(viewOf(screen.scene.game)).safe[0]).type(ESC);
  assert(!screen.text.includes("1 position to try"));
  const later = await opened(files, { today: dayAfter(TODAY, 1) });
  assertStringIncludes(later.text, "1 position to try again");
});

Deno.test("the insights open before the games are reviewed, and one key starts the drill", async () => {
  const screen = (await opened(pupilFiles())).type("i");
  assertStringIncludes(screen.text, "24 games to go");
  assertStringIncludes(screen.settle().text, "of your last 24 games");
  assertEquals(screen.type("t").settle().scene.origin.topic, "basic");
});

Deno.test("with too few games the insights say so, for each level", () => {
  assertStringIncludes(new Screen().type("i").text, "Too few games to tell");
  const screen = regular().type("i").settle();
  assertStringIncludes(screen.text, "and you have 6.");
  assertStringIncludes(screen.type("t").text, "Insights");
  assertStringIncludes(screen.type("v").settle().text, "Beginner no-guess");
});

Deno.test("a small window scrolls through all of the insights", async () => {
  const screen = (await opened(pupilFiles())).type("i").settle().resize(26, 8);
  let all = "";
  for (let line = 0; line < 60; line++) {
    all += screen.text;
    screen.type("j");
  }
  for (
    const text of ["You lost", "Luck", "no clear change", "Practise", "2500"]
  ) {
    assertStringIncludes(all, text);
  }
});

permittedTest("golden frames of home and the insights", async () => {
  const screen = rested(await opened(pupilFiles()));
  const frames = {
    "home-first": new Screen().text,
    "insights-none": new Screen().type("i").text,
    "home-waiting": screen.text,
    "home-40x12": screen.resize(40, 12).text,
    "insights-40x12": screen.type("i").text,
    "insights": screen.resize(80, 24).text,
  };
  for (const [name, text] of Object.entries(frames)) {
    assertGolden(text, `screen/${name}.txt`);
  }
});

Deno.test("home counts no mistake whose game is deleted or damaged", async () => {
  const whole = pupilFiles();
  rested(await opened(whole)).type("y").settle().type("n");
  const tomorrow = async (files) =>
    rested(await opened(files, { today: dayAfter(TODAY, 1) })).text;
  assertStringIncludes(
    await tomorrow(whole),
    "1 position to try again, and new ones",
  );
  const deleted = new Map(whole), damaged = new Map(whole);
  for (const name of whole.keys()) {
    if (!/^games/.test(name)) continue;
    deleted.delete(name);
    damaged.set(name, whole.get(name).slice(0, 50));
  }
  for (const files of [deleted, damaged]) {
    assertStringIncludes(await tomorrow(files), "None to try again now");
    assertEquals((await reloaded(files)).progress.records[0].tries, 1);
  }
});

Deno.test("the drill of mistakes asks the same from kept figures, with less searching", async () => {
  const files = pupilFiles();
  const search = async () => {
    const drill = new Drill("mistakes", await reloaded(files), 0n, () => TODAY);
    const steps = [];
    for (let next; (next = drill.next()) !== "done";) steps.push(next.card);
    return { cards: steps.filter(Boolean), steps: steps.length };
  };
  const before = await search();
  rested(await opened(files));
  const after = await search();
  assert(before.cards.length > 0);
  assertEquals(after.cards, before.cards);
  assert(after.steps <= 2 * after.cards.length && after.steps < before.steps);
});

Deno.test("where no one pattern is to blame, the insights' key drills the mistakes", async () => {
  const files = new Map(), playerData = await reloaded(files);
  const slow = Object.fromEntries(PATTERNS.map((pattern) => [pattern, 0]));
  for (let seed = 0; seed < 10; seed++) {
    const start = dealt("beginner", {}, BigInt(seed)), game = begin(start);
    const cell = game.game.field.mined.indexOf(1);
    playerData.finish(
      seed < 2
        ? withMove(game, { kind: "reveal", cell })
        : playAsPupil(start, { slow }),
    );
  }
  const screen = rested(await opened(files)).type("i");
  assertStringIncludes(screen.text, "t practise your mistakes");
  assertEquals(screen.type("t").settle().scene.origin.topic, "mistakes");
});
