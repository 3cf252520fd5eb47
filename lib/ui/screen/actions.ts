import { InputError } from "../../board/errors.ts";
import {
  type Cell,
  cellAt,
  cellName,
  coordinatesOf,
  neighbours,
} from "../../board/grid.ts";
import { type Level, levelOf } from "../../board/levels.ts";
import type { Minefield } from "../../board/minefield.ts";
import { FLAG, HIDDEN } from "../../board/view.ts";
import { type Move, toggleFlag, viewOf } from "../../game/game.ts";
import { checkLevel } from "../../generate/place.ts";
import { hintFor } from "../../session/hint.ts";
import {
  dealtSession,
  hasBegun,
  searchBefore,
  type Session,
  withHelp,
  withMove,
} from "../../session/session.ts";
import { analyze } from "../../solver/mod.ts";
import { hintSteps, noBoardText, REFUSALS, searchText } from "../coaching.ts";
import { initialState, type ScreenState } from "./state.ts";
import { endingText } from "./texts.ts";

// What the player can do in the full-screen game, whichever key asks for it.

export function moveCursor(
  state: ScreenState,
  down: number,
  right: number,
): ScreenState {
  const { field } = state.session.game;
  const [row, col] = coordinatesOf(field, state.cursor);
  const within = (index: number, count: number): number =>
    Math.max(0, Math.min(index, count - 1));
  return {
    ...state,
    cursor: cellAt(
      field,
      within(row + down, field.rows),
      within(col + right, field.cols),
    ),
  };
}

/** To the next hidden, unflagged cell that touches a number, in reading order. */
export function jumpToFrontier(state: ScreenState): ScreenState {
  const { cells, field } = state.session.game;
  for (let step = 1; step <= cells.length; step++) {
    const cursor = (state.cursor + step) % cells.length;
    if (cells[cursor] !== HIDDEN) continue;
    if (neighbours(field, cursor).some((cell) => cells[cell] >= 0)) {
      return { ...state, cursor };
    }
  }
  return { ...state, notice: "No unsolved cell touches a number." };
}

/** Reveals the cell under the cursor, or chords on it. */
export function openCell(state: ScreenState): ScreenState {
  const { session, cursor } = state, { cells, field } = session.game;
  const start = field.start ?? cursor;
  // A shared or daily board promises its opening at one cell only.
  if (session.deal && !hasBegun(session) && cursor !== start) {
    return {
      ...state,
      cursor: start,
      notice: `This board starts at ${cellName(field, start)}.`,
    };
  }
  return playMove(state, {
    kind: cells[cursor] >= 0 ? "chord" : "reveal",
    cell: cursor,
  });
}

export function flagCell(state: ScreenState): ScreenState {
  return playMove(state, toggleFlag(state.session.game, state.cursor));
}

function playMove(
  state: ScreenState,
  move: Move,
  board?: Minefield,
): ScreenState {
  const search = board ? undefined : searchBefore(state.session, move);
  if (search) return continueSearch({ ...state, waiting: { move, search } });
  return orNotice(state, () => {
    const next = withMove(state.session, move, board);
    return typeof next === "string"
      ? { ...state, notice: REFUSALS[next] }
      : withSession(state, next);
  });
}

/** Makes the board for one more slice, and plays the waiting move once it is there. */
export function continueSearch(before: ScreenState): ScreenState {
  const { move, search } = before.waiting!;
  const state = { ...before, waiting: undefined, notice: "" };
  return orNotice(state, () => {
    const { done, value } = search.next();
    if (done) return playMove(state, move, value);
    return { ...before, notice: `${searchText(value)} Any key stops it.` };
  });
}

/** Takes on a changed game, and renews whatever was worked out from the old. */
export function withSession(state: ScreenState, session: Session): ScreenState {
  const isOver = session.game.status !== "playing";
  return {
    ...state,
    session,
    hint: [],
    ending: isOver ? endingText(session, state.settings.command) : "",
    overlay: state.overlay && !isOver ? oddsOf(session) : undefined,
    isWatching: state.isWatching && !isOver,
  };
}

export function switchGame(state: ScreenState, session: Session): ScreenState {
  const { settings, window, now, noGuess } = state;
  const gameNumber = state.gameNumber + 1;
  return {
    ...initialState(session, settings, window, now),
    gameNumber,
    noGuess,
  };
}

export function dealNewGame(state: ScreenState, level: Level): ScreenState {
  return orNotice(state, () => {
    checkLevel(level, 1);
    const { noGuess, settings } = state;
    const seed = settings.nextSeed();
    return switchGame(
      state,
      dealtSession({ level: levelOf(level), seed, first: "opening" }, {
        mode: noGuess ? "no-guess" : "classic",
      }),
    );
  });
}

export function nextHintStep(state: ScreenState): ScreenState {
  const { session } = state, { field } = session.game;
  if (!hasBegun(session) && !session.hasBoard) {
    return { ...state, notice: "The first move is safe anywhere." };
  }
  if (!hasBegun(session) && field.start !== undefined) {
    return { ...state, cursor: field.start, notice: "Start here." };
  }
  const view = viewOf(session.game);
  const hint = state.hint.length > 1
    ? state.hint.slice(1)
    : hintSteps(view, hintFor(view, state.cursor), (cell) =>
      cellName(field, cell));
  const cursor = hint[0].target ?? hint[0].marks[0] ?? state.cursor;
  return { ...state, session: withHelp(session), hint, cursor };
}

export function toggleOverlay(state: ScreenState): ScreenState {
  if (state.overlay) return { ...state, overlay: undefined };
  return {
    ...state,
    session: withHelp(state.session),
    overlay: oddsOf(state.session),
    hint: [],
  };
}

/** One move of the automatic player, which takes off a flag that is in its way. */
export function watchOneMove(state: ScreenState): ScreenState {
  const session = withHelp(state.session), { game } = session;
  const cursor: Cell | undefined =
    (hasBegun(session) ? undefined : game.field.start) ??
      analyze(viewOf(game), { first: session.deal?.first }).best;
  if (cursor === undefined) return { ...state, isWatching: false };
  const kind = game.cells[cursor] === FLAG ? "unflag" : "reveal";
  return playMove({ ...state, session, cursor }, { kind, cell: cursor });
}

function oddsOf({ game }: Session): ScreenState["overlay"] {
  return analyze(viewOf(game), { effort: "fast" });
}

function orNotice(state: ScreenState, action: () => ScreenState): ScreenState {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return {
      ...state,
      notice: noBoardText(error),
      isWatching: false,
    };
  }
}
