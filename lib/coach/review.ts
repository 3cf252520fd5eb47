import { type Cell, FLAG, neighbours, type View } from "../board/mod.ts";
import { type GameRecord, targetsOf, type TimedMove } from "../game/mod.ts";
import { explain, type Reason, Solver } from "../solver/mod.ts";
import { type GuessMode, type MoveValue, valueOfMove } from "./move_value.ts";
import { Playback } from "./playback.ts";
import { Reasoning } from "./cell_proof.ts";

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
  /**
   * The cell with the best chance of winning. This field and those below it are
   * given for a guess or a blunder, and are worked out when one is first read.
   */
  readonly best?: Cell;
  /** The best move's chance of winning less this move's, from 0 to 1. */
  readonly cost?: number;
  /**
   * Whether the guess had to be made sooner or later, as in a sealed 50/50. It
   * then costs nothing, even if its verdict is `needless`.
   */
  readonly unavoidable?: boolean;
  /** The chances behind `cost`, and what luck gave or took. */
  readonly value?: MoveValue;
}

/** Judges every move that opens a cell, from the move numbered `from` on. */
export function* review(
  record: GameRecord,
  from = 0,
  mode: GuessMode = "classic",
): Generator<ReviewedMove> {
  const playback = new Playback(record), { game } = playback;
  const solver = new Solver(record.field);
  // A move may be valued long after the first solver has gone on.
  const valuer = once(() => new Solver(record.field));
  let hasBegun = false;
  for (const [index, move] of record.moves.entries()) {
    const targets = index < from ? [] : targetsOf(game, move);
    if (targets.length > 0) {
      yield judge({
        playback,
        solver,
        valuer,
        mode,
        index,
        move,
        targets,
        hasBegun,
      });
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
  mode?: GuessMode,
): ReviewedMove | undefined {
  const moves = record.moves.slice(0, index + 1);
  return review({ ...record, moves }, index, mode).next().value;
}

interface MoveContext {
  readonly playback: Playback;
  readonly solver: Solver;
  readonly valuer: () => Solver;
  readonly mode: GuessMode;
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
  const { playback, solver, mode, index, move, targets, hasBegun } = context;
  const { cells, field } = playback.game;
  const isFatal = targets.some((cell) => field.mined[cell]);
  // The first move is meant to be safe, so it has no risk unless it did hit a
  // mine.
  const risk = hasBegun || isFatal ? solver.riskOf(targets) : 0;
  const cell = risk === 0
    ? targets[0]
    : targets.reduce((a, b) =>
      solver.probability(b) > solver.probability(a) ? b : a
    );
  const view = once(() => playback.viewBefore(index));
  const value = once(() =>
    valueOfMove(context.valuer(), {
      view: view(),
      cells: targets,
      cell,
      risk,
      isFatal,
      mode,
      start: field.start,
    })
  );
  const judgement = judgementOf(context, risk, view, value);
  const wrongFlags =
    (isFatal && move.kind === "chord" ? neighbours(field, move.cell) : [])
      .filter((flag) => cells[flag] === FLAG && !field.mined[flag])
      .map((flag) => ({ cell: flag, index: playback.flaggedBy(flag) }));
  const reviewed: ReviewedMove = {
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
  const isRisky = judgement.kind === "needed" || judgement.kind === "needless";
  return isRisky ? withValue(reviewed, value) : reviewed;
}

function withValue(move: ReviewedMove, value: () => MoveValue): ReviewedMove {
  return Object.defineProperties(move, {
    best: { enumerable: true, get: () => value().best.cell },
    cost: { enumerable: true, get: () => value().cost },
    unavoidable: { enumerable: true, get: () => value().played.unavoidable },
    value: { enumerable: true, get: value },
  });
}

function judgementOf(
  { solver, move, targets, hasBegun }: MoveContext,
  risk: number,
  view: () => View,
  value: () => MoveValue,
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
  return {
    kind: "needed",
    risk,
    get best(): Cell {
      return value().best.cell;
    },
    get bestRisk(): number {
      return value().best.risk;
    },
    exact: solver.isExact(),
  };
}
