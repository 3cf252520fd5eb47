// @ts-nocheck: tests carry no annotations
// Runs the worked examples of the README and docs/, as a reader would. Each page
// gets a fresh copy of the project and an empty data folder. Its blocks run in
// order, so a later command can use the files that an earlier one wrote.
//
//   ```console             Each line that starts with "$ " is a command, and a
//                          final "\" continues it. Its output is below it.
//   ```console needs=gcc   The block is skipped where that program is missing.
//                          "esbuild" means that Deno can make a bundle.
//   ```console fails       Its commands may end with an exit code other than 0.
//   ```text file=a.txt     The reader is told to save this block as a.txt. Any
//                          language may stand in place of "text".
//   ```sh                  It is not run. Use it for a command that needs a
//                          terminal, a network, or a long time.
//
// In the output, a line with only "…" stands for any number of lines. Inside a
// line, "…" stands for any text, such as a time. Deno's own "Task" lines are
// left out. `deno task golden` writes today's output into the pages.

import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { dirname } from "node:path";
import {
  blocksOf,
  CODE_BLOCK,
  commandsOf,
  isShownBy,
  PAGES,
  refreshed,
  textOf,
} from "../support/manual.ts";
import { hasTool, permittedTest, variable } from "../support/permissions.ts";
import { ROOT } from "../support/run.ts";
import {
  attempt,
  canBundle,
  copyOfClone,
  denoDir,
  output,
} from "../support/tasks.ts";

const isAvailable = (tool) => tool === "esbuild" ? canBundle : hasTool(tool);

// All pages use the same path, so that Deno compiles the source only once.
let scratch;

function freshClone() {
  if (!scratch) {
    scratch = Deno.realPathSync(Deno.makeTempDirSync());
    addEventListener(
      "unload",
      () => Deno.removeSync(scratch, { recursive: true }),
    );
  }
  Deno.removeSync(scratch, { recursive: true });
  Deno.mkdirSync(scratch);
  const clone = copyOfClone(scratch);
  output("cp", ["-R", "tests", clone], ROOT);
  const env = {
    HOME: scratch,
    // A task keeps this from the task that started it, such as `deno task test`.
    INIT_CWD: clone,
    XDG_DATA_HOME: `${scratch}/data`,
    DENO_DIR: denoDir(),
    PATH: `${dirname(Deno.execPath())}:${variable("PATH")}`,
  };
  return {
    save: (name, text) => {
      Deno.mkdirSync(dirname(`${clone}/${name}`), { recursive: true });
      Deno.writeTextFileSync(`${clone}/${name}`, text);
    },
    run: (command) => {
      const { success, out } = attempt(
        "sh",
        ["-c", `exec 2>&1\n${command}`],
        clone,
        env,
      );
      return { success, printed: out.replace(/Task [\w-]+ .*deno .*\n/g, "") };
    },
  };
}

/** Runs a console block, and returns the body that it should have. */
function runBlock({ body, mayFail }, clone) {
  return commandsOf(body).map(({ command, shown }) => {
    const { success, printed } = clone.run(command);
    const right = variable("UPDATE_GOLDEN")
      ? refreshed(printed, shown)
      : isShownBy(printed, shown) && shown;
    const report = `\n$ ${command}\n${printed}\nThe page shows:\n${shown}`;
    assert(success || mayFail, `This command failed:${report}`);
    assert(typeof right === "string", `The output is different:${report}`);
    return `$ ${command}\n${right}`;
  }).join("");
}

for (const page of PAGES) {
  permittedTest(
    `the examples in ${page} print their golden output`,
    async (test) => {
      const text = textOf(page);
      const blocks = blocksOf(text)
        .filter(({ language, file }) => file || language === "console");
      const clone = blocks.length > 0 && freshClone();
      let updated = "", copied = 0;
      for (const block of blocks) {
        if (block.file) {
          // A reader does not see the first line of a block.
          assertStringIncludes(text.replace(CODE_BLOCK, ""), block.file);
          clone.save(block.file, block.body);
          continue;
        }
        await test.step({
          name: block.body.split("\n")[0],
          ignore: !block.needs.every(isAvailable) &&
            !variable("REQUIRE_SHARED"),
          fn: () => {
            updated += text.slice(copied, block.start) + runBlock(block, clone);
            copied = block.start + block.body.length;
          },
        });
      }
      updated += text.slice(copied);
      if (updated !== text) Deno.writeTextFileSync(ROOT + page, updated);
    },
    { ignore: Deno.build.os === "windows" },
  );
}

Deno.test("an example may leave out only the parts that it marks", () => {
  const printed = "Won 3 games  \nin 0.2 s (fast)\n...\nBye.\n";
  for (
    const shown of [
      printed,
      "…\n",
      "Won … games\n…\nBye.\n",
      "…\nin … s (fast)\n…\n",
    ]
  ) {
    assert(isShownBy(printed, shown), shown);
  }
  for (
    const shown of [
      "",
      "Won 3 games\n",
      "Won …\nBye.\n",
      "…\nin 0.. s (fast)\n…\n",
      "...\nBye.\n",
    ]
  ) {
    assert(!isShownBy(printed, shown), shown);
  }
});

Deno.test("refreshing an example keeps the parts that it leaves out", () => {
  assertEquals(
    refreshed("Won 4\nin 9 s\n", "Won 3\nin … s\n"),
    "Won 4\nin … s\n",
  );
  assertEquals(refreshed("Won 4\nin 9 s\n", "Won 3\n…\n"), undefined);
});
