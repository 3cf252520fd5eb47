// @ts-nocheck: tests carry no annotations
import {
  assert,
  assertEquals,
  assertMatch,
  assertStringIncludes,
} from "@std/assert";
import { Flags, namesOf } from "../../lib/cli/flags.ts";
import { helpText } from "../../lib/cli/help.ts";
import { splitWords } from "../../lib/cli/shared_flags/command_line.ts";
import { permittedTest } from "../support/permissions.ts";
import { ROOT, run } from "../support/run.ts";

permittedTest(
  "every command has a version, and help with examples that fits 80 columns",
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
      assert(!/undefined|\$0/.test(help), help);
    }));
  },
);

permittedTest(
  "every flag has help, and every example has only flags that work",
  async () => {
    for (const { name } of Deno.readDirSync(`${ROOT}lib/cli/commands`)) {
      const { command } = await import(`../../lib/cli/commands/${name}`);
      for (const [flag, { help }] of Object.entries(command.flags)) {
        assertMatch(help, /^[A-Z]\S* \S/, `${name} --${flag}`);
      }
      for (const [, line] of command.examples) {
        const flags = new Flags(splitWords(line), command.flags);
        for (const flag of namesOf(command.flags)) flags.get(flag);
      }
    }
  },
);

Deno.test("long help wraps under its own column, and each choice starts a line", () => {
  const words = (count) => Array(count).fill("word").join(" ");
  const help = {
    usage: "[FLAGS]",
    about: words(17),
    examples: [["Run", "$0"]],
  };
  const size = { placeholder: "N", help: `${words(13)}\n${words(12)}\nlast` };
  const column = " ".repeat(20);
  assertEquals(helpText("tool", help, { size }).split("\n"), [
    "Usage: tool [FLAGS]",
    "",
    words(16),
    "word",
    "",
    "Examples:",
    "  Run:",
    "    tool",
    "",
    "Flags:",
    `  --size N          ${words(12)}`,
    `${column}word`,
    `${column}- ${words(11)}`,
    `${column}  word`,
    `${column}- last`,
    "",
  ]);
});
