// @ts-nocheck: tests carry no annotations
import { assertEquals, assertStringIncludes } from "@std/assert";
import { assertFails } from "../support/failure.ts";
import { run, testInFolder } from "../support/run.ts";

const allow = ["--allow-read", "--allow-write", "--allow-run"];
const simulate = (cwd, flags, ...more) =>
  run("game", ["simulate", ...flags.split(" "), ...more], { cwd, allow });
const gamesIn = (text) =>
  text.trim().split("\n").map((line) => JSON.parse(line).game);
const needsShell = { ignore: Deno.build.os === "windows" };

testInFolder(
  "a bot that always ends before it answers cannot start",
  async (cwd) => {
    const bot = ["--bot", "sh -c 'exit 2'"];
    const few = await simulate(cwd, "--games 3 --json", ...bot);
    assertEquals([few.code, JSON.parse(few.out).forfeits], [0, 3]);
    const { code, out, err } = await simulate(cwd, "--workers 1", ...bot);
    assertEquals([code, out], [1, ""]);
    assertStringIncludes(
      err,
      "25 times; the last time, it ended with exit code 2",
    );
    const once = await simulate(
      cwd,
      "--games 30 --workers 1 --json",
      "--bot",
      `sh -c 'test -e on || echo {"best":0}; : > on'`,
    );
    assertEquals([once.code, JSON.parse(once.out).forfeits], [0, 30]);
  },
  needsShell,
);

testInFolder(
  "a bot sees its input end, and may stay only a moment after",
  async (cwd) => {
    Deno.writeTextFileSync(
      `${cwd}/bot.sh`,
      `while read line; do echo '{"best":[0,0]}'; done; echo goodbye >&2; sleep 600`,
    );
    const { out, err } = await simulate(
      cwd,
      "--rows 1 --cols 2 --mines 1 --games 2 --workers 1 --json",
      "--bot",
      "sh bot.sh",
    );
    assertEquals([JSON.parse(out).wins, err], [2, "goodbye\n"]);
  },
  needsShell,
);

testInFolder(
  "a bot that is silent from the start is told to flush",
  async (cwd) => {
    const { err } = await simulate(
      cwd,
      "--games 1 --timeout 0.05",
      "--bot",
      "sleep 600",
    );
    assertStringIncludes(err, "flush the output");
  },
  needsShell,
);

testInFolder(
  "a name that is no program gets the likely remedy",
  async (cwd) => {
    Deno.writeTextFileSync(`${cwd}/my-bot`, "");
    assertFails(await simulate(cwd, "--bot my-bot"), 1, "./my-bot");
    assertFails(await simulate(cwd, "--against bset"), 1, "fast or best");
  },
);

testInFolder(
  "every board before a bad line is played and logged",
  async (cwd) => {
    const boards = '{"map":["001","000"]}\n'.repeat(10);
    Deno.writeTextFileSync(
      `${cwd}/boards`,
      `${boards}{"map":["01","0"]}\n${boards}`,
    );
    for (const workers of [1, 3]) {
      assertFails(
        await simulate(cwd, `--map boards --log log --workers ${workers}`),
        1,
        "line 11",
      );
      assertEquals(gamesIn(Deno.readTextFileSync(`${cwd}/log`)), [
        ...Array(10).keys(),
      ]);
    }
  },
);

testInFolder("a log holds this run's games, and nothing else", async (cwd) => {
  const flags = "--level tiny --games 2 --workers 1";
  assertFails(
    await simulate(cwd, `${flags} --log new --positions ./new`),
    2,
    "the same file",
  );
  const { out, err } = await simulate(cwd, `${flags} --log -`);
  assertEquals(gamesIn(out), [0, 1]);
  assertStringIncludes(err, "of 2 games");
  Deno.writeTextFileSync(`${cwd}/log`, out);
  await simulate(cwd, `${flags} --shard 0/4 --log log`);
  assertEquals(Deno.readTextFileSync(`${cwd}/log`), "");
});

testInFolder(
  "a bot that prints without end is late all the same",
  async (cwd) => {
    for (const bot of ["sh -c 'yes >&2'", "yes ''"]) {
      const { out } = await simulate(
        cwd,
        "--games 1 --timeout 0.05 --json --log log",
        "--bot",
        bot,
      );
      assertEquals(JSON.parse(out).forfeits, 1);
      assertStringIncludes(
        Deno.readTextFileSync(`${cwd}/log`),
        "no answer within",
      );
    }
  },
  needsShell,
);

testInFolder("a log needs only permission to write it", async (cwd) => {
  Deno.writeTextFileSync(`${cwd}/log`, "old\n".repeat(999));
  await run("game", "simulate --level tiny --games 2 --log log".split(" "), {
    cwd,
    allow: ["--allow-write=log"],
  });
  assertEquals(gamesIn(Deno.readTextFileSync(`${cwd}/log`)), [0, 1]);
});
