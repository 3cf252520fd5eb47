// @ts-nocheck: tests carry no annotations
import { assertEquals, assertRejects, assertStringIncludes } from "@std/assert";
import * as menu from "../../lib/cli/commands/menu.ts";
import * as prompt from "../../lib/cli/commands/prompt.ts";
import { newGame } from "../../lib/game/game.ts";
import { generateMinefield, InputError, LEVELS } from "../../lib/mod.ts";
import { renderTurn } from "../../lib/ui/prompt/prompt_game.ts";
import FILES from "../golden/transcripts.ts";
import { assertSameText, GOLDEN } from "../support/golden.ts";
import {
  flagsOf,
  forgetfulPlayerData,
  memoryHost,
} from "../support/line_host.ts";
import { permittedTest, variable } from "../support/permissions.ts";

const PLAYERS = {
  prompt: (name, args, host) =>
    prompt.playPromptGame(
      flagsOf(prompt.command, [`${name}.map`, ...args]),
      host,
    ),
  async menu(_, args, host) {
    const flags = flagsOf(menu.command, ["--echo", ...args]);
    await (await menu.menuFrom(flags, host, forgetfulPlayerData())).run();
  },
};

for (const [folder, files] of Object.entries(FILES)) {
  for (const file of Object.keys(files).filter((file) => /\.in$/.test(file))) {
    const name = file.slice(0, -3);
    // While the files are being rewritten, the imported ones are out of date.
    const options = { ignore: Boolean(variable("UPDATE_GOLDEN")) };
    Deno.test(
      `golden transcript, in process: ${folder}/${name}`,
      options,
      async () => {
        const host = memoryHost(files[file], files);
        const args = files[`${name}.args`].split(/\s+/).filter(Boolean);
        await PLAYERS[folder](name, args, host);
        assertSameText(host.output, files[`${name}.out`], name);
      },
    );
  }
}

permittedTest(
  "the transcripts' index lists every file: see task golden",
  () => {
    for (const folder of Object.keys(PLAYERS)) {
      assertEquals(
        Object.keys(FILES[folder]).sort(),
        Array.from(Deno.readDirSync(`${GOLDEN}/${folder}`), ({ name }) => name)
          .sort(),
      );
    }
  },
);

const withoutMap = (host, args = [], isWatched = true) =>
  prompt.playPromptGame(flagsOf(prompt.command, args), host, isWatched);

Deno.test("with no map.txt, a person is dealt the board of a seed that is told", async () => {
  const host = memoryHost("x\n1\n1 0 0\n", {}, true);
  await withoutMap(host, ["--rules", "basic"]);
  assertStringIncludes(host.output, "Invalid choice: enter 1, 2 or 0.");
  const seed = BigInt(/--seed (\d+) --mines 10/.exec(host.output)[1]);
  const field = generateMinefield(LEVELS.coursework, seed);
  const same = memoryHost("1 0 0\n");
  same.loadMinefield = () => Promise.resolve(field);
  await withoutMap(same, ["--rules", "basic"]);
  assertStringIncludes(same.output, renderTurn(newGame(field), false));
  assertStringIncludes(host.output, same.output);
});

Deno.test("a script, or a map that was named, gets the error instead", async () => {
  const fails = (...args) =>
    assertRejects(() => withoutMap(...args), InputError, "no such file");
  await fails(memoryHost("1\n"));
  await fails(memoryHost("1\n", {}, true), [], false);
  await fails(memoryHost("1\n", {}, true), ["map.txt"]);
});
