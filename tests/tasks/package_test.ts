// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertMatch } from "@std/assert";
import * as lib from "../../lib/mod.ts";
import { useEveryExport } from "../support/every_export.js";
import { blocksOf, commandsOf, textOf } from "../support/manual.ts";
import { ROOT, testInFolder } from "../support/run.ts";
import {
  attempt,
  canBundle,
  canPack,
  deno,
  output,
  task,
  unless,
} from "../support/tasks.ts";

/** The manual's programs must print here what they print inside the clone. */
function assertManualRuns(folder, run) {
  const blocks = blocksOf(textOf("docs/library.md"));
  const examples = blocks.filter(({ language }) => language === "console")
    .flatMap(({ body }) => commandsOf(body));
  const programs = blocks.filter(({ file }) => file);
  assertEquals(programs.length, 2);
  for (const { file, body } of programs) {
    Deno.writeTextFileSync(`${folder}/${file}`, body);
    const { shown } = examples.find(({ command }) => command.endsWith(file));
    assertEquals(run(file).trim(), shown.trim());
  }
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

function assertReadmeHasNoBrokenLink(installed) {
  const readme = Deno.readTextFileSync(`${installed}/README.md`);
  assertEquals(readme.match(/\]\((?!#|https:).*?\)/g), null);
  assertMatch(readme, /every notation \(see `docs\/formats.md`\) that/);
}

/** What the manual says that the library uses, besides JavaScript itself. */
const WEB_GLOBALS = ["TextEncoder", "TextDecoder", "URLSearchParams"];

// Running the library tries only some of its lines, but the types cover them all.
testInFolder("the library uses nothing that Node 20 lacks", (folder) => {
  const standIns = import.meta.resolve("../offline/random/");
  const config = {
    compilerOptions: { lib: ["es2023"], types: ["./globals.d.ts"] },
    imports: {
      "@std/random/integer-between": `${standIns}integer_between.ts`,
      "@std/random/seeded": `${standIns}seeded.ts`,
    },
  };
  Deno.writeTextFileSync(`${folder}/deno.json`, JSON.stringify(config));
  Deno.writeTextFileSync(
    `${folder}/globals.d.ts`,
    WEB_GLOBALS.map((name) => `declare var ${name}: any; type ${name} = any;\n`)
      .join(""),
  );
  deno(["check", "--config", "deno.json", `${ROOT}lib/mod.ts`], folder);
});

testInFolder("a bundle of the source leaves out what is not used", (folder) => {
  assertBundleIsSmall(folder, import.meta.resolve("../../lib/mod.ts"), ROOT);
}, unless(canBundle));

testInFolder("a Deno project in another folder imports a clone", (folder) => {
  const links = [import.meta.resolve("../../")];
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
    assertReadmeHasNoBrokenLink(`${folder}/node_modules/@minesweeper/engine`);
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
