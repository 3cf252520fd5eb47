// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { parseReplay } from "../../../lib/formats/detect.ts";
import { recordOfReplay } from "../../../lib/formats/replay/mouse.ts";
import { PlayerData } from "../../../lib/session/player_data.ts";
import { recordOf } from "../../../lib/session/session.ts";
import { DEFAULT_SETTINGS } from "../../../lib/session/settings.ts";
import { clear, memoryStore } from "../../support/keeping.ts";
import { ESC, Screen } from "../../support/screen.ts";
import { dealt, expert, LOSE, regular } from "../../support/screens.ts";

Deno.test("Escape goes back one scene from everywhere, and stops at home", () => {
  for (
    const path of ["n", "nb", "d", "r", "b", "s", "?", "c", "cv", "cc", "c?"]
  ) {
    const screen = regular();
    const depth = screen.type(path).state.scenes.length;
    assertEquals([depth, screen.type(ESC).state.scenes.length], [
      path.length + 1,
      path.length,
    ], path);
    assertEquals(screen.type(ESC.repeat(4)).scene.kind, "home");
  }
});

Deno.test("a game left for home is saved, and goes on even where nothing is kept", () => {
  const screen = expert().type(` ${ESC}`), { store } = screen.playerData;
  assertEquals(
    new Screen(undefined, { playerData: new PlayerData(store) }).type("\r")
      .game,
    screen.game,
  );
  const bare = expert({ playerData: new PlayerData(undefined, "no folder") });
  assertStringIncludes(bare.text, "Nothing is kept: no folder.");
  assertEquals(bare.type(" mc").session.moves.length, 1);
});

Deno.test("the level, the mode and the settings are there on the next run", () => {
  const store = memoryStore(),
    run = () => new Screen(undefined, { playerData: new PlayerData(store) });
  run().type(`sljjj\rjl${ESC}nvjjjj12j34j5\x7f67\r`);
  assertEquals(run().state.settings, {
    ...DEFAULT_SETTINGS,
    theme: "light",
    level: { rows: 12, cols: 34, mines: 67 },
    mode: "no-guess",
    questionMarks: true,
    space: "flag",
  });
  const { session } = run().type("n\r");
  assertEquals([session.deal.level.cols, session.mode], [34, "no-guess"]);
});

Deno.test("a custom game that cannot be is refused, and costs no game", () => {
  for (const [keys, cause] of [["jjj999", "mines"], ["j0", "rows"]]) {
    const screen = expert().type(` vj${keys}\r`);
    assertStringIncludes(screen.state.notice, cause);
    assertEquals([screen.scene.kind, screen.playerData.records.recent], [
      "new-game",
      [],
    ]);
  }
});

Deno.test("a daily try goes on where it was left, and a second one is practice", () => {
  const screen = new Screen().type("d1 "), { field } = screen.game;
  assertEquals(
    field,
    dealt("beginner", { mode: "no-guess", start: 40 }, 20261225n).game.field,
  );
  const { session } = screen.type("md2md1");
  assertEquals([session.moves.length, session.known], [1, undefined]);
  assertStringIncludes(screen.type("nnmd").text, "Given up");
  assertEquals(screen.type("1").session.known, "retry");
});

Deno.test("a replay steps, runs at a speed, and follows its timeline", () => {
  const screen = regular().type("bj\r").settle(),
    { moves } = screen.scene.record;
  assertEquals(screen.type("lllh").scene.played, 2);
  assertEquals(
    [screen.type(" ").settle().nextTick, screen.type("++").nextTick],
    [700, 175],
  );
  assertEquals(screen.send({ kind: "tick" }).scene.played, 3);
  const { col } = screen.placeOf("►");
  assertEquals(
    screen.press("═").drag({ row: 0, col: col - 2 }).scene.played,
    moves.length,
  );
  assertEquals(screen.settle().nextTick, undefined);
});

Deno.test("play from here is practice, and leaves the game in hand saved", () => {
  const screen = regular().type("cmb\rlli");
  assertEquals([screen.session.moves.length, screen.session.isAssisted], [
    2,
    true,
  ]);
  assertEquals(
    screen.playerData.store.latestSave().session.game.field.mines,
    40,
  );
  assertEquals(expert().type(`${LOSE}b$i`).game.status, "playing");
});

Deno.test("an exported game reads back with its moves, in every format", () => {
  const files = new Map(), screen = regular({}, files).type("bj\rx\rj\rj\r");
  const exported = [...files].filter(([name]) => name.startsWith("exports/"));
  assertEquals(exported.length, 3);
  for (const [name, bytes] of exported) {
    assertEquals(
      recordOfReplay(parseReplay(bytes, name)).moves,
      screen.scene.record.moves,
    );
  }
});

Deno.test("the search for a guess runs in slices, and any key stops it", () => {
  const session = clear(dealt({ rows: 70, cols: 70, mines: 40 }, { start: 0 }));
  const screen = new Screen({ kind: "replay", record: recordOf(session) }).type(
    "e",
  );
  assertEquals([screen.scene.seeking, screen.nextTick], [1, 0]);
  assertEquals([screen.type("x").scene.seeking, screen.scene.played], [
    undefined,
    0,
  ]);
  assert(screen.type("e\x03").state.hasQuit);
});
