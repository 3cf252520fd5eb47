import { InputError, type Minefield } from "../board/mod.ts";
import {
  type Game,
  type Move,
  newGame,
  playAll,
  playInPlace,
  type Refusal,
} from "./game.ts";
import type { GameOrigin } from "./origin.ts";
import type { Rules } from "./rules.ts";

/** A move, and when it was played. */
export interface TimedMove extends Move {
  /** Milliseconds since the first reveal. */
  readonly at: number;
}

/**
 * A whole game, as a log of moves. Undo, resume, replay and review all work by
 * playing the log again.
 */
export interface GameRecord {
  /** Where the mines were. */
  readonly field: Minefield;
  /** The rules that it was played by. */
  readonly rules: Rules;
  /** Every move that changed the board, in order. */
  readonly moves: readonly TimedMove[];
  /**
   * The clicks on the board that changed nothing, in order, where they were
   * recorded. They count towards efficiency, and nothing else looks at them.
   */
  readonly wasted?: readonly TimedMove[];
  /** How the game came about. Only a replay file that is written uses this. */
  readonly origin?: GameOrigin;
}

/**
 * Returns the game after the first `count` moves of a record, or by default
 * after all of them.
 */
export function gameAfter(record: GameRecord, count = Infinity): Game {
  const start = newGame(record.field, record.rules);
  const outcome = playAll(start, record.moves.slice(0, count));
  if (outcome.ok) return outcome.game;
  throw badMove(outcome.refusal);
}

/**
 * The record without the moves that come after its win or loss. An earlier move
 * that the game refuses is an error.
 */
export function untilGameEnds(record: GameRecord): GameRecord {
  const game = newGame(record.field, record.rules);
  for (const [index, move] of record.moves.entries()) {
    const refusal = playInPlace(game, move);
    if (refusal === "game-over") {
      return { ...record, moves: record.moves.slice(0, index) };
    }
    if (refusal) throw badMove(refusal);
  }
  return record;
}

function badMove(refusal: Refusal): InputError {
  const cause = `one of the moves is not possible on this board (${refusal})`;
  return new InputError(cause, undefined, "bad-move");
}

/** Milliseconds from the first reveal to the last move. */
export function durationOf({ moves }: GameRecord): number {
  return moves.at(-1)?.at ?? 0;
}
