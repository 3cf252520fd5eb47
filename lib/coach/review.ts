import { type Cell, FLAG, neighbours, type View } from "../board/mod.ts";
import { type GameRecord, targetsOf, type TimedMove } from "../game/mod.ts";
import { analyze, explain, type Reason, Solver } from "../solver/mod.ts";
import { Playback } from "./playback.ts";
import { Reasoning } from "./proof.ts";

/**
 * A move's grade. A `certain` move had no risk, and a `blunder` was sure to hit
 * a mine. Any other move but the first is a guess. It is `needless` if a safe
 * cell existed, and `needed` if none did.
 */
export type Verdict = "first" | "certain" | "blunder" | "needless" | "needed";

/**
 * Why a move was safe, or what the player could have done instead. A blunder
 * has the kind `needless` or `needed` here.
 */
export type Judgement =
  | { readonly kind: "first" }
  | { readonly kind: "certain"; readonly reason: Reason }
  | {
    readonly kind: "needed";
    readonly risk: number;
    readonly best: Cell;
    readonly bestRisk: number;
    readonly exact: boolean;
  }
  | { readonly kind: "needless"; readonly risk: number; readonly safe: Reason };

/** One reveal or chord of a game, judged on what the player could see. */
export interface ReviewedMove {
  /** Its place among all the moves of the record, from 0. */
  readonly index: number;
  /** The move itself. */
  readonly move: TimedMove;
  /**
   * The cell that it opened. For a chord, this is the riskiest of its cells.
   */
  readonly cell: Cell;
  /** The position before it. */
  readonly view: View;
  /** Why it was safe, or what would have been better. */
  readonly judgement: Judgement;
  /** Its grade. */
  readonly verdict: Verdict;
  /**
   * The chance that it would hit a mine. For a chord, the chance that any of
   * its cells would.
   */
  readonly risk: number;
  /** Whether it did hit a mine. */
  readonly isFatal: boolean;
  /**
   * For a fatal chord, each flag that was not on a mine, and the move that
   * placed it.
   */
  readonly wrongFlags: readonly {
    readonly cell: Cell;
    readonly index: number;
  }[];
}

/** Judges every move that opens a cell, from the move numbered `from` on. */
export function* review(record: GameRecord, from = 0): Generator<ReviewedMove> {
  const playback = new Playback(record), { game } = playback;
  const solver = new Solver(record.field);
  let hasBegun = false;
  for (const [index, move] of record.moves.entries()) {
    const targets = index < from ? [] : targetsOf(game, move);
    if (targets.length > 0) {
      yield judge({ playback, solver, index, move, targets, hasBegun });
    }
    for (const cell of playback.step()) {
      solver.open(cell, game.cells[cell]);
      hasBegun = true;
    }
  }
}

/** Judges one move of a game. Returns undefined if the move opens nothing. */
export function reviewMove(
  record: GameRecord,
  index: number,
): ReviewedMove | undefined {
  const moves = record.moves.slice(0, index + 1);
  return review({ ...record, moves }, index).next().value;
}

interface MoveContext {
  readonly playback: Playback;
  readonly solver: Solver;
  readonly index: number;
  readonly move: TimedMove;
  readonly targets: readonly Cell[];
  readonly hasBegun: boolean;
}

/**
 * Delays some work until its result is first needed. A view or a reason takes
 * time in proportion to the whole board, and few of them are ever read. Making
 * one for every move would be too slow on a large board.
 */
function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => made ??= make();
}

function judge(context: MoveContext): ReviewedMove {
  const { playback, solver, index, move, targets, hasBegun } = context;
  const { cells, field } = playback.game;
  const isFatal = targets.some((cell) => field.mined[cell]);
  // The first move is meant to be safe, so it has no risk unless it did hit a
  // mine.
  const risk = hasBegun || isFatal ? riskOf(solver, targets) : 0;
  const cell = risk === 0
    ? targets[0]
    : targets.reduce((a, b) =>
      solver.probability(b) > solver.probability(a) ? b : a
    );
  const view = once(() => playback.viewBefore(index));
  const judgement = judgementOf(context, risk, view);
  const wrongFlags =
    (isFatal && move.kind === "chord" ? neighbours(field, move.cell) : [])
      .filter((flag) => cells[flag] === FLAG && !field.mined[flag])
      .map((flag) => ({ cell: flag, index: playback.flaggedBy(flag) }));
  return {
    index,
    move,
    cell,
    get view(): View {
      return view();
    },
    judgement,
    verdict: hasBegun && risk === 1 ? "blunder" : judgement.kind,
    risk,
    isFatal,
    wrongFlags,
  };
}

/**
 * The risk of a single cell is read directly, so that it is exactly the number
 * that `analyze` gives. Subtracting from 1 could round it differently.
 */
function riskOf(solver: Solver, cells: readonly Cell[]): number {
  return cells.length === 1
    ? solver.probability(cells[0])
    : 1 - solver.chanceAllSafe(cells);
}

function judgementOf(
  { solver, move, targets, hasBegun }: MoveContext,
  risk: number,
  view: () => View,
): Judgement {
  if (!hasBegun) return { kind: "first" };
  const reasonFor = (cell: Cell): Reason =>
    explain(view()).find((reason) => reason.cell === cell)!;
  if (targets.every((cell) => solver.known(cell) === "safe")) {
    const reason = once(() => reasonFor(targets[0]));
    return {
      kind: "certain",
      get reason(): Reason {
        return reason();
      },
    };
  }
  if (solver.deduce().length > 0) {
    const safe = once(() =>
      reasonFor(new Reasoning(view()).easiestSafe(move.cell)!.cell)
    );
    return {
      kind: "needless",
      risk,
      get safe(): Reason {
        return safe();
      },
    };
  }
  const advice = once(() => {
    const { best = targets[0], probability } = analyze(view());
    return { best, bestRisk: probability[best] };
  });
  return {
    kind: "needed",
    risk,
    get best(): Cell {
      return advice().best;
    },
    get bestRisk(): number {
      return advice().bestRisk;
    },
    exact: solver.isExact(),
  };
}
