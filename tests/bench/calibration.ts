// @ts-nocheck: tests carry no annotations
//
// Checks that estimated chances of winning are true on average:
//
//     deno task calibrate [--games N] [--seed S] [--workers N] [--level NAME]
//
// The automatic player plays each game, and one of its guesses is taken. The
// guesses are sorted into tenths by their estimate, and each tenth's mean
// estimate is compared with the share of its games that were won.
//
// The guess must be chosen without knowing the rest of the game. Choosing among
// all the guesses of a finished game would favour short games, which are mostly
// lost. So each guess is taken with a fixed chance when it is met, and a game
// that ends before one is taken does not count.

import { cpuUsage } from "node:process";
import { parseArgs } from "@std/cli/parse-args";
import { automaticPlayer, playWith, Referee } from "../../lib/autoplay/mod.ts";
import { LEVELS } from "../../lib/board/mod.ts";
import { quickDraw } from "../../lib/generate/mod.ts";
import { Solver } from "../../lib/solver/mod.ts";
import { report } from "./support.ts";

/** This seed was fixed before any run. Nothing was trained or tuned on it. */
const SEED = "20270115";
const GUESS_TAKEN_EVERY = 2;
/** With fewer guesses than this, chance alone could make a tenth fail. */
const LEAST_JUDGED = 2500;
const MAX_ERROR = 0.03;

/** Returns `[estimate, won]` for each of `count` games of one shard. */
function sample({ level, seed, first, count, shard, shards }) {
  const referee = new Referee(), player = automaticPlayer({ first });
  const solver = new Solver(level), samples = [];
  for (let game = shard; samples.length < count; game += shards) {
    const draw = quickDraw(BigInt(game));
    let estimate;
    const strategy = (view) => {
      if (estimate !== undefined) return player(view);
      solver.follow(view);
      const safe = solver.deduce();
      if (safe.length > 0) return safe;
      const isFirstMove = solver.unknownCount === view.cells.length;
      if (isFirstMove || draw(GUESS_TAKEN_EVERY) > 0) return player(view);
      const [best] = solver.candidates(1);
      if (!best.exact) estimate = best.winChance;
      return [best.cell];
    };
    const { won } = playWith(
      referee.play({ game, level, seed, first }),
      strategy,
    );
    if (estimate !== undefined) samples.push([estimate, won]);
  }
  return samples;
}

function inWorker(job) {
  const worker = new Worker(import.meta.url, { type: "module" });
  worker.postMessage(job);
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => {
      worker.terminate();
      resolve(data);
    };
  });
}

/** Prints a line for each tenth, and returns whether the judged ones pass. */
function reportTenths(samples) {
  const points = (share) => (100 * share).toFixed(1);
  let passes = true;
  for (let tenth = 0; tenth < 10; tenth++) {
    const own = samples
      .filter(([estimate]) => Math.min(Math.floor(10 * estimate), 9) === tenth);
    if (own.length === 0) continue;
    const [estimate, won] = [0, 1].map((field) =>
      own.reduce((sum, sample) => sum + sample[field], 0) / own.length
    );
    const isJudged = own.length >= LEAST_JUDGED;
    const isClose = Math.abs(won - estimate) <= MAX_ERROR;
    passes &&= isClose || !isJudged;
    report(
      `${10 * tenth}% to ${10 * tenth + 10}%, ${own.length} guesses`,
      `estimate ${points(estimate)}%`,
      `won ${points(won)}% ± ${
        points(1.96 * Math.sqrt(won * (1 - won) / own.length))
      }`,
      !isJudged ? "too few to judge" : isClose ? "passes" : "FAILS",
    );
  }
  return passes;
}

async function main() {
  const {
    games = 50_000,
    workers: shards = 2,
    level: name = "expert",
    first = "safe",
    seed: digits = SEED,
  } = parseArgs(Deno.args, {
    string: ["games", "workers", "level", "first", "seed"],
  });
  // A level is a name, or rows, columns and mines such as 50x50/500.
  const [rows, cols, mines] = name.split(/[x/]/).map(Number);
  const level = LEVELS[name] ?? { rows, cols, mines }, seed = BigInt(digits);
  const samples = await Promise.all(
    Array.from({ length: shards }, (_, shard) => {
      const count = Math.ceil((games - shard) / shards);
      return inWorker({ level, seed, first, count, shard, shards: +shards });
    }),
  );
  console.log(`${name}, seed ${seed}, one guess from ${games} games`);
  const passes = reportTenths(samples.flat());
  const { user, system } = cpuUsage();
  report("CPU time", `${((user + system) / 1e6).toFixed(0)} s`);
  Deno.exitCode = passes ? 0 : 1;
}

if ("postMessage" in self) {
  self.onmessage = ({ data }) => self.postMessage(sample(data));
} else await main();
