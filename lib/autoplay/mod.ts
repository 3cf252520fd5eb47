// The automatic player, and the referee of simulated games.

export {
  type Batch,
  type BatchJob,
  batchPlayer,
  gamesIn,
  gamesOnBoards,
  type GameSource,
  seededGames,
  type Shard,
} from "./batches.ts";
export { cellsInAnswer, questionFor } from "./bot.ts";
export type { CostlyGuess } from "./costliest.ts";
export { worthShowing } from "./playout.ts";
export type { RecordOptions } from "./guess_judge.ts";
export { type Difference, type WinRate, winRate } from "./intervals.ts";
export { playMatch, type Seat } from "./match.ts";
export { automaticPlayer, type Strategy } from "./player.ts";
export { badAnswer, Referee, type SimulatedGame } from "./referee.ts";
export {
  addResult,
  type BatchResult,
  emptyBatchResult,
  type PlayerScore,
  Score,
  type Sums,
} from "./score.ts";
export type { GameSetup } from "./setup.ts";
export { playWith, simulate, type Simulation } from "./simulate.ts";
