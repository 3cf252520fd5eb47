import type { Cell, Minefield } from "../board/mod.ts";
import { type Move, newGame, type Refusal, toggleFlag } from "../game/mod.ts";
import type { BoardSearch } from "../generate/mod.ts";
import {
  hasBegun,
  redo,
  searchBefore,
  type Session,
  stillCounts,
  undo,
  withHelp,
  withMove,
  withQuestionStep,
  withWasted,
} from "./session.ts";

// The one way to play. The menu game and the full screen turn what the player
// does into an intent, call `step`, and carry out the effects that it returns.

/** What the player wants to do in a game. */
export type Intent =
  | { readonly kind: "move"; readonly move: Move }
  /** Reveals a hidden cell, or chords on a number. */
  | { readonly kind: "open"; readonly cell: Cell }
  /** Puts on the cell's next mark: a flag, perhaps a question mark, or none. */
  | {
    readonly kind: "mark";
    readonly cell: Cell;
    readonly questionMarks: boolean;
  }
  /** Chords with the middle mouse button, or with both of the others. */
  | { readonly kind: "mouse-chord"; readonly cell: Cell }
  /** Answers the effect `make-board`, and plays the move that was waiting. */
  | {
    readonly kind: "use-board";
    readonly field: Minefield;
    readonly move?: Move;
  }
  | { readonly kind: "hint" }
  /** Takes help of another kind, such as the odds or the automatic player. */
  | { readonly kind: "take-help" }
  | { readonly kind: "undo" | "redo" };

/** What a front end must show or do after a step. */
export type SessionEffect =
  | { readonly kind: "show-board" }
  | { readonly kind: "show-hint" }
  /** Says where the first move is safe. Without a cell, it is safe anywhere. */
  | { readonly kind: "show-start"; readonly cell?: Cell }
  /** Says that this board must be started at another cell. */
  | { readonly kind: "wrong-start"; readonly start: Cell }
  | { readonly kind: "refused"; readonly refusal: Refusal }
  | { readonly kind: "nothing-to"; readonly action: "undo" | "redo" }
  /**
   * A no-guess board can take seconds to find, so the front end runs the search
   * in slices. It then sends the intent `use-board`.
   */
  | {
    readonly kind: "make-board";
    readonly search: BoardSearch;
    readonly move: Move;
  }
  | { readonly kind: "save"; readonly session: Session }
  | { readonly kind: "record"; readonly session: Session };

export interface StepResult {
  readonly session: Session;
  readonly effects: readonly SessionEffect[];
}

/**
 * Decides what an intent does. It draws nothing and does not touch the disk.
 * It throws an `InputError` if no board can be made for the first reveal.
 */
export function step(session: Session, intent: Intent): StepResult {
  switch (intent.kind) {
    case "move":
      return playMove(session, intent.move);
    case "open":
      return open(session, intent.cell);
    case "mark":
      return mark(session, intent.cell, intent.questionMarks);
    case "mouse-chord":
      return mouseChord(session, intent.cell);
    case "use-board":
      return useBoard(session, intent.field, intent.move);
    case "hint":
      return hint(session);
    case "take-help":
      return helped(session);
    case "undo":
    case "redo": {
      const next = intent.kind === "undo" ? undo(session) : redo(session);
      if (!next) {
        return result(session, { kind: "nothing-to", action: intent.kind });
      }
      return next.isAssisted && !session.isAssisted
        ? result(next, { kind: "show-board" }, { kind: "save", session: next })
        : changed(next);
    }
  }
}

/**
 * Whether this intent would take the game out of the records, so that a front
 * end should ask before it sends it. Undo on a known board does not ask. Such a
 * game sets no best time, and people play it to try moves out.
 */
export function needsSecondPress(session: Session, intent: Intent): boolean {
  if (!stillCounts(session)) return false;
  return intent.kind === "undo"
    ? session.moves.length > 0 && !session.known
    : step(session, intent).session.isAssisted;
}

/** The first help is saved at once, so that closing the window cannot hide it. */
function helped(before: Session, ...effects: SessionEffect[]): StepResult {
  const session = withHelp(before);
  return before.isAssisted
    ? result(before, ...effects)
    : result(session, { kind: "save", session }, ...effects);
}

function result(session: Session, ...effects: SessionEffect[]): StepResult {
  return { session, effects };
}

/** Shows a game that has changed, and stores it if that cannot wait. */
function changed(session: Session): StepResult {
  const show = { kind: "show-board" } as const;
  if (session.game.status !== "playing") {
    return result(session, show, { kind: "record", session });
  }
  // Autosave runs with the clock, and the clock starts at the first reveal.
  return hasBegun(session)
    ? result(session, show)
    : result(session, show, { kind: "save", session });
}

function playMove(session: Session, move: Move, board?: Minefield): StepResult {
  const search = board ? undefined : searchBefore(session, move);
  if (search) return result(session, { kind: "make-board", search, move });
  const next = withMove(session, move, board);
  return typeof next === "string"
    ? result(withWasted(session, move), { kind: "refused", refusal: next })
    : changed(next);
}

function open(session: Session, cell: Cell): StepResult {
  const { cells, field: { start = cell } } = session.game;
  // A shared or daily board promises an opening at one cell only.
  if (session.deal && !hasBegun(session) && cell !== start) {
    return result(session, { kind: "wrong-start", start });
  }
  const kind = cells[cell] >= 0 ? "chord" : "reveal";
  return playMove(session, { kind, cell });
}

function mark(
  session: Session,
  cell: Cell,
  questionMarks: boolean,
): StepResult {
  const next = withQuestionStep(session, cell, questionMarks);
  return next
    ? changed(next)
    : playMove(session, toggleFlag(session.game, cell));
}

function mouseChord(session: Session, cell: Cell): StepResult {
  // If the right button went down first, it was counted as a wasted flag. The
  // two buttons are one click, so that count is taken back.
  const last = session.wasted.at(-1);
  const wasRightFirst = last?.kind === "flag" && last.cell === cell &&
    last.at >= (session.moves.at(-1)?.at ?? 0);
  const wasted = wasRightFirst ? session.wasted.slice(0, -1) : session.wasted;
  return playMove({ ...session, wasted }, { kind: "chord", cell });
}

function useBoard(session: Session, field: Minefield, move?: Move): StepResult {
  if (move) return playMove(session, move, field);
  const game = newGame(field, session.game.rules);
  return result({ ...session, game, hasBoard: true });
}

/** Saying where the first move is safe gives nothing away, so it is not help. */
function hint(session: Session): StepResult {
  const { start } = session.game.field;
  const isStartSafe = !session.hasBoard || start !== undefined;
  return !hasBegun(session) && isStartSafe
    ? result(session, { kind: "show-start", cell: start })
    : helped(session, { kind: "show-hint" });
}
