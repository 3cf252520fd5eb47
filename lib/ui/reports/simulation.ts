import { type Score, type Sums, winRate } from "../../autoplay/mod.ts";
import { plural } from "../../text/mod.ts";
import { percent } from "../wording.ts";

/**
 * Reports the results of a simulation. `names` are the names of its one or two
 * players.
 */
export function simulationReport(
  games: string,
  names: readonly string[],
  score: Score,
  seconds: number,
): string {
  const lines = [
    games,
    `${winsText(score.first)} in ${seconds.toFixed(1)} s`,
    ...detailLines(score.first),
  ];
  if (names.length > 1) {
    const { difference, low, high } = score.difference;
    const points = (share: number): string =>
      `${share > 0 ? "+" : ""}${(100 * share).toFixed(2)}`;
    const verdict = low > 0 || high < 0
      ? `The ${low > 0 ? "first" : "second"} player is stronger.`
      : "These games do not tell the two apart.";
    lines.push(
      "",
      `Against ${names[1]}`,
      winsText(score.second),
      ...detailLines(score.second),
      "",
      `Difference: ${points(difference)} points (paired 95% interval ${
        points(low)
      } to ${points(high)})`,
      `Games won by the first alone: ${score.onlyFirst}; by the second alone: ${score.onlySecond}`,
      verdict,
    );
  }
  return `${lines.join("\n")}\n`;
}

function winsText({ wins, games }: Sums): string {
  if (games === 0) return "No game was played";
  const result = winRate(wins, games);
  const [rate, low, high] = [result.rate, result.low, result.high].map((
    share,
  ) => percent(share, 2));
  return `Won ${wins} of ${
    plural(games, "game")
  }: ${rate} (95% interval ${low} to ${high})`;
}

function detailLines(sums: Sums): string[] {
  const {
    games,
    wins,
    forfeits,
    guesses,
    needlessLosses,
    turns,
    milliseconds,
  } = sums;
  const losses = games - wins;
  return [
    games > 0 && `  Guesses a game: ${(guesses / games).toFixed(2)}`,
    losses > 0 &&
    `  Losses to a needless guess: ${needlessLosses} of ${losses} (${
      percent(needlessLosses / losses)
    })`,
    forfeits > 0 && `  Forfeits: ${forfeits}`,
    turns > 0 && `  Time a move: ${(milliseconds / turns).toFixed(3)} ms`,
  ].filter((line) => line !== false);
}
