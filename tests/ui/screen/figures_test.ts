// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertMatch } from "@std/assert";
import { ESC } from "../../support/screen.ts";
import { expert, LOSE, small, WIN } from "../../support/screens.ts";

/** Turns every page that follows, and gives all their words. */
function wordsOf(screen) {
  let words = "", before;
  for (; screen.text !== before; screen.type("l").settle()) {
    before = screen.text;
    words += before.trimEnd().split("\n").slice(1, -1).join(" ") + " ";
  }
  return words.replace(/ +/g, " ");
}

function summaryAfter(screen) {
  wordsOf(screen.type("t").settle());
  return screen;
}

Deno.test("a summary has a few figures, and the experts' are one key away", () => {
  const screen = summaryAfter(expert().type(LOSE));
  assert(!/pluck|STNB|IOE|RQP|throughput/i.test(screen.text), screen.text);
  assertMatch(screen.text, /Efficiency +\d+% +The 3BV/);
  assertMatch(screen.text, /z more figures/);
  assertMatch(screen.type("z").text, /STNB +\d+\.\d\d +A speed score/);
  assertMatch(screen.type(ESC).text, /skill and luck/);
});

Deno.test("the end of a game and its summary give a figure one name and one value", () => {
  const screen = small().type(WIN).settle();
  const [, speed, efficiency] = /(\S+) 3BV\/s, efficiency (\d+%)/.exec(
    screen.text,
  );
  const words = wordsOf(summaryAfter(screen));
  assert(words.includes(`3BV/s ${speed} `), words);
  assert(words.includes(`Efficiency ${efficiency} `), words);
});

Deno.test("a small window turns pages, and loses no word of the figures", () => {
  const wordsAt = (cols, rows) =>
    wordsOf(summaryAfter(expert().type(LOSE)).type("z").resize(cols, rows))
      .trim();
  for (const [cols, rows] of [[24, 8], [40, 12], [60, 9]]) {
    assertEquals(wordsAt(cols, rows), wordsAt(80, 24));
  }
});
