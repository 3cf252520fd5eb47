import {
  type Cell,
  cellCount,
  firstMoveCells,
  type FirstRule,
  FLAG,
  HIDDEN,
  type Level,
  levelOf,
  type Minefield,
} from "../board/mod.ts";
import {
  CLASSIC_RULES,
  type Game,
  gameAfter,
  type GameRecord,
  type Move,
  newGame,
  play,
  type Refusal,
  type Rules,
  type TimedMove,
} from "../game/mod.ts";
import {
  type BoardSearch,
  findMinefield,
  generateMinefield,
  layoutFor,
  searchMinefield,
} from "../generate/mod.ts";
import type { Logic } from "../solver/mod.ts";
import { type Mode, MODES } from "./modes.ts";

/** How a random board is made, once its first cell is known. */
export interface Deal {
  readonly level: Level;
  readonly seed: bigint;
  readonly first: FirstRule;
  /** For a no-guess board, this is the hardest reasoning that it must need. */
  readonly logic?: Logic;
}

/** The ways in which a player may know a board beforehand. */
export const KNOWN_BY = ["seed", "map", "retry"] as const;

/** How a game is played, where that is not the classic way. */
export interface Setup {
  readonly rules?: Rules;
  readonly mode?: Mode;
  readonly known?: Session["known"];
  readonly fairSeed?: bigint;
}

/** A person's game in progress: the engine's game, its log, and its clock. */
export interface Session {
  readonly game: Game;
  readonly mode: Mode;
  /** A board from a file has no deal. */
  readonly deal?: Deal;
  /** A board from a file has no seed, so a fair mode moves its mines with this one. */
  readonly fairSeed?: bigint;
  /** This is false until a random board has had its first reveal. */
  readonly hasBoard: boolean;
  readonly moves: readonly TimedMove[];
  /** The moves taken back, with the next one to redo last. */
  readonly undone: readonly TimedMove[];
  /** The clicks that changed nothing. */
  readonly wasted: readonly TimedMove[];
  /** The cells with a question mark. To the engine they are ordinary hidden cells. */
  readonly questioned: readonly Cell[];
  /** The time played, in milliseconds. */
  readonly elapsed: number;
  /** Whether undo, a hint or other help keeps it out of the records. */
  readonly isAssisted: boolean;
  /** Why the player may know the board, in which case it sets no best time. */
  readonly known?: typeof KNOWN_BY[number];
}

/** Starts a session on a board that exists already. */
export function fixedSession(
  field: Minefield,
  { rules = CLASSIC_RULES, mode = "classic", known = "map", fairSeed }: Setup =
    {},
): Session {
  return {
    game: newGame(field, rules),
    mode,
    deal: undefined,
    fairSeed: MODES[mode].fairness && fairSeed,
    hasBoard: true,
    moves: [],
    undone: [],
    wasted: [],
    questioned: [],
    elapsed: 0,
    isAssisted: false,
    known,
  };
}

/**
 * Starts a session on a random board. The board is made now if `start` is
 * given, and otherwise at the first reveal.
 */
export function dealtSession(
  deal: Deal,
  setup: Setup & { readonly start?: Cell } = {},
): Session {
  const { start, known, mode = "classic" } = setup;
  // The player may place flags before the board exists, so the game begins on a
  // field with no mines.
  const field = start === undefined
    ? { ...levelOf(deal.level), mined: new Uint8Array(cellCount(deal.level)) }
    : dealBoard(deal, mode, start);
  const hasBoard = start !== undefined;
  return { ...fixedSession(field, setup), deal, hasBoard, known };
}

function dealBoard(
  { level, seed, first, logic }: Deal,
  mode: Mode,
  start: Cell,
): Minefield {
  const { noGuess } = MODES[mode];
  if (noGuess) return findMinefield(level, seed, { noGuess, start, logic });
  const keepFree = firstMoveCells(level, start, first);
  return { ...generateMinefield(level, seed, { keepFree }), start };
}

export function recordOf(session: Session): GameRecord {
  const { game, moves, wasted, mode, isAssisted, known } = session;
  const origin = {
    mode,
    hadHelp: isAssisted,
    isBoardKnown: known !== undefined,
  };
  return { field: game.field, rules: game.rules, moves, wasted, origin };
}

/** Whether a cell has been revealed, which is when the clock starts. */
export function hasBegun({ game }: Session): boolean {
  return game.status !== "playing" ||
    game.safeLeft < cellCount(game.field) - game.field.mines;
}

export function isInProgress(session: Session): boolean {
  return hasBegun(session) && session.game.status === "playing";
}

/** Whether the game is not over and has had no help, so that its result will count. */
export function stillCounts({ game, isAssisted }: Session): boolean {
  return game.status === "playing" && !isAssisted;
}

/** Lets time pass. It counts only between the first reveal and the end. */
export function withTime(session: Session, milliseconds: number): Session {
  if (!isInProgress(session)) return session;
  return { ...session, elapsed: session.elapsed + milliseconds };
}

