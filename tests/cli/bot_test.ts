// @ts-nocheck: tests carry no annotations
import {
  assert,
  assertEquals,
  assertMatch,
  assertStringIncludes,
} from "@std/assert";
import { assertFails } from "../support/failure.ts";
import { ROOT, run, testInFolder } from "../support/run.ts";

const DENO = `'${Deno.execPath()}' run -q`;
const OURS = `${DENO} '${ROOT}game.ts' analyze --json`;
const allow = ["--allow-read", "--allow-write", "--allow-run"];
const simulate = (cwd, flags, ...more) =>
  run("game", ["simulate", ...flags.split(" "), ...more], { cwd, allow });
const result = async (...args) => {
  const { out, err } = await simulate(...args, "--json");
  assertEquals(err, "");
  return JSON.parse(out);
};
const linesOf = (path) =>
  Deno.readTextFileSync(path).trim().split("\n").map((line) =>
    JSON.parse(line)
  );

testInFolder(
  "our own analyze is a bot, and plays exactly the games that simulate plays",
  async (cwd) => {
    const games = "--level intermediate --games 40 --seed 3";
    const own = await result(cwd, `${games} --workers 1 --log own.jsonl`);
    const bot = await result(
      cwd,
      `${games} --workers 2 --log bot.jsonl --against best`,
      "--bot",
      OURS,
    );
    assertEquals([
      bot.wins,
      bot.forfeits,
      bot.against.difference,
      bot.against.onlyFirst,
    ], [own.wins, 0, 0, 0]);
    const outline = ({ game, won, guesses, map }) => [game, won, guesses, map];
    assertEquals(
      linesOf(`${cwd}/bot.jsonl`).map(outline),
      linesOf(`${cwd}/own.jsonl`).map(outline),
    );
    assertEquals(linesOf(`${cwd}/bot.jsonl`).map(({ game }) => game), [
      ...Array(40).keys(),
    ]);
  },
);

testInFolder(
  "the manual's bot loses to ours, and its lost games open in the review",
  async (cwd) => {
    const flags =
      "--level beginner --games 150 --against fast --log games.jsonl";
    const { wins, forfeits, against } = await result(
      cwd,
      flags,
      "--bot",
      `${DENO} '${ROOT}docs/examples/bot.mjs'`,
    );
    const log = linesOf(`${cwd}/games.jsonl`);
    assert(
      wins > 60 && against.high < 0 && forfeits === 0,
      `${wins} ${against.high}`,
    );
    assertEquals(against.difference, (wins - against.wins) / 150);
    const regretted = log.filter(({ won, againstWon }) => !won && againstWon);
    assertEquals(regretted.length, against.onlySecond);
    const review = await run("game", [
      "replay",
      "games.jsonl",
      "--game",
      `${regretted[3].game}`,
      "--json",
    ], { cwd });
    const { won, moves } = JSON.parse(review.out);
    assertEquals([won, moves.map(({ cell }) => cell)], [
      false,
      regretted[3].moves,
    ]);
    assertFails(
      await run("game", ["replay", "games.jsonl", "--game", "150"], { cwd }),
      1,
      "no game 150",
    );
    await Deno.writeTextFile(`${cwd}/games.jsonl`, "");
    assertFails(
      await run("game", ["replay", "games.jsonl", "--game", "0"], { cwd }),
      1,
      "the file is empty",
    );
  },
);

testInFolder(
  "each kind of bad answer forfeits one game, and the bot starts afresh",
  async (cwd) => {
    // Its first answer is good. On its nth start, its second is the nth of these.
    const faults = {
      'console.log("thinking\\x1b[2J")':
        'its answer "thinking?[2J" is not a JSON object',
      "say({ best: [16, 0] })": "it chose [16,0], which is not",
      "say({ safe: [[0, 0]] })": "open already, such as [0,0]",
      "say({ best: [0, 0] })": "repeated its last answer",
      "say({ safe: [] })": 'no "best"',
      'say({ error: "stuck" })': "an error: stuck",
      "Deno.exit(3)": "exit code 3",
      "0": "no answer within 3 s",
    };
    Deno.writeTextFileSync(
      `${cwd}/bot.mjs`,
      `import { createInterface } from "node:readline";
    const say = (answer) => console.log(JSON.stringify(answer));
    Deno.writeTextFileSync("starts", "x", { append: true });
    const fault = [${
        Object.keys(faults).map((code) => `() => ${code}`)
      }][Deno.statSync("starts").size - 1];
    for await (const line of createInterface({ input: process.stdin })) {
      if (Object.keys(JSON.parse(line)).join() !== "mines,board,game,first") Deno.exit(9);
      if (/\\d"|\\d\\./.test(line)) fault();
      else say({ best: [0, 0] });
    }`,
    );
    const flags = "--games 8 --workers 1 --timeout 3 --json --log games.jsonl";
    const { code, out, err } = await simulate(
      cwd,
      flags,
      "--bot",
      `${DENO} -RW bot.mjs`,
    );
    assertEquals([code, JSON.parse(out).forfeits], [0, 8]);
    Object.values(faults).forEach((cause, game) => {
      assertStringIncludes(err.split("\n")[game], cause);
      assertStringIncludes(linesOf(`${cwd}/games.jsonl`)[game].forfeit, cause);
    });
  },
);

testInFolder(
  "a bot that cannot start is an error, and the old log stays",
  async (cwd) => {
    Deno.writeTextFileSync(`${cwd}/games.jsonl`, "old");
    assertFails(
      await simulate(cwd, "--bot no-such-bot --log games.jsonl"),
      1,
      'cannot start "no-such-bot"',
    );
    assertFails(
      await simulate(cwd, "--map games.jsonl --log ./games.jsonl"),
      2,
      "the same file",
    );
    assertEquals(Deno.readTextFileSync(`${cwd}/games.jsonl`), "old");
    assertFails(
      await run("game", ["simulate", "--bot", "node"]),
      1,
      "deno task simulate",
    );
  },
);

testInFolder(
  "a log's boards play the same again, in shards too, and no-guess boards are all won",
  async (cwd) => {
    const first = await result(
      cwd,
      "--level intermediate --games 50 --effort fast --log games.jsonl",
    );
    const again = (shard) =>
      result(cwd, `--map games.jsonl --effort fast --shard ${shard}`);
    const [a, b] = [await again("1/2"), await again("2/2")];
    assertEquals([a.games + b.games, a.wins + b.wins], [50, first.wins]);
    await run(
      "mapgen",
      "--level expert --no-guess --seed 1 --count 20 --format tatham --out ids"
        .split(" "),
      { cwd },
    );
    assertMatch(
      (await simulate(cwd, "--map ids")).out,
      /Won 20 of 20 [^]*Guesses per game: 0.00/,
    );
  },
);
