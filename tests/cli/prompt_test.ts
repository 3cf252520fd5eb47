// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { newGame } from "../../lib/game/game.ts";
import { renderTurn } from "../../lib/ui/prompt/prompt_game.ts";
import { after, fieldOf, utf16 } from "../support/boards.ts";
import { assertFails } from "../support/failure.ts";
import {
  assertGolden,
  assertSameText,
  GOLDEN,
  transcriptsIn,
} from "../support/golden.ts";
import { permittedTest } from "../support/permissions.ts";
import { command, run, testInFolder } from "../support/run.ts";
import { SHARED, sharedTest } from "../support/shared.ts";

async function transcript(folder, { name, args, input }) {
  const map = `${name}.map`;
  const allow = [`--allow-read=${map}`];
  const result = await run("game", [map, ...args], {
    input,
    allow,
    cwd: folder,
  });
  assertEquals([result.code, result.err], [0, ""]);
  return result.out;
}

for (const game of transcriptsIn(`${GOLDEN}/prompt`)) {
  Deno.test(`golden transcript of the prompt game: ${game.name}`, async () => {
    const out = await transcript(`${GOLDEN}/prompt`, game);
    assertGolden(out, `prompt/${game.name}.out`);
  });
}

sharedTest("every independent transcript matches byte for byte", async () => {
  const folder = `${SHARED}/transcripts`;
  const games = transcriptsIn(folder);
  assert(games.length > 0);
  for (const game of games) {
    const expected = Deno.readTextFileSync(`${folder}/${game.name}.out`);
    assertSameText(await transcript(folder, game), expected, game.name);
  }
});

Deno.test("colour adds nothing but escape sequences", () => {
  const game = after(
    after(newGame(fieldOf("100", "001")), "reveal", 1),
    "flag",
    0,
  );
  const coloured = renderTurn(game, true);
  assertStringIncludes(coloured, "\x1b[");
  // deno-lint-ignore no-control-regex
  assertEquals(coloured.replace(/\x1b\[[\d;]*m/g, ""), renderTurn(game, false));
});

testInFolder("moves piped in as UTF-16 are played", async (cwd) => {
  Deno.writeFileSync(`${cwd}/map.txt`, utf16("0 1\r\n"));
  const allow = ["--allow-read=map.txt"];
  const { out } = await run("game", [], {
    cwd,
    allow,
    input: utf16("1\r\n0 0\r\n"),
  });
  assertStringIncludes(out, "You win!");
});

testInFolder("a map that cannot be played says why", async (cwd) => {
  const game = (args, allow) => run("game", args, { cwd, allow });
  assertFails(await game([]), 1, "map.txt: no such file", "mapgen", "screen");
  Deno.mkdirSync(`${cwd}/maps`);
  assertFails(await game(["maps"]), 1, "maps: this is a folder");
  Deno.writeTextFileSync(`${cwd}/map.txt`, "0 1\n0\n");
  assertFails(await game([]), 1, "map.txt: line 2: 1 value, but");
  const denied = await game([], []);
  assertFails(denied, 1, "--allow-read=map.txt");
  assertEquals(denied.err.trim().split("\n").length, 1);
  Deno.writeFileSync(`${cwd}/map.txt`, new Uint8Array((16 << 20) + 1));
  assertFails(await game([]), 1, "16 MiB");
});

permittedTest(
  "wrong usage exits with 2 and suggests the nearest name",
  async () => {
    assertFails(await run("game", ["--revael", "x"]), 2, "--reveal?");
    assertFails(
      await run("game", ["--reveal", "all"]),
      2,
      "cascade, single or cross",
    );
    assertFails(await run("game", ["--data", "d", "stats"]), 2, "game stats");
    assertFails(await run("game", ["--map"]), 2, "needs a value");
    assertFails(await run("game", ["--echo=1"]), 2, "does not take a value");
    assertFails(await run("game", ["a.txt", "b.txt"]), 2, '"b.txt"');
    assertFails(await run("game", ["--__proto__"]), 2, "unknown flag");
  },
);

testInFolder("a closed pipe ends the game quietly", async (cwd) => {
  Deno.writeTextFileSync(`${cwd}/map.txt`, `${"01".repeat(300)}\n`.repeat(600));
  const child = command("game", [], { cwd }).spawn();
  await child.stdout.cancel();
  await child.stdin.close();
  const err = await new Response(child.stderr).text();
  assertEquals([(await child.status).code, err], [0, ""]);
});
