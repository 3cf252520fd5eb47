// @ts-nocheck: tests carry no annotations
import {
  assert,
  assertAlmostEquals,
  assertEquals,
  assertStringIncludes,
} from "@std/assert";
import { ROOT, run, testInFolder } from "../support/run.ts";

const GAMES = "--rows 7 --cols 7 --mines 9 --games 10";
const BOT = `'${Deno.execPath()}' run -q '${ROOT}docs/examples/bot.mjs'`;
const allow = ["--allow-read", "--allow-write", "--allow-run"];
const review = async (cwd, flags, ...more) =>
  (await run("game", ["simulate", "--review", ...flags.split(" "), ...more], {
    cwd,
    allow,
  })).out;
const result = async (...args) => ({
  ...JSON.parse(await review(...args, "--json")),
  seconds: 0,
});

testInFolder(
  "a review does not depend on the workers, and its shards add up",
  async (cwd) => {
    const [whole, shared, ...parts] = await Promise.all(
      ["1", "2", "1 --shard 1/2", "1 --shard 2/2"].map((flags) =>
        result(cwd, `${GAMES} --against fast --workers ${flags}`, "--bot", BOT)
      ),
    );
    assertEquals(shared, whole);
    for (
      const read of [
        (part) => part.cost * part.games,
        (part) => part.against.cost * part.games,
        (part) => part.adjusted.sum,
        (part) => part.adjusted.sumOfSquares,
        (part) => part.against.adjusted.sum,
        (part) => part.against.adjusted.sumOfSquares,
      ]
    ) assertAlmostEquals(read(parts[0]) + read(parts[1]), read(whole), 1e-9);
    const { adjusted, against, cost, wins } = whole;
    assertEquals(adjusted.rate, adjusted.sum / 10);
    assertEquals(against.adjusted.difference, against.adjusted.sum / 10);
    const spread = ({ sum, sumOfSquares }) => sumOfSquares - sum ** 2 / 10;
    assert(spread(adjusted) < spread({ sum: wins, sumOfSquares: wins }));
    assert(cost > against.cost && against.adjusted.difference < 0);
  },
);

testInFolder(
  "given boards keep their luck, and the report says so",
  async (cwd) => {
    const dealt = await result(
      cwd,
      `${GAMES} --effort fast --workers 1 --log games.jsonl`,
    );
    const flags = "--map games.jsonl --effort fast --workers 1";
    const { adjusted, rate, low, high, cost } = await result(cwd, flags);
    assertEquals([adjusted.rate, adjusted.low, adjusted.high, adjusted.sum], [
      rate,
      low,
      high,
      dealt.wins,
    ]);
    assertEquals([adjusted.luckRemoved, dealt.adjusted.luckRemoved, cost], [
      false,
      true,
      dealt.cost,
    ]);
    const report = await review(cwd, flags);
    assertStringIncludes(report, "Luck is not taken out");
    assert(!report.includes("With luck taken out"));
  },
);

testInFolder("the commands under a costly guess open it", async (cwd) => {
  if (Deno.build.os === "windows") return;
  const flags = `${GAMES} --workers 1`;
  const report = await review(cwd, flags, "--bot", BOT, "--log", "it's a log");
  const [, game, chosen, best, ...commands] =
    /^Game (\d+): opening (\S+) .* Best was (\S+) .*\n {2}(.*)\n {2}(.*)/m
      .exec(report);
  const [analysis, replay] = await Promise.all(commands.map(async (command) => {
    const program = `'${Deno.execPath()}' run -q -R game.ts`;
    const { stdout } = await new Deno.Command("sh", {
      args: ["-c", command.replace("deno task game", program)],
      cwd: ROOT,
    }).output();
    return new TextDecoder().decode(stdout);
  }));
  assertStringIncludes(analysis, `Best move: ${best},`);
  assertStringIncludes(replay, `, game ${game}.`);
  assertStringIncludes(replay, `reveal ${chosen}`);
});

testInFolder("each question gives the game and the first rule", async (cwd) => {
  Deno.writeTextFileSync(
    `${cwd}/bot.mjs`,
    `import { createInterface } from "node:readline";
    for await (const line of createInterface({ input: process.stdin })) {
      const { game, first, board: [row] } = JSON.parse(line);
      console.error(game, first);
      console.log(JSON.stringify({ best: [0, row.indexOf(".")] }));
    }`,
  );
  const flags =
    "simulate --rows 1 --cols 3 --mines 1 --games 4 --shard 1/2 --workers 1 --first opening";
  const bot = `'${Deno.execPath()}' run -q bot.mjs`;
  const { err } = await run("game", [...flags.split(" "), "--bot", bot], {
    cwd,
    allow,
  });
  assertEquals(err, "2 opening\n3 opening\n");
});
