/**
 * A Minesweeper engine, generator and exact solver. Nothing here needs a
 * permission. Bad input throws an {@linkcode InputError}, whose `code` says
 * what kind of fault it is.
 *
 * @example Play a game
 * ```ts
 * import { assert, assertEquals } from "@std/assert";
 * import { cellAt, newGame, parseMap, play } from "./mod.ts";
 *
 * const field = parseMap("0 0 0\n0 0 1\n");
 * const outcome = play(newGame(field), {
 *   kind: "reveal",
 *   cell: cellAt(field, 0, 0),
 * });
 * assert(outcome.ok);
 * assertEquals(outcome.game.safeLeft, 1);
 * ```
 *
 * @example Analyse a position
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { analyze, explain, parsePosition } from "./mod.ts";
 *
 * const view = parsePosition({ mines: 1, board: ["1.", "..", ".."] });
 * assertEquals(analyze(view).safe, [4, 5]);
 * assertEquals(analyze(view).probability[1], 1 / 3);
 * assertEquals(explain(view)[0].rule, "total");
 * ```
 *
 * @example Simulate a strategy of your own
 * ```ts
 * import { assert } from "@std/assert";
 * import { analyze, HIDDEN, LEVELS, simulate, type Strategy } from "./mod.ts";
 *
 * const firstUnproven: Strategy = (view) => {
 *   const { safe, mined } = analyze(view, { effort: "fast" });
 *   if (safe.length > 0) return safe;
 *   const isCandidate = (shown: number, cell: number) =>
 *     shown === HIDDEN && !mined.includes(cell);
 *   return [view.cells.findIndex(isCandidate)];
 * };
 *
 * const run = { level: LEVELS.intermediate, seed: 1n, games: 200 };
 * assert(simulate(run, firstUnproven).wins < simulate(run).wins);
 * ```
 *
 * @example Make a board that needs no guess
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { findMinefield, grade, LEVELS } from "./mod.ts";
 *
 * const field = findMinefield(LEVELS.expert, 42n, { logic: "hard" });
 * assertEquals(grade(field, field.start!).logic, "hard");
 * ```
 *
 * @module
 */

export * from "./api/board.ts";
export * from "./api/coach.ts";
export * from "./api/formats.ts";
export * from "./api/game.ts";
export * from "./api/generate.ts";
export * from "./api/solver.ts";

export { type ErrorCode, InputError } from "./board/errors.ts";
export type { Cell, Size } from "./board/grid.ts";
export {
  type FirstRule,
  type Level,
  type LevelName,
  LEVELS,
} from "./board/levels.ts";
export type { BoardMetrics } from "./board/metrics.ts";
export type { Minefield } from "./board/minefield.ts";
export { FLAG, HIDDEN, type View } from "./board/view.ts";

export type { Game, Move, Outcome, Refusal } from "./game/game.ts";
export type { GameRecord, TimedMove } from "./game/record.ts";
export { CLASSIC_RULES, type Rules } from "./game/rules.ts";

export type { Grade } from "./generate/clearing.ts";
export type { GenerateOptions } from "./generate/place.ts";
export type { RngName } from "./generate/rng.ts";
export type { SearchOptions } from "./generate/search.ts";

export {
  type Analysis,
  type AnalyzeOptions,
  type Effort,
  ImpossiblePosition,
  type Logic,
  type PlayOptions,
  type Reason,
} from "./solver/mod.ts";

export type { Strategy } from "./autoplay/player.ts";
export type { WinRate } from "./autoplay/intervals.ts";
export type { Simulation } from "./autoplay/simulate.ts";
export type { ClicksOptions, FewestClicks } from "./coach/clicks/fewest.ts";
export type { ClickCounts, Figures } from "./coach/figures.ts";
export type { Deduction, Pattern } from "./coach/patterns/deduction.ts";
export type { Judgement, ReviewedMove, Verdict } from "./coach/review.ts";

export type { Board } from "./formats/jsonl.ts";
export type { PositionJson } from "./formats/position_json.ts";
export type { ReplayFormatName } from "./formats/replay/export.ts";
export type {
  MouseAction,
  MouseStep,
  Replay,
} from "./formats/replay/replay.ts";
