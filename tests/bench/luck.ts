// @ts-nocheck: tests carry no annotations
import { addScore, meanScore, winRate } from "../../lib/autoplay/intervals.ts";
import { automaticPlayer, playWith, Referee } from "../../lib/autoplay/mod.ts";
import { quickDraw } from "../../lib/generate/mod.ts";
import { LEVELS } from "../../lib/mod.ts";
import { Solver } from "../../lib/solver/mod.ts";
import { cpuTimed, mean, ms, report } from "./support.ts";

function play(level, strategy, options, offset, length) {
  const referee = new Referee(options);
  return Array.from({ length }, (_, i) =>
    playWith(
      referee.play({ game: offset + i, level, seed: 22n, first: "safe" }),
      strategy,
    ));
}

const scoresOf = (games) => games.map(({ won, luck }) => won - luck);

function variance(scores) {
  const middle = mean(scores);
  return mean(scores.map((score) => (score - middle) ** 2));
}

/** How many games a review saves on Expert, and the time that it takes. */
export function luck() {
  const GAMES = 1000, WARM_UP = 100;
  for (const effort of ["fast", "best"]) {
    const player = automaticPlayer({ effort });
    const options = { review: true, isBestPlayer: effort === "best" };
    play(LEVELS.expert, player, options, GAMES, WARM_UP);
    let games;
    const plainMs = cpuTimed(() => play(LEVELS.expert, player, {}, 0, GAMES));
    const addedMs = cpuTimed(() =>
      games = play(LEVELS.expert, player, options, 0, GAMES)
    ) - plainMs;
    const scores = scoresOf(games), rate = mean(scores);
    const gain = rate * (1 - rate) / variance(scores);
    report(
      `Expert, effort ${effort}`,
      `${gain.toFixed(1)} times fewer games`,
      `${ms(addedMs / GAMES)} added to ${ms(plainMs / GAMES)}`,
      `pays from ${ms(addedMs / GAMES / (gain - 1))} a game`,
    );
  }
}

/** It reads one number at a time, and otherwise opens the first unknown cell. */
function weakPlayer(level) {
  const solver = new Solver(level);
  return (view) => {
    solver.follow(view);
    const safe = solver.deduce("easy");
    if (safe.length > 0) return safe;
    return [view.cells.findIndex((_, c) => solver.known(c) === "unknown")];
  };
}

function intervalOf(scores) {
  const moments = { sum: 0, sumOfSquares: 0 };
  for (const score of scores) addScore(moments, score);
  return meanScore(moments, scores.length, 0);
}

/** It plays well, but now and then gives no answer, as a bot that crashes. */
function unreliablePlayer() {
  const player = automaticPlayer({ effort: "fast" }), draw = quickDraw(22n);
  return (view) => draw(500) === 0 ? [] : player(view);
}

function plainRate(level, player, games) {
  const referee = new Referee();
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const setup = { game, level, seed: 1n, first: "safe" };
    wins += playWith(referee.play(setup), player).won;
  }
  return winRate(wins, games);
}

/** How often the intervals of short runs hold the rate of a long plain run. */
export function coverage() {
  const level = LEVELS.beginner, RUNS = 200, LONGEST = 150;
  for (
    const [name, player] of [
      ["strong", automaticPlayer({ effort: "fast" })],
      ["unreliable", unreliablePlayer()],
      ["weak", weakPlayer(level)],
    ]
  ) {
    const { rate, low, high } = plainRate(level, player, 500_000);
    // Costs take time, and affect the luck only after a needless guess.
    const options = { review: true, isBestPlayer: name !== "weak" };
    const scores = scoresOf(play(level, player, options, 0, RUNS * LONGEST));
    const all = intervalOf(scores);
    const range = (...ends) =>
      ends.map((end) => (100 * end).toFixed(2)).join(" to ");
    report(
      `Beginner, ${name} player`,
      `plain ${range(low, high)}%`,
      `adjusted ${range(all.low, all.high)}%`,
      `${(rate * (1 - rate) / variance(scores)).toFixed(1)} times fewer games`,
    );
    for (const size of [10, 50, LONGEST]) {
      const runs = Array.from(
        { length: Math.floor(scores.length / size) },
        (_, run) => intervalOf(scores.slice(run * size, (run + 1) * size)),
      );
      const held = runs.filter((run) => run.low <= rate && rate <= run.high);
      report(
        `  Runs of ${size} games that hold the rate`,
        `${held.length} of ${runs.length}`,
      );
    }
  }
}