export function withHelp(session: Session): Session {
  return { ...session, isAssisted: true };
}

/** Marks a game whose board the player has also played somewhere else. */
export function asKnown(session: Session): Session {
  return { ...session, known: session.known ?? "retry" };
}

/**
 * Gives the search for the board that a move needs, if making that board may
 * take long.
 */
export function searchBefore(
  session: Session,
  move: Move,
): BoardSearch | undefined {
  const { deal, mode, hasBoard } = session;
  if (
    !deal || !MODES[mode].noGuess || hasBoard || move.kind !== "reveal" ||
    !tryMove(session, move).ok
  ) return undefined;
  return searchMinefield(deal.level, deal.seed, {
    noGuess: true,
    start: move.cell,
    logic: deal.logic,
  });
}

/**
 * Gives the session after a move, or the reason why the move is refused. It
 * throws an `InputError` if this is the first reveal and no board can be made
 * for it.
 */
export function withMove(
  session: Session,
  move: Move,
  board?: Minefield,
): Session | Refusal {
  const { deal, hasBoard } = session;
  let outcome = tryMove(session, move);
  if (outcome.ok && deal && !hasBoard && move.kind === "reveal") {
    const field = board ?? dealBoard(deal, session.mode, move.cell);
    outcome = play(gameAfter({ ...recordOf(session), field }), move);
  } else if (outcome.ok) {
    const field = layoutBefore(session, move);
    // The new layout agrees with everything the player has seen, so the earlier
    // moves still replay on it.
    if (field !== session.game.field) {
      outcome = play({ ...session.game, field }, move);
    }
  }
  if (!outcome.ok) return outcome.refusal;
  return {
    ...session,
    game: outcome.game,
    hasBoard: hasBoard || move.kind === "reveal",
    moves: [...session.moves, timed(session, move)],
    undone: [],
    questioned: session.questioned.filter((cell) =>
      outcome.game.cells[cell] === HIDDEN
    ),
  };
}

/**
 * Before the board exists, a reveal is played only to see whether it is
 * allowed. The field has no mines yet, so an opening would spread over all of it.
 */
function tryMove(
  { game, hasBoard }: Session,
  move: Move,
): ReturnType<typeof play> {
  if (hasBoard || move.kind !== "reveal") return play(game, move);
  return play({ ...game, rules: { ...game.rules, reveal: "single" } }, move);
}

function layoutBefore(
  { game, mode, deal, fairSeed = 0n }: Session,
  move: Move,
): Minefield {
  const { fairness } = MODES[mode];
  return fairness
    ? layoutFor(game, move, fairness, deal?.seed ?? fairSeed)
    : game.field;
}

/** Counts a click that the game refused. */
export function withWasted(session: Session, move: Move): Session {
  if (session.game.status !== "playing") return session;
  return { ...session, wasted: [...session.wasted, timed(session, move)] };
}

function timed({ elapsed }: Session, { kind, cell }: Move): TimedMove {
  return { kind, cell, at: Math.round(elapsed) };
}

/**
 * Turns a flag into a question mark, or takes a question mark off. The engine
 * never sees the second, so it counts as a wasted click. On any other cell this
 * returns undefined.
 */
export function withQuestionStep(
  session: Session,
  cell: Cell,
  isOn: boolean,
): Session | undefined {
  const move: Move = { kind: "unflag", cell };
  if (session.questioned.includes(cell)) {
    const questioned = session.questioned.filter((other) => other !== cell);
    return { ...withWasted(session, move), questioned };
  }
  if (!isOn || session.game.cells[cell] !== FLAG) return undefined;
  const next = withMove(session, move);
  if (typeof next === "string") return undefined;
  return { ...next, questioned: [...next.questioned, cell] };
}

/**
 * Takes back the last move, even a losing one. It returns undefined if there is
 * none.
 */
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

/**
 * Starts the same board again. If the player has seen any of it, it now counts
 * as known.
 */
export function restart(session: Session): Session {
  const { game: { field, rules }, mode, deal, hasBoard, undone } = session;
  const isSeen = hasBegun(session) || undone.length > 0 || session.isAssisted;
  const known = isSeen ? "retry" : session.known;
  return {
    ...fixedSession(field, { rules, mode, fairSeed: session.fairSeed }),
    deal,
    hasBoard,
    known,
  };
}

/**
 * Takes up a recorded game after its first `count` moves. That is practice, so
 * it counts as help.
 */
export function sessionAt(
  record: GameRecord,
  count: number,
  mode: Mode,
): Session {
  const moves = record.moves.slice(0, count);
  return {
    ...fixedSession(record.field, { rules: record.rules, mode }),
    game: gameAfter(record, count),
    moves,
    elapsed: moves.at(-1)?.at ?? 0,
    isAssisted: true,
  };
}
