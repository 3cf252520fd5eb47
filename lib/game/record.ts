import { InputError, type Minefield } from "../board/mod.ts";
import { type Game, type Move, newGame, playAll } from "./game.ts";
import type { Rules } from "./rules.ts";

/** A move, and when it was played. */
export interface TimedMove extends Move {
  /** Milliseconds since the first reveal. */
  readonly at: number;
}

/** A whole game. Undo, resume, replay and review all fold this log. */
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
}

/** The game after the first `count` moves of a record; by default, all. */
export function gameAfter(record: GameRecord, count = Infinity): Game {
  const start = newGame(record.field, record.rules);
  const outcome = playAll(start, record.moves.slice(0, count));
  if (outcome.ok) return outcome.game;
  throw new InputError(
    `a move does not fit the board (${outcome.refusal})`,
    undefined,
    "bad-move",
  );
}

/** Milliseconds from the first reveal to the last move. */
export function durationOf({ moves }: GameRecord): number {
  return moves.at(-1)?.at ?? 0;
}
