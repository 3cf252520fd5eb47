// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { fewestGame } from "../../../lib/cli/files/games.ts";
import { fixedSession } from "../../../lib/session/session.ts";

import { fieldOf } from "../../support/boards.ts";
import { Screen } from "../../support/screen.ts";

Deno.test("the fewest clicks get no verdicts and no review", () => {
  const { record } = fewestGame(fieldOf("0000", "0100", "0000"));
  const screen = new Screen({ kind: "replay", record, isFewest: true });
  for (const _ of record.moves) {
    const { text } = screen.type("l").settle();
    assert(!/guess|certain|first move|review|3BV\/s/.test(text), text);
  }
  assertStringIncludes(screen.type("t").text, "4 clicks clear this board");
});

Deno.test("playing on from a replay or a review keeps a fair mode", () => {
  // Two 50/50s, and two cells on the left that the total makes safe.
  const field = fieldOf("0000001", "0100000");
  for (const keys of ["b$i", "ti"]) {
    const screen = new Screen(fixedSession(field, { mode: "fair" }));
    screen.click(3).click(8);
    for (const key of keys) screen.type(key).settle();
    assertEquals([screen.scene.kind, screen.session.mode], ["play", "fair"]);
    assertEquals(screen.click(0).click(7).click(6).game.status, "playing");
  }
});
