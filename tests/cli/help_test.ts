// @ts-nocheck: tests carry no annotations
import {
  assert,
  assertEquals,
  assertMatch,
  assertStringIncludes,
} from "@std/assert";
import { permittedTest } from "../support/permissions.ts";
import { ROOT, run } from "../support/run.ts";

permittedTest(
  "every command has a version, and help with examples that fits 80x24",
  async () => {
    const files = Array.from(
      Deno.readDirSync(`${ROOT}lib/cli/commands`),
      ({ name }) => name.slice(0, -3),
    );
    assert(files.length > 10);
    await Promise.all(files.map(async (name) => {
      const [program, ...words] =
        { mapgen: ["mapgen"], prompt: ["game"] }[name] ?? ["game", name];
      const ask = async (flag) =>
        (await run(program, [...words, flag], { allow: [] })).out;
      assertMatch(await ask("--version"), /^\w+ \d+\.\d+\.\d+\n$/);
      const help = await ask("--help"), lines = help.split("\n");
      assertStringIncludes(help.split("Examples:")[1], "deno task");
      assertEquals(lines.filter((line) => line.length > 80), []);
      // The last line is the shell's prompt.
      assert(lines.length <= 24, `${name} takes ${lines.length} lines`);
    }));
  },
);
