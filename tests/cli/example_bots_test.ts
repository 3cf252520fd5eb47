// @ts-nocheck: tests carry no annotations
import { assert, assertEquals } from "@std/assert";
import { hasTool, permittedTest, variable } from "../support/permissions.ts";
import { ROOT, run } from "../support/run.ts";

/** The example bots, as the README and the manual start them. */
const commandsIn = (page) =>
  Array.from(
    Deno.readTextFileSync(ROOT + page).matchAll(/--bot "(\w+ \S*bot\.\w+)"/g),
    ([, command]) => command,
  );
const NODE_BOT = "node docs/examples/bot.mjs";
const PYTHON_BOT = "python3 docs/examples/bot.py";

permittedTest("the manual's commands name the bots that are shipped", () => {
  assert(commandsIn("README.md").includes(NODE_BOT));
  assertEquals(
    [...new Set(["README.md", "docs/bots.md"].flatMap(commandsIn))].sort(),
    [NODE_BOT, PYTHON_BOT],
  );
});

permittedTest("the two example bots make the same moves, and win", async () => {
  const gamesOf = async (bot) => {
    const { code, out, err } = await run(
      "game",
      "simulate --level beginner --games 40 --seed 1 --workers 1 --log -"
        .split(" ").concat("--bot", bot),
      {
        cwd: ROOT,
        allow: ["-R", "--allow-run"],
        // If this were set, a bot that forgets to flush would still pass.
        env: { PYTHONUNBUFFERED: "" },
      },
    );
    assertEquals(code, 0, err);
    return out.trim().split("\n").map((line) => JSON.parse(line))
      .map(({ won, moves, forfeit }) => ({ won, moves, forfeit }));
  };
  const [node, python] = await Promise.all([NODE_BOT, PYTHON_BOT].map(gamesOf));
  assertEquals(python, node);
  assertEquals(node.filter(({ forfeit }) => forfeit), []);
  assert(node.filter(({ won }) => won).length >= 20);
}, {
  ignore: !(hasTool("node") && hasTool("python3")) &&
    !variable("REQUIRE_SHARED"),
});
