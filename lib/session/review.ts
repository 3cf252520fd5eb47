import type { Cell } from "../board/grid.ts";
import type { View } from "../board/view.ts";
import {
  type Game,
  newGame,
  playInPlace,
  targetsOf,
  viewOf,
} from "../game/game.ts";
import { gameAfter, type GameRecord, type TimedMove } from "../game/record.ts";
import { analyze, explain, type Reason } from "../solver/mod.ts";
import { easiestProof } from "./hint.ts";

/** What the coach makes of opening a cell. */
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
  /** The cell that it is judged by: of a chord, the riskiest. */
  readonly cell: Cell;
  /** The position before it. */
  readonly view: View;
  /** The verdict on it. */
  readonly judgement: Judgement;
}

/** Judges every move of a game that opens a cell. */
export function* review(record: GameRecord): Generator<ReviewedMove> {
  const game = newGame(record.field, record.rules);
  for (const [index, move] of record.moves.entries()) {
    const reviewed = judge(game, move, index);
    if (reviewed) yield reviewed;
    playInPlace(game, move);
  }
}

/** Judges one move of a game, unless it opens nothing. */
export function reviewMove(
  record: GameRecord,
  index: number,
): ReviewedMove | undefined {
  const move = record.moves[index];
  return move && judge(gameAfter(record, index), move, index);
}

function judge(
  game: Game,
  move: TimedMove,
  index: number,
): ReviewedMove | undefined {
  const targets = targetsOf(game, move);
  if (targets.length === 0) return undefined;
  const view = viewOf(game);
  const judged = (cell: Cell, judgement: Judgement): ReviewedMove => (
    { index, move, cell, view, judgement }
  );
  if (view.cells.every((shown) => shown < 0)) {
    return judged(move.cell, { kind: "first" });
  }
  const reasons = explain(view);
  const proofOf = (cell: Cell): Reason | undefined =>
    reasons.find((reason) => reason.cell === cell && !reason.isMine);
  const guesses = targets.filter((cell) => !proofOf(cell));
  if (guesses.length === 0) {
    return judged(targets[0], {
      kind: "certain",
      reason: proofOf(targets[0])!,
    });
  }
  const [safe] = easiestProof(view, reasons, move.cell) ?? [];
  const { probability, best, exact } = analyze(view, {
    effort: safe ? "fast" : "best",
  });
  const cell = guesses.reduce((a, b) =>
    probability[b] > probability[a] ? b : a
  );
  const risk = probability[cell];
  if (safe) return judged(cell, { kind: "needless", risk, safe });
  const better = best ?? cell;
  return judged(cell, {
    kind: "needed",
    risk,
    best: better,
    bestRisk: probability[better],
    exact,
  });
}
