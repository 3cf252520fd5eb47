import {
  type BatchResult,
  type GameSource,
  playMatch,
  type RecordOptions,
  Score,
  type Seat,
} from "../../autoplay/mod.ts";
import {
  canStartWorkers,
  now,
  onStop,
  pause,
  processorCount,
  stderr,
  stdout,
} from "../../platform/mod.ts";
import { seatFor } from "../../platform/simulation/mod.ts";
import { printable } from "../../text/mod.ts";
import { percent } from "../../ui/mod.ts";
import {
  simulationJson,
  simulationReport,
  type SimulationRun,
} from "../../ui/reports/mod.ts";
import { type Command, tell } from "../command.ts";
import { ProgressBar } from "../progress.ts";
import { playOptionsFrom } from "../shared_flags/player.ts";
import {
  type Entrant,
  entrantsFrom,
  gamesFrom,
  SIMULATE_FLAGS,
  type SimulateFlags,
} from "../simulation/flags.ts";
import { guessOpener } from "../simulation/guess_opener.ts";
import { Logs } from "../simulation/logs.ts";

/** After this many forfeits, the rest are counted but not described. */
const FORFEITS_TOLD = 20;

export const command: Command<typeof SIMULATE_FLAGS> = {
  usage: "simulate [FLAGS]",
  about: "Lets the automatic player play many games, and shows how often " +
    "it wins. It can also test a bot, which is a program of your own " +
    "that plays. The default level is expert.",
  flags: SIMULATE_FLAGS,
  maxOperands: 0,
  examples: [
    ["Play 1000 Beginner games", "$0 simulate --level beginner"],
    [
      "Compare the two built-in players",
      "$0 simulate --games 200 --effort best --against fast",
    ],
    [
      "Test the example bot (in the source folder)",
      'deno task simulate --bot "python3 docs/examples/bot.py" --level beginner',
    ],
  ],
  async run(flags: SimulateFlags): Promise<void> {
    const options = playOptionsFrom(flags);
    const { source, title } = gamesFrom(flags, options.first);
    const workers = flags.get("workers") ?? processorCount();
    const entrants = entrantsFrom(flags, options);
    using logs = new Logs(flags);
    const { score, isWhole, seconds } = await play(
      source,
      entrants,
      logs,
      workers,
      { guesses: !flags.has("json"), review: flags.has("review") },
    );
    if (isWhole) logs.finish();
    else {
      tell(
        `Stopped after ${score.first.sums.games}${
          source.count ? ` of ${source.count}` : ""
        } games.`,
      );
    }
    const players = entrants.map(({ name, player }, index) => ({
      name: printable(name),
      isBot: "command" in player,
      commandsFor: guessOpener(index === 0 ? logs.gamesPath : undefined),
    }));
    const run: SimulationRun = {
      title: title(players[0].name),
      players,
      score,
      seconds,
      isReviewed: flags.has("review"),
      hasUniformBoards: !flags.has("map"),
    };
    (logs.takesOutput ? stderr : stdout).write(
      flags.has("json") ? `${simulationJson(run)}\n` : simulationReport(run),
    );
  },
};

/** Plays until the games are over or the user stops it. */
async function play(
  source: GameSource,
  entrants: readonly Entrant[],
  logs: Logs,
  workers: number,
  recorded: RecordOptions,
): Promise<{ score: Score; isWhole: boolean; seconds: number }> {
  const started = now();
  const stopped = new Promise<boolean>((resolve) =>
    onStop(() => resolve(false))
  );
  const hasThreads = canStartWorkers();
  let count = Math.max(1, Math.min(workers, source.count ?? Infinity));
  if (
    !hasThreads && count > 1 &&
    entrants.every(({ player }) => "options" in player)
  ) {
    tell(
      "Playing one game at a time. To play several at once, run with --allow-read.",
    );
    count = 1;
  }
  const score = new Score(), seated: Seat[] = [];
  const progress = new ProgressBar(source.count ?? Infinity);
  let forfeits = 0, isOver = false;
  const onBatch = (played: BatchResult[]): void => {
    if (isOver) return;
    logs.write(played);
    score.add(played[0], played[1]);
    played.forEach((games, index) => {
      for (const { game, cause } of games.forfeits) {
        if (++forfeits > FORFEITS_TOLD + 1) continue;
        progress.clear();
        tell(
          forfeits > FORFEITS_TOLD
            ? "More forfeits are counted, but not shown. --log records those " +
              "of the first player."
            : `Game ${game}: ${entrants[index].name} forfeits: ${cause}.`,
        );
      }
    });
    const { games, wins } = score.first.sums;
    progress.show(games, `${games} games, ${percent(wins / games, 2)} won`);
  };
  const seatAt = async ({ player }: Entrant, index: number): Promise<Seat> => {
    const wanted = { ...recorded, ...index === 0 && logs.wanted };
    const seat = await seatFor(player, wanted, hasThreads, tell);
    seated.push(seat);
    return seat;
  };
  try {
    const tables = await Promise.all(
      Array.from({ length: count }, () => Promise.all(entrants.map(seatAt))),
    );
    const isWhole = await Promise.race([
      playMatch(source, tables, onBatch, { now, pause }).then(() => true),
      stopped,
    ]);
    const seconds = Math.round(now() - started) / 1000;
    if (isWhole) await Promise.all(seated.map((seat) => seat.leave?.()));
    return { score, isWhole, seconds };
  } finally {
    isOver = true;
    progress.clear();
    for (const seat of seated) seat.stop();
  }
}
