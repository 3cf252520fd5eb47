import {
  type CostlyGuess,
  type Difference,
  type PlayerScore,
  type Score,
  type Sums,
  worthShowing,
} from "../../autoplay/mod.ts";
import { plural } from "../../text/mod.ts";
import { percent } from "../wording.ts";

/** A player of a simulation, as a report needs it. */
export interface ReportedPlayer {
  readonly name: string;
  readonly isBot: boolean;
  /** Gives the lines that say how to open one of its guesses. */
  commandsFor(guess: CostlyGuess): string[];
}

/** A simulation that has ended. It has one or two players. */
export interface SimulationRun {
  readonly title: string;
  readonly players: readonly ReportedPlayer[];
  readonly score: Score;
  readonly seconds: number;
  readonly isReviewed: boolean;
  /** Luck can be taken out only if the boards were dealt at random. */
  readonly hasUniformBoards: boolean;
}

const GIVEN_BOARDS = [
  "Luck is not taken out, because the boards of --map may not be random.",
  "The costs assume that every layout of the mines is equally likely.",
];

export function simulationReport(run: SimulationRun): string {
  const { title, players, score, seconds } = run;
  const scores = [score.first, score.second];
  const lines = [
    title,
    `${winsText(score.first)} in ${seconds.toFixed(1)} s`,
    ...playerLines(score.first, run),
  ];
  if (players.length > 1) {
    lines.push(
      "",
      `Against ${players[1].name}`,
      winsText(score.second),
      ...playerLines(score.second, run),
      "",
      ...comparisonLines(run),
    );
  }
  if (run.isReviewed && !run.hasUniformBoards) lines.push("", ...GIVEN_BOARDS);
  players.forEach((player, index) =>
    lines.push(...costliestLines(player, worthShowing(scores[index].costliest)))
  );
  return `${lines.join("\n")}\n`;
}

function winsText(player: PlayerScore): string {
  const { wins, games, rate, low, high } = player.rate;
  if (games === 0) return "No game was played";
  const [middle, from, to] = [rate, low, high].map((x) => percent(x, 2));
  return `Won ${wins} of ${
    plural(games, "game")
  }: ${middle} (95% interval ${from} to ${to})`;
}

function playerLines(player: PlayerScore, run: SimulationRun): string[] {
  if (player.sums.games === 0) return [];
  const cost = `${points(player.costPerGame)} percentage points`;
  return [
    ...isAdjusted(run) ? adjustedLines(player) : [],
    ...detailLines(player.sums),
    ...run.isReviewed ? [`  Cost of guesses per game: ${cost}`] : [],
  ];
}

function isAdjusted({ isReviewed, hasUniformBoards }: SimulationRun): boolean {
  return isReviewed && hasUniformBoards;
}

function adjustedLines({ adjustedRate, rate: plain }: PlayerScore): string[] {
  const { rate, low, high } = adjustedRate;
  const [middle, from, to] = [rate, low, high].map((x) => `${points(x)}%`);
  const isWider = high - low > plain.high - plain.low;
  return [
    `With luck taken out: ${middle} (95% interval ${from} to ${to})`,
    ...isWider ? ["  Here the plain interval is narrower, so use that."] : [],
  ];
}

function detailLines(sums: Sums): string[] {
  const { games, forfeits, guesses, needlessLosses, turns } = sums;
  const losses = games - sums.wins;
  return [
    `  Guesses per game: ${(guesses / games).toFixed(2)}`,
    losses > 0 &&
    `  Losses to a needless guess: ${needlessLosses} of ${losses} (${
      percent(needlessLosses / losses)
    })`,
    forfeits > 0 && `  Forfeits: ${forfeits}`,
    turns > 0 &&
    `  Time per move: ${(sums.milliseconds / turns).toFixed(3)} ms`,
  ].filter((line) => line !== false);
}

function comparisonLines(run: SimulationRun): string[] {
  const { difference, adjustedDifference, onlyFirst, onlySecond } = run.score;
  const width = ({ low, high }: Difference): number => high - low;
  const { low, high } =
    isAdjusted(run) && width(adjustedDifference) < width(difference)
      ? adjustedDifference
      : difference;
  return [
    `Difference: ${differenceText(difference)}`,
    ...isAdjusted(run)
      ? [`With luck taken out: ${differenceText(adjustedDifference)}`]
      : [],
    `Games won only by the first player: ${onlyFirst}; only by the second: ${onlySecond}`,
    low > 0 || high < 0
      ? `The ${low > 0 ? "first" : "second"} player is stronger.`
      : "These games do not show which player is better.",
  ];
}

function differenceText({ difference, low, high }: Difference): string {
  const [middle, from, to] = [difference, low, high]
    .map((share) => `${share > 0 ? "+" : ""}${points(share)}`);
  return `${middle} points (paired 95% interval ${from} to ${to})`;
}

function costliestLines(
  player: ReportedPlayer,
  guesses: readonly CostlyGuess[],
): string[] {
  if (guesses.length === 0) return [];
  return [
    "",
    `The costliest guesses of ${player.name}. Cells are row,column from 0.`,
    ...guesses.flatMap((guess) => {
      const { game, cost, exact, chosen, risk, best, bestRisk } = guess;
      const amount = `${exact ? "" : "about "}${points(cost, 1)}`;
      return [
        "",
        `Game ${game}: opening ${chosen} (${
          percent(risk)
        } risk) cost ${amount} points. Best was ${best} (${
          percent(bestRisk)
        } risk).`,
        ...player.commandsFor(guess).map((line) => `  ${line}`),
      ];
    }),
  ];
}

function points(share: number, decimals = 2): string {
  return (100 * share).toFixed(decimals);
}
