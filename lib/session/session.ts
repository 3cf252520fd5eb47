import { type Cell, cellCount } from "../board/grid.ts";
import { type FirstRule, type Level, levelOf } from "../board/levels.ts";
import type { Minefield } from "../board/minefield.ts";
import {
  type Game,
  type Move,
  newGame,
  play,
  type Refusal,
} from "../game/game.ts";
import { gameAfter, type GameRecord, type TimedMove } from "../game/record.ts";
import { CLASSIC_RULES, type Rules } from "../game/rules.ts";
import { firstMoveCells, generateMinefield } from "../generate/place.ts";
import {
  type BoardSearch,
  findMinefield,
  searchMinefield,
} from "../generate/search.ts";

/** How a random board is made, once its first cell is known. */
export interface Deal {
  readonly level: Level;
  readonly seed: bigint;
  readonly first: FirstRule;
  readonly noGuess: boolean;
}

/** A person's game in progress: the engine's game, its log, and its clock. */
export interface Session {
  readonly game: Game;
  /** Undefined for a board from a file. */
  readonly deal?: Deal;
  /** False until a random board has had its first reveal. */
  readonly hasBoard: boolean;
  readonly moves: readonly TimedMove[];
  /** The moves taken back, with the next one to redo last. */
  readonly undone: readonly TimedMove[];
  /** Milliseconds of play. */
  readonly elapsed: number;
  /** Whether undo, a hint or other help keeps it out of the records. */
  readonly isAssisted: boolean;
}

/** A session on a board that exists already. */
export function fixedSession(field: Minefield, rules = CLASSIC_RULES): Session {
  return {
    game: newGame(field, rules),
    hasBoard: true,
    moves: [],
    undone: [],
    elapsed: 0,
    isAssisted: false,
  };
}

/** A session on a random board, made at `start` or else at the first reveal. */
export function dealtSession(
  deal: Deal,
  rules: Rules = CLASSIC_RULES,
  start?: Cell,
): Session {
  // Flags may come first, and the engine can keep those on a blank field.
  const field = start === undefined
    ? { ...levelOf(deal.level), mined: new Uint8Array(cellCount(deal.level)) }
    : dealBoard(deal, start);
  return { ...fixedSession(field, rules), deal, hasBoard: start !== undefined };
}

function dealBoard(
  { level, seed, first, noGuess }: Deal,
  start: Cell,
): Minefield {
  if (noGuess) return findMinefield(level, seed, { noGuess, start });
  const keepFree = firstMoveCells(level, start, first);
  return { ...generateMinefield(level, seed, { keepFree }), start };
}

export function recordOf({ game, moves }: Session): GameRecord {
  return { field: game.field, rules: game.rules, moves };
}

/** Whether a cell has been revealed, which is when the clock starts. */
export function hasBegun({ game }: Session): boolean {
  return game.status !== "playing" ||
    game.safeLeft < cellCount(game.field) - game.field.mines;
}

/** Lets time pass. It counts only between the first reveal and the end. */
export function withTime(session: Session, milliseconds: number): Session {
  if (!hasBegun(session) || session.game.status !== "playing") return session;
  return { ...session, elapsed: session.elapsed + milliseconds };
}

export function withHelp(session: Session): Session {
  return { ...session, isAssisted: true };
}

/**
 * The search for the board that a move needs, if that may take long. A front
 * end runs it in slices, and hands the result to `withMove`.
 */
export function searchBefore(
  session: Session,
  move: Move,
): BoardSearch | undefined {
  const { deal, hasBoard, game } = session;
  if (
    !deal?.noGuess || hasBoard || move.kind !== "reveal" || !play(game, move).ok
  ) return undefined;
  return searchMinefield(deal.level, deal.seed, {
    noGuess: true,
    start: move.cell,
  });
}

/**
 * The session after a move, or why not. Throws an `InputError` if this is the
 * first reveal and no board can be made for it.
 */
export function withMove(
  session: Session,
  move: Move,
  board?: Minefield,
): Session | Refusal {
  const { deal, hasBoard } = session;
  let outcome = play(session.game, move);
  if (outcome.ok && deal && !hasBoard && move.kind === "reveal") {
    const field = board ?? dealBoard(deal, move.cell);
    outcome = play(gameAfter({ ...recordOf(session), field }), move);
  }
  if (!outcome.ok) return outcome.refusal;
  return {
    ...session,
    game: outcome.game,
    hasBoard: hasBoard || move.kind === "reveal",
    moves: [...session.moves, { ...move, at: Math.round(session.elapsed) }],
    undone: [],
  };
}

/** Takes back the last move, a losing one too. Undefined if there is none. */
export function undo(session: Session): Session | undefined {
  const last = session.moves.at(-1);
  if (!last) return undefined;
  const moves = session.moves.slice(0, -1);
  const game = gameAfter({ ...recordOf(session), moves });
  return withHelp({
    ...session,
    game,
    moves,
    undone: [...session.undone, last],
  });
}

export function redo(session: Session): Session | undefined {
  const move = session.undone.at(-1);
  const next = move && withMove(session, move);
  if (typeof next !== "object") return undefined;
  return { ...next, undone: session.undone.slice(0, -1) };
}

/** The same board from the start. Having seen some of it counts as help. */
export function restart(session: Session): Session {
  const { game, deal, hasBoard } = session;
  const isAssisted = session.isAssisted || hasBegun(session);
  return {
    ...fixedSession(game.field, game.rules),
    deal,
    hasBoard,
    isAssisted,
  };
}
