// @ts-nocheck: tests carry no annotations
import { assert, assertEquals } from "@std/assert";
import { LEVELS } from "../../lib/mod.ts";
import { Insights } from "../../lib/session/insights.ts";
import { reloaded } from "../support/keeping.ts";
import { pupilFiles } from "../support/pupil.ts";

const result = (id, change) => ({
  ...LEVELS.beginner,
  id: `${id}`,
  mode: "classic",
  reveal: "cascade",
  ...change,
});

function reviewed({ insights }) {
  while (insights.reviewStep("beginner"));
  return insights.of("beginner");
}

Deno.test("only a player's own finished games count, each level and mode apart", () => {
  const insights = new Insights();
  [{ assisted: true }, { known: true }, { gaveUp: true }, { rows: 1000 }]
    .forEach((change, id) => insights.add(result(id, change)));
  assertEquals(insights.levels, []);
  for (let id = 0; id < 150; id++) insights.add(result(id));
  assertEquals(insights.of("beginner").waiting, 100);
  const play = (count, change) => {
    while (count-- > 0) insights.add(result(`x${count}`, change));
  };
  play(9, { mode: "fair" });
  play(9, LEVELS.expert);
  play(9, LEVELS.intermediate);
  assertEquals(insights.levels[0], "beginner");
  play(1, { mode: "fair" });
  assertEquals(insights.levels.slice(0, 2), ["beginner fair", "beginner"]);
});

Deno.test("a game is reviewed once, and its figures then come from their own file", async () => {
  const files = pupilFiles(), first = reviewed(await reloaded(files));
  assertEquals([first.games, first.waiting], [24, 0]);
  for (const name of files.keys()) if (/^games/.test(name)) files.delete(name);
  const { insights } = await reloaded(files);
  insights.load("beginner");
  assert(!insights.needsReview("beginner"));
  assertEquals(insights.of("beginner"), first);
});

Deno.test("damaged figures are made again, newer ones are left, and a lost game is counted apart", async () => {
  const files = pupilFiles(), whole = reviewed(await reloaded(files));
  const name = (game) => `insights/game-${game}.json`,
    good = files.get(name(1));
  files.set(name(1), good.slice(0, 40));
  files.set(name(2), files.get(name(2)).replace(/"poor":[^}]*/, '"poor":"x"'));
  files.set(name(3), '{"version":2}');
  assertEquals(reviewed(await reloaded(files)), whole);
  assertEquals([files.get(name(1)), files.get(name(3))], [
    good,
    '{"version":2}',
  ]);
  files.set("games/game-3.json", "{");
  const { games, unreadable } = reviewed(await reloaded(files));
  assertEquals([games, unreadable], [23, 1]);
});
