import { gameAfter, type GameRecord } from "../game/mod.ts";
import type { Mode } from "./modes.ts";
import {
  fixedSession,
  hasBegun,
  recordOf,
  type Session,
  withHelp,
  withMove,
} from "./session.ts";

// The ways back to an earlier point of a game.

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

/** The same board from the start, which the player may by now know. */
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

/** A recorded game taken up after its first `count` moves, as practice. */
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
