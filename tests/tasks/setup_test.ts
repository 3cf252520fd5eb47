// @ts-nocheck: tests carry no annotations
import { assert, assertEquals } from "@std/assert";
import config from "../../deno.json" with { type: "json" };
import { testInFolder } from "../support/run.ts";
import { deno } from "../support/tasks.ts";
import { filesIn, put } from "../support/zips.ts";

const ANSWERS = {
  blocked: 'Promise.reject(new Error("no network"))',
  filtered: 'new Response("<p>This site is not allowed.")',
  open: "Response.json({ versions: {} })",
};
const SETUP = import.meta.resolve("../../.tasks/setup.ts");

/** Runs the task against a pretend JSR, and tells whether it asked. */
function asks(folder, jsr, ...flags) {
  put(folder, {
    "run.js": `globalThis.fetch = async () => {
      console.log("asked");
      return ${ANSWERS[jsr]};
    };
    await import("${SETUP}");`,
  });
  const args = ["run", "--no-config", "-RW", "run.js", ...flags];
  return deno(args, folder) === "asked\n";
}

testInFolder("a blocked JSR is asked once, and again by setup", (folder) => {
  put(folder, { "tests/offline/cli/a.ts": "" });
  const hasStandIns = () => filesIn(folder).includes(".offline/cli/a.ts");
  assert(asks(folder, "blocked", "--once") && hasStandIns());
  assert(!asks(folder, "open", "--once") && hasStandIns());
  assert(asks(folder, "filtered") && hasStandIns());
  assert(asks(folder, "open") && !hasStandIns());
  // The same clone may be on another network next time.
  assert(asks(folder, "blocked", "--once") && hasStandIns());
});

testInFolder("only the stand-ins that changed are written again", (folder) => {
  const copy = `${folder}/.offline/cli/a.ts`;
  const setUp = (text) => {
    put(folder, { "tests/offline/cli/a.ts": text });
    asks(folder, "blocked", "--once");
    assertEquals(Deno.readTextFileSync(copy), text);
  };
  setUp("old");
  Deno.utimeSync(copy, 1e9, 1e9);
  setUp("old");
  assertEquals(Deno.statSync(copy).mtime.getTime(), 1e12);
  setUp("new");
});

testInFolder("real packages in .offline/ are left alone", (folder) => {
  put(folder, {
    "tests/offline/random/a.ts": "stand-in",
    ".offline/random/a.ts": "real",
  });
  assert(!asks(folder, "open") && !asks(folder, "blocked", "--once"));
  assertEquals(filesIn(`${folder}/.offline`), ["random/a.ts"]);
  assertEquals(Deno.readTextFileSync(`${folder}/.offline/random/a.ts`), "real");
});

Deno.test("only the tasks that build something ask JSR again", () => {
  const after = (first) =>
    Object.keys(config.tasks)
      .filter((name) => config.tasks[name].dependencies?.includes(first));
  assertEquals(
    after("setup").sort(),
    ["build", "bundle", "pack", "release"],
  );
  assertEquals(
    after("setup").length + after("setup-once").length + 2,
    Object.keys(config.tasks).length,
  );
});
