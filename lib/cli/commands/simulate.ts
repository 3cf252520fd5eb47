import { automaticPlayer, type Strategy } from "../../autoplay/player.ts";
import {
  simulate,
  type Simulation,
  type WinRate,
  winRate,
} from "../../autoplay/simulate.ts";
import { levelLabel, LEVELS } from "../../board/levels.ts";
import { plural } from "../../formats/text.ts";
import { checkLevel } from "../../generate/place.ts";
import { now, onStop } from "../../platform/process.ts";
import { stdout } from "../../platform/stdio.ts";
import {
  canStartWorkers,
  type JobRunner,
  processorCount,
  runHere,
  serveJobs,
  startWorker,
} from "../../platform/workers.ts";
import type { PlayOptions } from "../../solver/mod.ts";
import { percent } from "../../ui/wording.ts";
import { LEVEL_FLAGS, levelFrom, seedFrom } from "../board_flags.ts";
import { type Command, tell } from "../command.ts";
import { asUsage, type Flags } from "../flags.ts";
import { ProgressBar } from "../progress.ts";
import { PLAYER_FLAGS, playOptionsFrom } from "../solver_flags.ts";

type Batch = Simulation & Required<PlayOptions> & { readonly offset: number };
type Runner = JobRunner<Batch, WinRate>;

/** Long enough to hide the cost of a message, short enough to end together. */
const BATCH_MS = 40;

export const command: Command = {
  usage: "simulate [FLAGS]",
  about:
    `Has the automatic player play seeded games, and gives its win rate with a 95%
interval. The level is expert by default. Ctrl+C gives the result so far.`,
  flags: {
    ...LEVEL_FLAGS,
    games: ["N", "How many games (default 1000)"],
    seed: ["N", "Which games (default 1)"],
    ...PLAYER_FLAGS,
    workers: ["N", "Threads (default: one a processor); the wins are the same"],
    shard: ["I/N", "Play part I of N; count I from 0 or from 1"],
    json: ["", "Print the result as JSON"],
  },
  maxOperands: 0,
  examples: [
    "$0 simulate --level expert --games 100000 --effort fast",
    "$0 simulate --games 1000000 --shard 3/16 --json",
  ],
  async run(flags: Flags): Promise<void> {
    const level = levelFrom(flags, LEVELS.expert);
    asUsage(() => checkLevel(level, 1));
    const whole: Batch = {
      level,
      seed: seedFrom(flags) ?? 1n,
      ...shardFrom(flags, flags.integer("games", 1, 1e12) ?? 1000),
      ...playOptionsFrom(flags),
    };
    const workers = flags.integer("workers", 1, 256) ?? processorCount();
    const started = now();
    const result = await playAll(whole, Math.min(workers, whole.games));
    const seconds = Math.round(now() - started) / 1000;
    if (result.games < whole.games) {
      tell(`Stopped after ${result.games} of ${whole.games} games.`);
    }
    stdout.write(
      flags.has("json")
        ? `${JSON.stringify({ ...result, seconds })}\n`
        : report(whole, result, seconds),
    );
  },
};

/** What the program does when it finds that it is a worker. */
export function serveBatches(): void {
  serveJobs(batchPlayer());
}

function batchPlayer(): (batch: Batch) => WinRate {
  let player: Strategy | undefined;
  return (batch) => simulate(batch, player ??= automaticPlayer(batch));
}

function shardFrom(
  flags: Flags,
  games: number,
): { offset: number; games: number } {
  const match = /^(\d{1,9})\/(\d{1,9})$/.exec(flags.text("shard") ?? "0/1");
  const [index, parts] = [Number(match?.[1]), Number(match?.[2])];
  if (!(parts >= 1 && index <= parts)) {
    throw flags.invalid("shard", "I/N with I from 0 to N, such as 3/16");
  }
  // Part N is part 0, since job arrays count from 0 or from 1.
  const start = (part: number): number =>
    Number(BigInt(games) * BigInt(part) / BigInt(parts));
  const offset = start(index % parts);
  return { offset, games: start(index % parts + 1) - offset };
}

function startRunners(count: number): Promise<Runner[]> {
  if (canStartWorkers()) {
    return Promise.all(
      Array.from({ length: count }, startWorker<Batch, WinRate>),
    );
  }
  if (count > 1) tell("Using one thread: workers need --allow-read.");
  return Promise.resolve([runHere(batchPlayer())]);
}

/** Hands out batches until the games are played or the user stops it. */
async function playAll(whole: Batch, workers: number): Promise<WinRate> {
  const stopped = new Promise<void>(onStop);
  const runners = await startRunners(workers);
  const progress = new ProgressBar(whole.games);
  let handedOut = 0, games = 0, wins = 0;
  const keepBusy = async (runner: Runner): Promise<void> => {
    for (let size = 1; handedOut < whole.games;) {
      const batch = {
        ...whole,
        offset: whole.offset + handedOut,
        games: Math.min(size, whole.games - handedOut),
      };
      handedOut += batch.games;
      const started = now();
      const result = await runner.run(batch);
      size = now() - started < BATCH_MS ? 2 * size : Math.ceil(0.75 * size);
      games += result.games;
      wins += result.wins;
      progress.show(games, `${games} games, ${percent(wins / games, 2)} won`);
    }
  };
  try {
    await Promise.race([Promise.all(runners.map(keepBusy)), stopped]);
  } finally {
    progress.clear();
    for (const runner of runners) runner.stop();
  }
  return winRate(wins, games);
}

function report(whole: Batch, result: WinRate, seconds: number): string {
  const [rate, low, high] = [result.rate, result.low, result.high]
    .map((share) => percent(share, 2));
  return `${levelLabel(whole.level)}, first move ${whole.first}, ` +
    `effort ${whole.effort}, seed ${whole.seed}\n` +
    `Won ${result.wins} of ${plural(result.games, "game")}: ${rate} ` +
    `(95% interval ${low} to ${high}) in ${seconds.toFixed(1)} s\n`;
}
