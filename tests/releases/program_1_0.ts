// A program written against release 1.0.0 (commit 1b5c848). It builds every
// exported type but ReviewedMove, and calls every export with every argument.
// If a change breaks this file, undo the change: never edit the file to fit.

import { assert, assertEquals, assertThrows } from "@std/assert";
import * as ms from "../../lib/mod.ts";
import type { Same } from "./same_type.ts";

type Size = { rows: number; cols: number };
type Level = Size & { mines: number };
type Move = { kind: "reveal" | "flag" | "unflag" | "chord"; cell: number };

const cell: Same<ms.Cell, number> = 0;
const effort: Same<ms.Effort, "fast" | "best"> = "fast";
const first: Same<ms.FirstRule, "safe" | "opening"> = "opening";
const logic: Same<ms.Logic, "easy" | "medium" | "hard"> = "medium";
const rng: Same<ms.RngName, "std" | "msvc" | "glibc"> = "glibc";
const levelName: Same<
  ms.LevelName,
  "tiny" | "coursework" | "beginner" | "intermediate" | "expert"
> = "beginner";
const refusal: Same<
  ms.Refusal,
  | "game-over"
  | "off-board"
  | "not-hidden"
  | "not-flagged"
  | "not-revealed"
  | "not-satisfied"
  | "nothing-to-open"
> = "not-flagged";
const action: Same<
  ms.MouseAction,
  `${"l" | "r" | "m"}${"c" | "r" | ""}` | "sc" | "cc" | "pf" | "mt"
> = "lc";

const size: Same<ms.Size, Size> = { rows: 2, cols: 3 };
const level: Same<ms.Level, Level> = { rows: 9, cols: 9, mines: 10 };
export const field: Same<
  ms.Minefield,
  Level & { mined: Uint8Array; start?: number }
> = { ...size, mines: 1, mined: Uint8Array.of(0, 0, 0, 0, 0, 1), start: cell };
const board: Same<ms.Board, { field: ms.Minefield; seed?: bigint }> = {
  field,
  seed: 7n,
};
const metrics: Same<ms.BoardMetrics, { threeBV: number; openings: number }> = {
  threeBV: 2,
  openings: 1,
};

const rules: Same<
  ms.Rules,
  { reveal: "cascade" | "single" | "cross"; win: "cleared" | "flagged" }
> = { reveal: "single", win: "flagged" };
const move: Same<ms.Move, Move> = { kind: "reveal", cell };
export const firstMove: Same<ms.TimedMove, Move & { at: number }> = {
  ...move,
  at: 0,
};
const lostGame: Same<ms.Game, {
  field: ms.Minefield;
  rules: ms.Rules;
  status: "playing" | "won" | "lost";
  cells: Int8Array;
  flags: number;
  safeLeft: number;
  exploded?: number;
}> = {
  field,
  rules,
  status: "lost",
  cells: new Int8Array(6).fill(ms.HIDDEN),
  flags: 0,
  safeLeft: 5,
  exploded: 5,
};
const outcome: Same<
  ms.Outcome,
  { ok: true; game: ms.Game } | { ok: false; refusal: ms.Refusal }
> = { ok: false, refusal };
export const record: Same<
  ms.GameRecord,
  { field: ms.Minefield; rules: ms.Rules; moves: readonly ms.TimedMove[] }
> = {
  field,
  rules: ms.CLASSIC_RULES,
  moves: [firstMove, { kind: "reveal", cell: 2, at: 2000 }],
};

const position: Same<
  ms.PositionJson,
  { mines: number; board: readonly string[] }
> = { mines: 1, board: ["1.", "..", ".F"] };
export const view: Same<ms.View, Level & { cells: Int8Array }> = {
  rows: 3,
  cols: 2,
  mines: 1,
  cells: Int8Array.of(1, ms.HIDDEN, ms.HIDDEN, ms.HIDDEN, ms.HIDDEN, ms.FLAG),
};
const analysis: Same<ms.Analysis, {
  safe: readonly number[];
  mined: readonly number[];
  probability: Float64Array;
  best: number | undefined;
  exact: boolean;
  winChance?: number;
}> = {
  safe: [4, 5],
  mined: [],
  probability: Float64Array.of(NaN, 1 / 3, 1 / 3, 1 / 3, 0, 0),
  best: 4,
  exact: true,
  winChance: undefined,
};
const reason: Same<ms.Reason, {
  cell: number;
  isMine: boolean;
  rule: "number" | "pair" | "group" | "total" | "count";
  numbers: readonly number[];
  given: readonly number[];
}> = { cell: 4, isMine: false, rule: "total", numbers: [], given: [] };
export const judgement: Same<
  ms.Judgement,
  | { kind: "first" }
  | { kind: "certain"; reason: ms.Reason }
  | {
    kind: "needed";
    risk: number;
    best: number;
    bestRisk: number;
    exact: boolean;
  }
  | { kind: "needless"; risk: number; safe: ms.Reason }
