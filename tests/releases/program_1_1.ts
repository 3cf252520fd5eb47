// A program written against release 1.1.0 (commit a41147e). It runs the program
// for 1.0.0, and then uses every export, argument and field that 1.1.0 added.
// If a change breaks this file, undo the change: never edit the file to fit.

import { assert, assertEquals, assertThrows } from "@std/assert";
import * as ms from "../../lib/mod.ts";
import * as earlier from "./program_1_0.ts";
import { field, firstMove, minesOf, view } from "./program_1_0.ts";
import type { Same } from "./same_type.ts";

type Cells = readonly number[];

const level = ms.LEVELS.beginner;
const format: Same<ms.ReplayFormatName, "rawvf" | "avf" | "evf"> = "rawvf";
const verdict: Same<
  ms.Verdict,
  "first" | "certain" | "blunder" | "needless" | "needed"
> = "first";
const code: Same<
  ms.ErrorCode,
  | "bad-argument"
  | "bad-input"
  | "bad-move"
  | "bad-strategy"
  | "does-not-fit"
  | "impossible-position"
  | "no-board"
> = "bad-move";
const pattern: Same<
  ms.Pattern,
  | "basic"
  | "1-1"
  | "1-2"
  | "1-2-1"
  | "1-2-2-1"
  | "hole"
  | "triangle"
  | "corner"
  | "chain"
  | "count"
> = "basic";

const record: ms.GameRecord = {
  ...earlier.record,
  wasted: [{ ...firstMove, at: 1000 }],
};
const replay: ms.Replay = { ...earlier.replay, hasLeftChord: true };
const searchOptions: ms.SearchOptions = { noGuess: true, uniform: true };
const clicksOptions: Same<ms.ClicksOptions, { limit?: number }> = { limit: 0 };
const fewest: Same<
  ms.FewestClicks,
  { moves: readonly ms.Move[]; exact: boolean }
> = {
  moves: [{ kind: "reveal", cell: 0 }, { kind: "reveal", cell: 2 }],
  exact: true,
};
const clicks: Same<
  ms.ClickCounts,
  { left: number; right: number; chord: number; total: number }
> = { left: 3, right: 0, chord: 0, total: 3 };
const figures: Same<ms.Figures, {
  threeBV: number;
  solvedThreeBV: number;
  seconds: number;
  threeBVPerSecond: number | undefined;
  estimatedSeconds: number | undefined;
  clicks: ms.ClickCounts;
  effective: ms.ClickCounts;
  ioe: number | undefined;
  throughput: number | undefined;
  correctness: number | undefined;
  rqp: number | undefined;
  stnb: number | undefined;
}> = {
  threeBV: 2,
  solvedThreeBV: 2,
  seconds: 2,
  threeBVPerSecond: 1,
  estimatedSeconds: 2,
  clicks,
  effective: { ...clicks, left: 2, total: 2 },
  ioe: 2 / 3,
  throughput: 1,
  correctness: 2 / 3,
  rqp: 2,
  stnb: undefined,
};
const deduction: Same<ms.Deduction, {
  pattern: ms.Pattern;
  variant?: string;
  numbers: Cells;
  isCapped?: boolean;
  safe: Cells;
  mined: Cells;
  given: Cells;
  givenMines: Cells;
  needs: readonly number[];
}> = {
  pattern,
  variant: "B1",
  numbers: [0],
  isCapped: undefined,
  safe: [],
  mined: [1],
  given: [],
  givenMines: [],
  needs: [1],
};
const reviewedMove: Same<ms.ReviewedMove, {
  index: number;
  move: ms.TimedMove;
  cell: number;
  view: ms.View;
  judgement: ms.Judgement;
  verdict: ms.Verdict;
  risk: number;
  isFatal: boolean;
  wrongFlags: readonly { cell: number; index: number }[];
}> = {
  index: 0,
  move: firstMove,
  cell: 0,
  view: ms.viewOf(ms.newGame(field)),
  judgement: earlier.judgement,
  verdict,
  risk: 0,
  isFatal: false,
  wrongFlags: [],
};

/** A later release may add fields, so only those of `expected` are compared. */
function assertHas<Value extends object>(actual: Value, expected: Value): void {
  for (const key of Object.keys(expected) as (keyof Value)[]) {
    assertEquals(actual[key], expected[key], String(key));
  }
}

function useCoach(): void {
  assertHas([...ms.review(record)][0], reviewedMove);
  assertHas(ms.figuresOf(record), figures);
  assertHas(ms.fewestClicks(field), fewest);
  const large = ms.generateMinefield(level, 42);
  assertEquals(ms.fewestClicks(large, clicksOptions).exact, false);
  const oneMine = ms.parsePosition({ mines: 1, board: ["1."] });
  assertHas(ms.explainPatterns(oneMine)[0], deduction);
}

function useSolver(): void {
  assertEquals(ms.analyzer()(view), ms.analyze(view));
  const untouched = ms.viewOf(ms.newGame(ms.generateMinefield(level, 1)));
  const usual = ms.analyze(untouched).best;
  assert(ms.analyzer({ first: "opening" })(untouched).best !== usual);
  const counted = ms.parsePosition({
    mines: 2,
    board: [".......", ".1.2.1.", "......."],
  });
  // TypeScript accepts this call, and it hands `explain` the index as well.
  assertEquals([counted].map(ms.explain), [ms.explain(counted)]);
  assertEquals(ms.simulate({ level, seed: 1, games: 2 }).games, 2);
}

function useBoardsAndGames(): void {
  assertEquals(
    minesOf(ms.findMinefield(level, 42, searchOptions)),
    "0 3 28 52 58 59 63 67 76 79",
  );
  assertEquals(ms.gameAfter(record, -1).safeLeft, 1);
}

function useFormats(): void {
  const large = ms.generateMinefield(level, 42);
  assertEquals(minesOf(ms.parseLink(ms.makeLink(large))), minesOf(large));
  const exported = ms.parseReplay(ms.exportRecord(record, format, "player"));
  assertEquals(exported.player, "player");
  assertEquals(ms.recordOfReplay(exported).wasted?.length, 1);
  assertEquals(ms.parseRawvf(ms.makeRawvf(replay)).hasLeftChord, true);
  // We write neither format, so real files are read in tests/formats/.
  const readers: ((bytes: Uint8Array) => ms.Replay)[] = [
    ms.parseMvf,
    ms.parseRmv,
  ];
  for (const read of readers) {
    const error = assertThrows(() => read(Uint8Array.of(1)), ms.InputError);
    assertEquals(error.code, "bad-input");
  }
}

function useErrors(): void {
  assertEquals(new ms.InputError("the cause", "The advice.", code).code, code);
  assertEquals(new ms.ImpossiblePosition("why").code, "impossible-position");
  const twice = { ...record, moves: [firstMove, firstMove] };
  assertEquals(assertThrows(() => ms.review(twice), ms.InputError).code, code);
}

export function runProgram(): void {
  earlier.runProgram();
  useCoach();
  useSolver();
  useBoardsAndGames();
  useFormats();
  useErrors();
}
