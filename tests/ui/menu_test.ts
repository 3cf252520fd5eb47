// @ts-nocheck: tests carry no annotations
import { assertEquals } from "@std/assert";
import { generateMinefield, LEVELS, newGame } from "../../lib/mod.ts";
import { renderBoard } from "../../lib/ui/menu/board.ts";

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