> = { kind: "first" };

const playOptions: Same<
  ms.PlayOptions,
  { effort?: ms.Effort; first?: ms.FirstRule }
> = { effort, first };
const analyzeOptions: Same<
  ms.AnalyzeOptions,
  ms.PlayOptions & { maxSteps?: number }
> = { effort, first, maxSteps: 0 };
const simulation: Same<ms.Simulation, {
  level: ms.Level;
  seed: bigint;
  games: number;
  offset?: number;
  first?: ms.FirstRule;
}> = { level, seed: 1n, games: 1, offset: 3, first };
const firstHiddenCell: Same<ms.Strategy, (view: ms.View) => readonly number[]> =
  (view) => [view.cells.indexOf(ms.HIDDEN)];
const oneLoss: Same<
  ms.WinRate,
  { games: number; wins: number; rate: number; low: number; high: number }
> = { games: 1, wins: 0, rate: 0, low: 0, high: 0.79 };

const generateOptions: Same<
  ms.GenerateOptions,
  { rng?: ms.RngName; keepFree?: readonly number[] }
> = { rng, keepFree: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] };
const searchOptions: Same<
  ms.SearchOptions,
  ms.GenerateOptions & {
    start?: number;
    noGuess?: boolean;
    logic?: ms.Logic;
    threeBV?: readonly [number, number];
    onProgress?: (share: number) => void;
  }
> = {
  rng,
  keepFree: [80],
  start: 10,
  noGuess: true,
  logic,
  threeBV: [20, 25],
  onProgress: (share) => assert(share >= 0),
};
const grade: Same<
  ms.Grade,
  { logic: ms.Logic | undefined; safeLeft: number; exact: boolean }
> = { logic, safeLeft: 0, exact: true };

const press: Same<
  ms.MouseStep,
  { at: number; action: ms.MouseAction; cell: number | undefined }
> = { at: 0, action, cell };
export const replay: Same<ms.Replay, {
  field: ms.Minefield;
  player: string;
  hasMarks: boolean;
  steps: readonly ms.MouseStep[];
}> = {
  field,
  player: "player",
  hasMarks: false,
  steps: [press, { ...press, action: "lr" }],
};

export const minesOf = (field: ms.Minefield): string =>
  [...field.mined.keys()].filter((cell) => field.mined[cell] === 1).join(" ");

function useBoards(): void {
  assertEquals(ms.LEVELS[levelName], level);
  assertEquals([ms.HIDDEN, ms.FLAG], [-1, -2]);
  assertEquals(ms.cellAt(size, 1, 2), 5);
  assertEquals(ms.coordinatesOf(size, 5), [1, 2]);
  assertEquals(ms.neighbours(size, 5), [1, 2, 4]);
  assertEquals(ms.createMinefield(size, field.mined, cell), field);
  assertEquals(ms.measure(field), metrics);
}

function useGames(): void {
  assertEquals(ms.CLASSIC_RULES, { reveal: "cascade", win: "cleared" });
  const game: ms.Game = ms.newGame(field, rules);
  assertEquals(ms.play(game, { kind: "unflag", cell }), outcome);
  assertEquals(ms.play(game, { kind: "reveal", cell: 5 }), {
    ok: true,
    game: lostGame,
  });
  assertEquals(ms.gameAfter(record).status, "won");
  const seen: ms.View = ms.viewOf(ms.gameAfter(record, 1));
  assertEquals([...seen.cells], [0, 1, ms.HIDDEN, 0, 1, ms.HIDDEN]);
}

