// The automatic player, and the referee of simulated games.

export { cellsInAnswer, questionFor } from "./bot.ts";
export { type WinRate, winRate } from "./intervals.ts";
export { automaticPlayer, type Strategy } from "./player.ts";
export {
  badAnswer,
  type Fixture,
  type GameResult,
  Referee,
  type Wanted,
} from "./referee.ts";
export {
  addResult,
  nonePlayed,
  type Played,
  Score,
  type Sums,
} from "./score.ts";
export { playWith, simulate, type Simulation } from "./simulate.ts";
