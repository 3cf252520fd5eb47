// @ts-nocheck: tests carry no annotations
import { cpuUsage } from "node:process";
import { seatFor } from "../../lib/platform/simulation/mod.ts";
import { LEVELS } from "../../lib/mod.ts";
import { ROOT } from "../support/run.ts";
import { deno, GAME, inFolder, measured, ms, report } from "./support.ts";

const GAMES = 1000;
const batch = (game, count) => ({
  count,
  first: { game, level: LEVELS.expert, seed: 1n, first: "safe" },
});

export async function referee() {
  const bot = {
    command: [...GAME, "analyze", "--json", "--effort", "fast"],
    timeoutMs: 60_000,
  };
  for (
    const [name, wanted] of [["--json", {}], ["report and --log", {
      guesses: true,
      log: true,
    }]]
  ) {
    const seat = await seatFor(bot, wanted, false, console.error);
    await seat.run(batch(GAMES, GAMES));
    // The bot is another process, so this is the referee's time alone.
    const before = cpuUsage(),
      { sums: { turns: moves } } = await seat.run(batch(0, GAMES));
    const { user, system } = cpuUsage(before);
    seat.stop();
    report(
      `Referee's CPU a move, ${name}`,
      ms((user + system) / 1000 / moves),
      `${moves} moves`,
    );
  }
  await inFolder(async (folder) => {
    // The second is how `deno task simulate` runs.
    for (const v8 of [[], ["--v8-flags=--max-semi-space-size=4"]]) {
      for (const games of [10_000, 1_000_000]) {
        const flags =
          `simulate --level beginner --effort fast --games ${games} --log`
            .split(" ");
        const { memory } = await measured(
          deno("-RW", ...v8, `${ROOT}game.ts`, ...flags, `${folder}/log`),
        );
        report(
          `${games} logged Beginner games`,
          memory,
          `${Math.round(Deno.statSync(`${folder}/log`).size / 1e6)} MB of log`,
          ...v8,
        );
      }
    }
  });
}
