// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertMatch } from "@std/assert";
import { dirname } from "node:path";
import * as lib from "../lib/mod.ts";
import { useEveryExport } from "./support/every_export.js";
import { IS_PERMITTED, variable } from "./support/permissions.ts";
import { ROOT, testInFolder } from "./support/run.ts";

function attempt(program, args, cwd, env = {}) {
  try {
    const options = { args, cwd, env: { NO_COLOR: "1", ...env } };
    const { success, stdout, stderr } = new Deno.Command(program, options)
      .outputSync();
    const [out, err] = [stdout, stderr].map((bytes) =>
      new TextDecoder().decode(bytes)
    );
    return { success, out, err };
  } catch (error) {
    return { success: false, err: error.message };
  }
}

function output(...command) {
  const { success, out, err } = attempt(...command);
  assert(success, `${err}${out}`);
  return out;
}

const deno = (...rest) => output(Deno.execPath(), ...rest);
const task = (name, args, cwd = ROOT) =>
  deno(["run", "-q", "-P=develop", `.tasks/${name}.ts`, ...args], cwd);

/** Bundling downloads esbuild once, which a machine with no network cannot. */
const canBundle = IS_PERMITTED && Deno.build.os !== "windows" &&
  attempt(Deno.execPath(), ["bundle", "lib/board/errors.ts"], ROOT).success;
const canPack = canBundle && attempt("npm", ["--version"]).success &&
  attempt(Deno.execPath(), ["pack", "--help"]).out.includes("tarball");
const unless = (isAble) => ({ ignore: !isAble && !variable("REQUIRE_SHARED") });

const denoDir = () => JSON.parse(deno(["info", "--json"])).denoDir;

function copyOfClone(folder) {
  const clone = `${folder}/clone`;
  Deno.mkdirSync(clone);
  const parts = Array.from(Deno.readDirSync(ROOT), ({ name }) => name)
    .filter((name) => /^(lib|.tasks|.offline|.*\.ts|deno.json)$/.test(name));
  output("cp", ["-R", ...parts, clone], ROOT);
  return clone;
}

/** Runs the manual's programs. The first one's strategy must trail our own. */
function assertManualRuns(folder, run) {
  const manual = Deno.readTextFileSync(`${ROOT}docs/library.md`);
  const [first, hint] = [...manual.matchAll(/```js\n([^]*?)```/g)].map((
    [, code],
  ) => code);
  Deno.writeTextFileSync(`${folder}/first.mjs`, first);
  Deno.writeTextFileSync(`${folder}/hint.mjs`, hint);
  assertMatch(run("hint.mjs"), /0,1 is safe/);
  const [naive, best] = run("first.mjs").split(" ").map(Number);
  assert(naive > 0.5 && naive < best, `${naive} ${best}`);
}

/** A program that uses only `cellAt` must not carry the rest of the library. */
function assertBundleIsSmall(folder, library, cwd) {
  const entry = `${folder}/small.js`;
  Deno.writeTextFileSync(entry, `export { cellAt } from "${library}";\n`);
  const code = deno(["bundle", "--quiet", "--minify", entry], cwd);
  assertMatch(code, /size\.cols/);
  assert(code.length < 3000, `${code.length} bytes`);
}

/** Under Node, a new context has no `process`, `Buffer` or `Deno`. */
function assertRunsInWebPage(folder) {
  Deno.copyFileSync(
    `${ROOT}tests/support/every_export.js`,
    `${folder}/every_export.js`,
  );
  Deno.writeTextFileSync(
    `${folder}/page.js`,
    `import * as lib from "@minesweeper/engine";
    import { useEveryExport } from "./every_export.js";
    report(useEveryExport(lib));`,
  );
  deno([
    "bundle",
    "--quiet",
    "--format=iife",
    "--platform=browser",
    "-o",
    "bundle.js",
    "page.js",
  ], folder);
  Deno.writeTextFileSync(
    `${folder}/run.cjs`,
    `vm = require("node:vm"), code = require("node:fs").readFileSync("bundle.js", "utf8");
    vm.runInNewContext(code, { TextDecoder, TextEncoder, URLSearchParams, report: console.log });`,
  );
  assertEquals(
    JSON.parse(output("node", ["run.cjs"], folder)),
    JSON.parse(useEveryExport(lib)),
  );
}

