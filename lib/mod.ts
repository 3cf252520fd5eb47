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

export * from "./api/mod.ts";

export type { Simulation, Strategy, WinRate } from "./autoplay/mod.ts";
export {
  type BoardMetrics,
  type Cell,
  type ErrorCode,
  type FirstRule,
  FLAG,
  HIDDEN,
  InputError,
  type Level,
  type LevelName,
  LEVELS,
  type Minefield,
  type Size,
  type View,
} from "./board/mod.ts";
export type {
  CellGroup,
  ClickCounts,
  ClicksOptions,
  CountStep,
  Deduction,
  FewestClicks,
  Figures,
  Judgement,
  MoveValue,
  NumberStep,
  Pattern,
  ProofStep,
  ReviewedMove,
  Supposition,
  Verdict,
} from "./coach/mod.ts";
export type {
  Board,
  MouseAction,
  MouseStep,
  PositionJson,
  Replay,
  ReplayFormatName,
} from "./formats/mod.ts";
export {
  CLASSIC_RULES,
  type Game,
  type GameOrigin,
  type GameRecord,
  type Move,
  type Outcome,
  type Refusal,
  type Rules,
  type TimedMove,
} from "./game/mod.ts";
export type {
  GenerateOptions,
  Grade,
  RngName,
  SearchOptions,
} from "./generate/mod.ts";
export {
  type Analysis,
  type AnalyzeOptions,
  type Candidate,
  type Comparison,
  type Effort,
  ImpossiblePosition,
  type Logic,
  type PlayOptions,
  type Reason,
} from "./solver/mod.ts";
