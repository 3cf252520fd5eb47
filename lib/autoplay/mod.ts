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
export { playMatch, type Seat } from "./match.ts";
export { automaticPlayer, type Strategy } from "./player.ts";
export {
  badAnswer,
  type GameSetup,
  type RecordOptions,
  Referee,
  type SimulatedGame,
} from "./referee.ts";
export {
  addResult,
  type BatchResult,
  emptyBatchResult,
  Score,
  type Sums,
  type WinRate,
  winRate,
} from "./score.ts";
export { playWith, simulate, type Simulation } from "./simulate.ts";
