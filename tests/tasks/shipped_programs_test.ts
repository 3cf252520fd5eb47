// @ts-nocheck: tests carry no annotations
// What could break when a program is bundled or compiled. These tests run the
// installed commands, which start the bundles with the executables' permissions.
// With MINESWEEPER_DIST, they run the executables in that folder instead.

import { assert, assertEquals, assertMatch } from "@std/assert";
import config from "../../deno.json" with { type: "json" };
import { shellWord } from "../../lib/text/mod.ts";
import { variable } from "../support/permissions.ts";
import { runLineOnTerminal } from "../support/pseudo_terminal.ts";
import { ROOT, testInFolder } from "../support/run.ts";
import {
  attempt,
  canBundle,
  copyOfClone,
  deno,
  output,
  unless,
} from "../support/tasks.ts";
import { filesIn, put, zipOf } from "../support/zips.ts";

const COMPILED = variable("MINESWEEPER_DIST");
const INSTALL = ["run", "-q", "-P=develop", ".tasks/install.ts", "--root"];

/** Installs as npx would, and then deletes both the clone and npx's Deno. */
function installWithOnlyNode() {
  const folder = Deno.makeTempDirSync();
  addEventListener(
    "unload",
    () => Deno.removeSync(folder, { recursive: true }),
  );
  const clone = copyOfClone(folder), cache = `${clone}/npx/node_modules/.bin`;
  Deno.mkdirSync(cache, { recursive: true });
  Deno.copyFileSync(Deno.execPath(), `${cache}/deno`);
  const root = `${folder}/Zoë & $Co`;
  output(`${cache}/deno`, [...INSTALL, root], clone, { PATH: cache });
  Deno.removeSync(clone, { recursive: true });
  return `${root}/bin`;
}

let installed;
const pathOf = (program) =>
  COMPILED
    ? `${ROOT}${COMPILED}/${program}${
      Deno.build.os === "windows" ? ".exe" : ""
    }`
    : `${installed ??= installWithOnlyNode()}/${program}`;

/** No `deno` is on the PATH, and no package is in Deno's cache. */
const bare = (folder) => ({
  ...Deno.build.os === "windows" ? {} : { PATH: folder },
  DENO_DIR: `${folder}/cache`,
  HOME: folder,
  APPDATA: folder,
  XDG_DATA_HOME: folder,
});
const start = (program, args, folder) =>
  output(pathOf(program), args, folder, bare(folder));

const shippedTest = (name, body, isPossible = true) =>
  testInFolder(name, body, {
    ignore: !isPossible || unless(COMPILED || canBundle).ignore,
  });

shippedTest("the shipped programs make a map and play it", (folder) => {
  start("mapgen", ["--level", "tiny"], folder);
  assertMatch(start("game", [], folder), /Flags remaining: 1/);
  for (const program of ["mapgen", "game", "mark"]) {
    assertEquals(
      start(program, ["--version"], folder),
      `${program} ${config.version}\n`,
    );
  }
});

shippedTest("the shipped game simulates in workers", (folder) => {
  const winsWith = (workers) => {
    const args =
      "simulate --level beginner --games 60 --seed 1 --json --workers"
        .split(" ").concat(`${workers}`);
    const { out, err } = attempt(pathOf("game"), args, folder, bare(folder));
    // If it could not start workers, it would say so here.
    assertEquals(err, "");
    return JSON.parse(out).wins;
  };
  const wins = winsWith(2);
  assert(wins > 40);
  assertEquals(wins, winsWith(1));
});

shippedTest(
  "the shipped full screen has a worker on a huge board",
  async (folder) => {
    const shown = await runLineOnTerminal(
      `XDG_DATA_HOME="$PWD" ${shellWord(pathOf("game"), "sh")} screen ` +
        "--rows 200 --cols 200 --mines 6000 --seed 1",
      folder,
      [/Mines/, " oo\f"],
      [/Thinking[^]*elsewhere/, "q"],
    );
    assertMatch(shown, /Saved\./);
  },
  Deno.build.os === "linux",
);

shippedTest(
  "the shipped game finds its data, and starts no program",
  (folder) => {
    const game = (...args) =>
      attempt(pathOf("game"), args, folder, bare(folder));
    const stats = game("stats", "--json");
    assertEquals([stats.success, stats.err], [true, ""]);
    const bot = game("simulate", "--games", "1", "--bot", "node bot.mjs");
    assertEquals(bot.success, false);
    assertMatch(bot.err, /deno task simulate|--allow-run/);
  },
);

shippedTest(
  "the shipped marker opens a zip, and starts a program",
  (folder) => {
    put(folder, {
      "ann.zip": zipOf({ "mapgen.py": "# seed, mines, map.txt" }),
    });
    const flags = ["--generator", "--no-sandbox", "--json", "--timeout", "20"];
    const { score } = JSON.parse(output(
      pathOf("mark"),
      ["ann.zip", ...flags, "--run", `"${pathOf("mapgen")}"`],
      folder,
      { DENO_DIR: `${folder}/cache` },
    ));
    assertEquals(score, 100);
    // The zip library is inside the program, so Deno did not fetch it.
    assertEquals(filesIn(folder).filter((path) => /fflate/.test(path)), []);
  },
);

testInFolder("a Deno that is on the PATH is used, and not copied", (folder) => {
  const env = { PATH: `${folder}/path` };
  put(folder, { "minesweeper/deno": "from an earlier install" });
  Deno.mkdirSync(env.PATH);
  Deno.symlinkSync(Deno.execPath(), `${env.PATH}/deno`);
  deno([...INSTALL, folder], ROOT, env);
  assertEquals(
    Array.from(Deno.readDirSync(`${folder}/minesweeper`), ({ name }) => name)
      .sort(),
    ["game.js", "mapgen.js", "mark.js"],
  );
  assertMatch(
    output(`${folder}/bin/game`, ["--version"], folder, env),
    /^game/,
  );
}, { ignore: Boolean(COMPILED) || unless(canBundle).ignore });