testInFolder("a bundle of the source leaves out what is not used", (folder) => {
  assertBundleIsSmall(folder, import.meta.resolve("../lib/mod.ts"), ROOT);
}, unless(canBundle));

testInFolder("a Deno project in another folder imports a clone", (folder) => {
  const links = [import.meta.resolve("../")];
  Deno.writeTextFileSync(`${folder}/deno.json`, JSON.stringify({ links }));
  assertManualRuns(folder, (file) => deno(["run", file], folder));
});

testInFolder(
  "the package installs offline, runs under Node and in a web page, and has types",
  (folder) => {
    task("pack", ["--out", folder]);
    const [{ name }] = Deno.readDirSync(folder);
    Deno.writeTextFileSync(`${folder}/package.json`, "{}");
    output("npm", ["install", "--offline", "--no-audit", `./${name}`], folder);
    assertManualRuns(folder, (file) => output("node", [file], folder));
    assertRunsInWebPage(folder);
    assertBundleIsSmall(folder, "@minesweeper/engine", folder);
    Deno.writeTextFileSync(
      `${folder}/typed.ts`,
      'import { LEVELS } from "@minesweeper/engine";\n' +
        "export const mines: string = LEVELS.expert.mines;\n",
    );
    assertMatch(
      attempt(Deno.execPath(), ["check", "typed.ts"], folder).err,
      /'number' is not assignable to type 'string'/,
    );
  },
  unless(canPack),
);

testInFolder("installed commands outlive the clone", (folder) => {
  const clone = copyOfClone(folder);
  task("install", ["--root", `${folder}/root`], clone);
  Deno.removeSync(clone, { recursive: true });
  const env = { PATH: `${dirname(Deno.execPath())}:${variable("PATH")}` };
  output(`${folder}/root/bin/mapgen`, ["--level", "tiny"], folder, env);
  assertMatch(
    output(`${folder}/root/bin/game`, [], folder, env),
    /Flags remaining: 1/,
  );
}, unless(canBundle));

testInFolder(
  "task play may write to the data folder, and nowhere else",
  (folder) => {
    const clone = copyOfClone(folder);
    // In the game's place, a program that tells what it may write.
    Deno.writeTextFileSync(
      `${clone}/game.ts`,
      "console.log(Deno.args.slice(1).map((path) =>" +
        ' Deno.permissions.querySync({ name: "write", path }).state === "granted").join())',
    );
    Deno.writeTextFileSync(`${clone}/.tasks/setup.ts`, "");
    for (
      const home of [
        `${folder}/Doe J`,
        `${folder}/Doe, J`,
        `${folder}/Doe  J`,
        "",
      ]
    ) {
      const env = {
        HOME: home,
        XDG_DATA_HOME: "",
        APPDATA: "",
        DENO_DIR: denoDir(),
      };
      const paths = [
        `${home}/.local/share/minesweeper`,
        `${folder}/Doe`,
        `${home}/x`,
        "/minesweeper",
      ];
      assertEquals(
        deno(["task", "play", ...paths], clone, env),
        `${home !== ""},false,false,false\n`,
      );
    }
  },
  { ignore: Deno.build.os !== "linux" },
);

testInFolder("setup writes only the stand-ins that have changed", (folder) => {
  Deno.mkdirSync(`${folder}/tests/offline/cli`, { recursive: true });
  const copy = `${folder}/.offline/cli/a.ts`;
  const setUp = (text) => {
    Deno.writeTextFileSync(`${folder}/tests/offline/cli/a.ts`, text);
    // With no permission for the network, JSR is out of reach.
    deno(
      ["run", "--no-config", "-RW", `${ROOT}.tasks/setup.ts`],
      folder,
    );
    assertEquals(Deno.readTextFileSync(copy), text);
  };
  setUp("old");
  Deno.utimeSync(copy, 1e9, 1e9);
  setUp("old");
  assertEquals(Deno.statSync(copy).mtime.getTime(), 1e12);
  setUp("new");
});

testInFolder("train refuses an amount that teaches nothing", (folder) => {
  const { success, err } = attempt(
    Deno.execPath(),
    ["run", "--config", `${ROOT}deno.json`, `${ROOT}.tasks/train.ts`]
      .concat("book", "20", "1"),
    folder,
  );
  assertEquals(success, false);
  assertMatch(err, /book learns nothing from an AMOUNT under 4000/);
});
