// @ts-nocheck: tests carry no annotations
import { assertEquals, assertStringIncludes } from "@std/assert";
import { ESC, Screen } from "../../support/screen.ts";
import { expert, LOSE } from "../../support/screens.ts";

const F2 = `${ESC}OQ`;
const isFresh = ({ scene, session }) =>
  scene.kind === "play" && session.deal.seed === 99n &&
  session.moves.length === 0 && !scene.isPaused;

Deno.test("F2 and the face deal at once, and the game that is left is a loss", () => {
  for (
    const deal of [
      (screen) => screen.type(F2),
      (screen) => screen.type(`p${F2}`),
      (screen) => screen.type(`c${F2}`),
      (screen) => screen.type(`m${F2}`),
      (screen) => screen.click(":)"),
    ]
  ) {
    const screen = deal(expert().type(" "));
    const games = screen.playerData.records.recent.map(({ gaveUp }) => gaveUp);
    assertEquals(
      [isFresh(screen), screen.game.field.mines, games],
      [true, 99, [true]],
      `${deal}`,
    );
  }
  assertEquals(new Screen().type(F2).game.field.mines, 10);
});

Deno.test("F2 does not spend the day's only try", () => {
  const screen = new Screen().type("d3 "), { game } = screen;
  assertStringIncludes(screen.type(F2).text, "daily game is saved");
  assertEquals([isFresh(screen), screen.playerData.records.recent], [true, []]);
  assertEquals(screen.type("md3").game.cells, game.cells);
  assertEquals(screen.session.known, undefined);
});

Deno.test("Space deals after the end, unless it was on its way or is held down", () => {
  assertEquals(isFresh(expert().type(LOSE).type(" ", 400)), true);
  const early = expert().type(LOSE).type("  ", 150);
  assertEquals(early.game.status, "lost");
  assertEquals(isFresh(early.type(" ", 150)), true);
  const held = expert().type(LOSE).type(" ".repeat(60), 33);
  assertEquals(held.game.status, "lost");
  assertEquals(isFresh(held.type(" ", 200)), true);
});