function useReviews(): void {
  const reviewed: ms.ReviewedMove[] = [...ms.review(record)];
  const read: {
    index: number;
    move: ms.TimedMove;
    cell: number;
    view: ms.View;
    judgement: ms.Judgement;
  } = reviewed[0];
  assertEquals([read.index, read.move, read.cell], [0, firstMove, cell]);
  assertEquals(read.view, ms.viewOf(ms.newGame(field)));
  assertEquals(read.judgement, judgement);
  const late: ms.TimedMove = { kind: "flag", cell: 5, at: 3000 };
  const longer = { ...record, moves: [...record.moves, late] };
  assertEquals([...ms.review(longer)].map(({ index }) => index), [0, 1]);
}

function useSolver(): void {
  const found: ms.Analysis = ms.analyze(view);
  assertEquals(found.safe, analysis.safe);
  assertEquals(found.probability, analysis.probability);
  assertEquals(ms.explain(view)[0], reason);

  const row = ms.parsePosition({
    mines: 3,
    board: [".......", ".1.2.1.", "......."],
  });
  assertEquals(ms.analyze(row).exact, true);
  assertEquals(ms.analyze(row, analyzeOptions).exact, false);
  const counted = { ...row, mines: 2 };
  assert(ms.explain(counted, 0).length < ms.explain(counted).length);

  // The best first cell depends on what the first move is promised.
  const untouched = ms.viewOf(ms.newGame(ms.generateMinefield(level, 1n)));
  const [usual] = ms.automaticPlayer()(untouched);
  assert(ms.automaticPlayer(playOptions)(untouched)[0] !== usual);
  assert(ms.analyze(untouched, playOptions).best !== usual);

  const seen: number[][] = [];
  const result: ms.WinRate = ms.simulate(simulation, (view) => {
    seen.push([...view.cells.slice(0, 9)]);
    return firstHiddenCell(view);
  });
  assertEquals({ ...result, high: Number(result.high.toFixed(2)) }, oneLoss);
  assertEquals(seen[1].join(" "), "0 0 0 1 -1 -1 -1 -1 -1");
}

function useGenerators(): void {
  assertEquals(
    minesOf(ms.generateMinefield(level, 42n)),
    "7 13 17 30 32 45 63 65 70 74",
  );
  assertEquals(
    minesOf(ms.generateMinefield(level, 42n, generateOptions)),
    "0 15 23 33 54 60 62 63 72 75",
  );
  const found: ms.Minefield = ms.findMinefield(level, 42n, searchOptions);
  assertEquals(minesOf(found), "4 13 24 31 32 36 38 63 66 69");
  assertEquals(ms.grade(found, 10), grade);
}

function useFormats(): void {
  assertEquals(ms.makeMap(field), "0 0 0 \n0 0 1 \n");
  assertEquals(minesOf(ms.parseMap(ms.makeMap(field))), "5");
  assertEquals(ms.parseJsonl(ms.makeJsonl(board)), [board]);
  assertEquals(minesOf(ms.parseMbf(ms.makeMbf(field))), "5");
  const [read] = ms.parseBoards(ms.makeMbf(field), "board.mbf");
  assertEquals(minesOf(read.field), "5");
  const large = ms.findMinefield(level, 42n, { start: 40 });
  assertEquals(ms.parseTatham(ms.makeTatham(large)), large);
  assertEquals(ms.parsePosition(position), view);
  assertEquals(ms.makePosition(view), position);
  assertEquals(ms.parseMine(ms.makeMine(view)), view);

  const replays: ms.Replay[] = [
    ms.parseAvf(ms.makeAvf(replay)),
    ms.parseEvf(ms.makeEvf(replay)),
    ms.parseRawvf(ms.makeRawvf(replay)),
    ms.parseReplay(ms.makeEvf(replay), "game.evf"),
  ];
  for (const read of replays) {
    assertEquals(read.player, replay.player);
    assertEquals(ms.recordOfReplay(read).moves, [firstMove]);
  }
}

function useErrors(): void {
  const error = new ms.InputError("the cause", "The advice.");
  const advice: string | undefined = error.advice;
  assertEquals([error.name, error.message], ["InputError", "the cause"]);
  assertEquals(advice, "The advice.");
  const impossible: ms.InputError = new ms.ImpossiblePosition("why", "Advice.");
  assertEquals(impossible.advice, "Advice.");
  assertThrows(() => ms.parseMap("0 1 0\n0 1\n"), ms.InputError);
  assertThrows(() => ms.analyze({ ...view, mines: 0 }), ms.ImpossiblePosition);
}

export function runProgram(): void {
  useBoards();
  useGames();
  useReviews();
  useSolver();
  useGenerators();
  useFormats();
  useErrors();
}
