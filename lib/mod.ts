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
 * @example Compare the best guesses
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { analyze, parsePosition } from "./mod.ts";
 *
 * const view = parsePosition({ mines: 1, board: ["..", "11"] });
 * const { candidates = [] } = analyze(view, { candidates: 2 });
 * assertEquals(candidates.map(({ winChance }) => winChance), [0.5, 0.5]);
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

// Only types may come from other folders: see api/values.ts.
export * from "./api/mod.ts";

export type { Simulation, Strategy, WinRate } from "./autoplay/mod.ts";
export type {
  BoardMetrics,
  Cell,
  ErrorCode,
  FirstRule,
  Level,
  LevelName,
  Minefield,
  Size,
  View,
} from "./board/mod.ts";
export type {
  CellGroup,
  CellMark,
  CellRole,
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
  Remark,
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
export type {
  Game,
  GameOrigin,
  GameRecord,
  Move,
  Outcome,
  Refusal,
  Rules,
  TimedMove,
} from "./game/mod.ts";
export type {
  Fairness,
  GenerateOptions,
  Grade,
  RngName,
  SearchOptions,
} from "./generate/mod.ts";
export type {
  Analysis,
  AnalyzeOptions,
  Candidate,
  Comparison,
  Effort,
  Logic,
  PlayOptions,
  Reason,
} from "./solver/mod.ts";
