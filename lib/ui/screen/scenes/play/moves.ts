import { cellName, InputError, type Minefield } from "../../../../board/mod.ts";
import { type Move, newGame, toggleFlag } from "../../../../game/mod.ts";
import {
  hasBegun,
  searchBefore,
  type Session,
  withMove,
  withQuestionStep,
  withWasted,
} from "../../../../session/mod.ts";
import { noBoardText, REFUSALS } from "../../../wording.ts";
import { type AppState, say, show } from "../../state.ts";
import { oddsOf } from "../../widgets/odds.ts";
import type { PlayScene } from "./state.ts";

// The moves of a game, each on the cell under the cursor.

/** Reveals a hidden cell, or chords on a number. */
export function openCell(scene: PlayScene, app: AppState): AppState {
  const { session, cursor } = scene, { cells, field } = session.game;
  const start = field.start ?? cursor;
  // A shared or daily board promises its opening at one cell only.
  if (session.deal && !hasBegun(session) && cursor !== start) {
    const notice = `This board starts at ${cellName(field, start)}.`;
    return say(show(app, { ...scene, cursor: start }), notice);
  }
  const kind = cells[cursor] >= 0 ? "chord" : "reveal";
  return playMove(scene, app, { kind, cell: cursor });
}

export function flagCell(scene: PlayScene, app: AppState): AppState {
  const { session, cursor } = scene;
  const next = withQuestionStep(session, cursor, app.settings.questionMarks);
  return next
    ? withSession(scene, app, next)
    : playMove(scene, app, toggleFlag(session.game, cursor));
}

export function chordCell(scene: PlayScene, app: AppState): AppState {
  const { session, cursor: cell } = scene, last = session.wasted.at(-1);
  // Both buttons are one click, even if the right one landed first.
  const isHalfOfIt = last?.kind === "flag" && last.cell === cell &&
    last.at >= (session.moves.at(-1)?.at ?? 0);
  const wasted = isHalfOfIt ? session.wasted.slice(0, -1) : session.wasted;
  return playMove({ ...scene, session: { ...session, wasted } }, app, {
    kind: "chord",
    cell,
  });
}

export function playMove(
  scene: PlayScene,
  app: AppState,
  move: Move,
  board?: Minefield,
): AppState {
  const search = board ? undefined : searchBefore(scene.session, move);
  if (search) {
    return continueSearch(
      { ...scene, waiting: { move, search, share: 0 } },
      app,
    );
  }
  const next = withMove(scene.session, move, board);
  if (typeof next === "object") return withSession(scene, app, next);
  const session = withWasted(scene.session, move);
  return say(show(app, { ...scene, session }), REFUSALS[next]);
}

/** Makes the board for one more slice, and plays the waiting move once it is there. */
export function continueSearch(before: PlayScene, app: AppState): AppState {
  const { move, search } = before.waiting!;
  const scene = { ...before, waiting: undefined }, { session } = scene;
  try {
    const { done, value } = search.next();
    if (!done) {
      return show(app, { ...scene, waiting: { move, search, share: value } });
    }
    if (move) return playMove(scene, app, move, value);
    const game = newGame(value, session.game.rules);
    return show(app, {
      ...scene,
      session: { ...session, game, hasBoard: true },
    });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return say(show(app, { ...scene, isWatching: false }), noBoardText(error));
  }
}

/** Takes on a changed game, and renews whatever was worked out from the old. */
export function withSession(
  scene: PlayScene,
  app: AppState,
  session: Session,
): AppState {
  const { playerData } = app.host, next = { ...scene, session, hint: [] };
  if (session.game.status === "playing") {
    // Until the clock starts there are no ticks to save on.
    if (!hasBegun(session)) playerData.saveOrRecord(session);
    const isSameView = session.game.safeLeft === scene.session.game.safeLeft;
    const odds = scene.odds && (isSameView ? scene.odds : oddsOf(session.game));
    return show(app, { ...next, odds, ending: undefined });
  }
  const result = playerData.finish(session);
  const isBest = result !== undefined && !session.isAssisted &&
    playerData.records.isBestTime(result);
  const ending = { at: app.now, isBest };
  return show(app, { ...next, odds: undefined, isWatching: false, ending });
}
