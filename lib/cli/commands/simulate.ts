import { type BatchResult, Score, winRate } from "../../autoplay/mod.ts";
import {
  canStartWorkers,
  now,
  onStop,
  processorCount,
  stderr,
  stdout,
} from "../../platform/mod.ts";
import { printable } from "../../text/mod.ts";
import { percent } from "../../ui/mod.ts";
import { simulationReport } from "../../ui/reports/mod.ts";
import { type Command, tell } from "../command.ts";
import { ProgressBar } from "../progress.ts";
import { playOptionsFrom } from "../shared_flags/player.ts";
import { type Entrant, entrantsFrom } from "../simulation/entrants.ts";
import { type Fixtures, fixturesFrom } from "../simulation/fixtures.ts";
import { SIMULATE_FLAGS, type SimulateFlags } from "../simulation/flags.ts";
import { Logs } from "../simulation/logs.ts";
import { playMatch } from "../simulation/match.ts";
import { type Seat, seatFor } from "../simulation/players.ts";

/** Past this many, forfeits are only counted. */
const FORFEITS_TOLD = 20;

export const command: Command<typeof SIMULATE_FLAGS> = {
  usage: "simulate [FLAGS]",
  about:
    "Our player's win rate, or your bot's, on seeded games (expert by default).",
  flags: SIMULATE_FLAGS,
  maxOperands: 0,
  examples: [
    "$0 simulate --games 100000 --effort fast --shard 3/16 --json",
    'deno task simulate --bot "python3 bot.py" --against best --log games.jsonl',
  ],
  async run(flags: SimulateFlags): Promise<void> {
    const options = playOptionsFrom(flags),
      fixtures = fixturesFrom(flags, options.first);
    const workers = flags.get("workers") ?? processorCount();
    const entrants = entrantsFrom(flags, options);
    using logs = new Logs(flags);
    const { score, isWhole, seconds } = await play(
      fixtures,
      entrants,
      logs,
      workers,
      flags.has("json"),
    );
    if (isWhole) logs.finish();
    else {
      tell(
        `Stopped after ${score.first.games}${
          fixtures.count ? ` of ${fixtures.count}` : ""
        } games.`,
      );
    }
    const names = entrants.map(({ name }) => printable(name));
    (logs.takesOutput ? stderr : stdout).write(
      flags.has("json")
        ? `${resultJson(score, entrants, seconds)}\n`
        : simulationReport(fixtures.title(names[0]), names, score, seconds),
    );
  },
};

/** Plays until the games are over or the user stops it. */
async function play(
  fixtures: Fixtures,
  entrants: readonly Entrant[],
  logs: Logs,
  workers: number,
  isJson: boolean,
): Promise<{ score: Score; isWhole: boolean; seconds: number }> {
  const started = now();
  const stopped = new Promise<boolean>((resolve) =>
    onStop(() => resolve(false))
  );
  const hasThreads = canStartWorkers();
  let count = Math.max(1, Math.min(workers, fixtures.count ?? Infinity));
  if (
    !hasThreads && count > 1 &&
    entrants.every(({ player }) => "options" in player)
  ) {
    tell("Using one thread: workers need --allow-read.");
    count = 1;
  }
  const score = new Score(), seated: Seat[] = [];
  const progress = new ProgressBar(fixtures.count ?? Infinity);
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
            ? "Further forfeits are only counted; --log keeps the first player's."
            : `Game ${game}: ${entrants[index].name} forfeits: ${cause}.`,
        );
      }
    });
    const { games, wins } = score.first;
    progress.show(games, `${games} games, ${percent(wins / games, 2)} won`);
  };
  const seatAt = async ({ player }: Entrant, index: number): Promise<Seat> => {
    const wanted = { guesses: !isJson, ...index === 0 && logs.wanted };
    const seat = await seatFor(player, wanted, hasThreads);
    seated.push(seat);
    return seat;
  };
  try {
    const tables = await Promise.all(
      Array.from({ length: count }, () => Promise.all(entrants.map(seatAt))),
    );
    const isWhole = await Promise.race([
      playMatch(fixtures, tables, onBatch).then(() => true),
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

function resultJson(
  score: Score,
  entrants: readonly Entrant[],
  seconds: number,
): string {
  const { first, second, onlyFirst, onlySecond } = score;
  const [isBot, isAgainstBot] = entrants.map(({ player }) =>
    "command" in player
  );
  return JSON.stringify({
    ...winRate(first.wins, first.games),
    seconds,
    ...isBot && { forfeits: first.forfeits },
    ...entrants.length > 1 && {
      against: {
        wins: second.wins,
        ...score.difference,
        onlyFirst,
        onlySecond,
        ...isAgainstBot && { forfeits: second.forfeits },
      },
    },
  });
}
