import { FLAG } from "../../../../board/mod.ts";
import { hintFor } from "../../../../coach/mod.ts";
import { viewOf } from "../../../../game/mod.ts";
import {
  forgivesGuesses,
  hasBegun,
  withHelp,
} from "../../../../session/mod.ts";
import { analyze } from "../../../../solver/mod.ts";
import { hintRemarks } from "../../../coach/mod.ts";
import type { Next } from "../../scene.ts";
import { type AppState, say, show } from "../../state.ts";
import { subjectOf, voiceOf } from "../../widgets/coaching.ts";
import { oddsOf } from "../../widgets/odds.ts";
import { playMove } from "./moves.ts";
import type { PlayScene } from "./state.ts";

// The kinds of help, each of which keeps a game out of the records.

export function nextHintStep(scene: PlayScene, app: AppState): Next {
  const { session } = scene, { field } = session.game;
  if (!hasBegun(session) && !session.hasBoard) {
    return say(app, "The first move is safe anywhere.");
  }
  if (!hasBegun(session) && field.start !== undefined) {
    return say(show(app, { ...scene, cursor: field.start }), "Start here.");
  }
  const view = viewOf(session.game);
  const hint = scene.hint.length > 1 ? scene.hint.slice(1) : hintRemarks(
    view,
    hintFor(view, scene.cursor),
    voiceOf(app),
    forgivesGuesses(session.mode),
  );
  const cursor = subjectOf(hint[0]) ?? scene.cursor;
  // The board centres on the hint, so that all its cells are in view.
  const scroll = undefined;
  return { ...scene, session: withHelp(session), hint, cursor, scroll };
}

export function toggleOdds(scene: PlayScene): PlayScene {
  if (scene.odds) return { ...scene, odds: undefined };
  const { session } = scene;
  return {
    ...scene,
    session: withHelp(session),
    odds: oddsOf(session.game),
    hint: [],
  };
}

/** One move of the automatic player, which takes off a flag that is in its way. */
export function watchOneMove(scene: PlayScene, app: AppState): Next {
  const session = withHelp(scene.session), { game } = session;
  const cursor = (hasBegun(session) ? undefined : game.field.start) ??
    analyze(viewOf(game), { first: session.deal?.first }).best;
  if (cursor === undefined) return { ...scene, isWatching: false };
  const kind = game.cells[cursor] === FLAG ? "unflag" : "reveal";
  return playMove({ ...scene, session, cursor }, app, { kind, cell: cursor });
}
