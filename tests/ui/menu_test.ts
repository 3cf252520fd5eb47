// @ts-nocheck: tests carry no annotations
import { assertEquals } from "@std/assert";
import { generateMinefield, LEVELS, newGame } from "../../lib/mod.ts";
import { CLASSIC_RULES } from "../../lib/game/mod.ts";
import { PlayerData } from "../../lib/session/mod.ts";
import { renderBoard } from "../../lib/ui/menu/board.ts";
import { Menu } from "../../lib/ui/menu/mod.ts";
import { memoryStore } from "../support/keeping.ts";

Deno.test("the menu game stacks its column numbers only where a row would wrap", () => {
  const game = newGame(generateMinefield(LEVELS.expert, 1n));
  const linesIn = (width) =>
    renderBoard(game, false, width).split("\n").slice(1);
  assertEquals(linesIn(94), linesIn(Infinity));
  assertEquals(linesIn(94)[0].slice(-9), " 28 29 30");
  assertEquals(linesIn(93).slice(0, 3), [
    "                       1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 3",
    "     1 2 3 4 5 6 7 8 9 0 1 2 3 4 5 6 7 8 9 0 1 2 3 4 5 6 7 8 9 0",
    ` 1 :${" *".repeat(30)}`,
  ]);
});

/** Plays an Expert game in which each line takes a second to type. */
async function playMenu(lines, isTyped) {
  let time = 0, output = "";
  const playerData = new PlayerData(memoryStore());
  const terminal = {
    write: (text) => output += text,
    readLine: () => (time += 1000, Promise.resolve(lines.shift() ?? null)),
  };
  await new Menu(terminal, {
    level: LEVELS.expert,
    rules: CLASSIC_RULES,
    mode: "classic",
    isTyped,
    nextSeed: () => 7n,
    now: () => time,
    playerData,
  }).run();
  return { output, session: playerData.store.latestSave().session };
}

Deno.test("the menu game asks a person twice for a hint, and a script once", async () => {
  const hints = async (isTyped, ...lines) => {
    const { output, session } = await playMenu(["1", "5.5", ...lines], isTyped);
    const said = output.match(/h again|Hint:|Mines left: \d+, with help/g);
    return [said, session.isAssisted];
  };
  assertEquals(await hints(true, "h", "?", "h"), [
    ["h again", "h again"],
    false,
  ]);
  assertEquals(await hints(true, "h", "h", "f 16.30", "h"), [
    ["h again", "Hint:", "Mines left: 98, with help", "Hint:"],
    true,
  ]);
  assertEquals(await hints(false, "h", "f 16.30"), [["Hint:"], true]);
});

Deno.test("the clock runs in the main menu, where the board is still in sight", async () => {
  const { session } = await playMenu(["1", "5.5", "m", "2", "0", "r"], true);
  assertEquals(session.elapsed, 5000);
});
