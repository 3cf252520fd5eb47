// @ts-nocheck: tests carry no annotations
import { assertEquals, assertMatch } from "@std/assert";
import { makeCode, parseSave } from "../../lib/session/mod.ts";
import { NEEDS_LINUX, runOnTerminal } from "../support/pseudo_terminal.ts";
import { ROOT, testInFolder } from "../support/run.ts";

const NOT_ASCII = /[^\0-~]/;
const CTRL_C = "\x03";

/** Makes one move on the full screen, and returns the game that is then saved. */
async function savedBy(flags, cwd, data) {
  const shown = await runOnTerminal(`screen ${flags} --data ${data}`, cwd, [
    /left/,
    " p",
  ], [/Paused/, "q"]);
  const [{ name }] = Deno.readDirSync(`${cwd}/${data}/saves`);
  const text = Deno.readTextFileSync(`${cwd}/${data}/saves/${name}`);
  return { ...JSON.parse(text), text, shown };
}

testInFolder(
  "the flags of screen choose the board, and its code gives it again",
  async (cwd) => {
    const game = await savedBy(
      "--rows 7 --cols 8 --mines 9 --seed 5 --logic medium --start 2,3 --ascii",
      cwd,
      "first",
    );
    assertEquals(game.deal, {
      rows: 7,
      cols: 8,
      mines: 9,
      seed: "5",
      first: "opening",
      logic: "medium",
    });
    assertEquals([game.mode, game.board.start], ["no-guess", [2, 3]]);
    assertEquals(game.shown.match(NOT_ASCII), null);

    const code = makeCode(parseSave(game.text));
    const again = await savedBy(`--code ${code}`, cwd, "second");
    assertEquals(again.board, game.board);
    assertMatch(again.shown, NOT_ASCII);

    await runOnTerminal("screen --resume --data first", cwd, [
      /7x8\/9/,
      CTRL_C,
    ]);
  },
  NEEDS_LINUX,
);

testInFolder(
  "screen plays the daily board, or a map, in the mode asked for",
  async (cwd) => {
    const today = () =>
      new Date().toISOString().slice(0, 10).replaceAll("-", "");
    const before = today();
    const { deal, mode } = await savedBy(
      "--daily --level intermediate --no-guess",
      cwd,
      "daily",
    );
    // The date may change while the game starts.
    assertMatch(deal.seed, RegExp(`^(${before}|${today()})$`));
    assertEquals([deal.mines, mode], [40, "no-guess"]);

    Deno.writeTextFileSync(`${cwd}/board.txt`, "1 0 0\n0 0 0\n0 0 1\n");
    const game = await savedBy("--map board.txt --mode fair", cwd, "map");
    assertEquals([game.board.map, game.mode], [["100", "000", "001"], "fair"]);
  },
  NEEDS_LINUX,
);

testInFolder(
  "drill and replay follow --ascii, and drill follows --lines",
  async (cwd) => {
    const [save] = Deno.readDirSync(`${ROOT}tests/fixtures/data-v1/games`);
    const drill = "drill --seed 1 --data data";
    const replay =
      `replay '${ROOT}tests/fixtures/data-v1/games/${save.name}' --data data`;
    for (const command of [drill, replay]) {
      // Both draw a frame around the board.
      const shown = await runOnTerminal(`${command} --ascii`, cwd, [
        /\+[-=]{9}/,
        CTRL_C,
      ]);
      assertEquals(shown.match(NOT_ASCII), null);
    }
    const lines = await runOnTerminal(`${drill} --lines`, cwd, [
      /certainly safe: $/,
      "q\n",
    ]);
    assertEquals(lines.includes("[?1049h"), false);
  },
  NEEDS_LINUX,
);
