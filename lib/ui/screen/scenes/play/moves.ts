import {
  type Cell,
  cellName,
  FLAG,
  InputError,
} from "../../../../board/mod.ts";
import { hintFor } from "../../../../coach/mod.ts";
import { type Game, type Move, viewOf } from "../../../../game/mod.ts";
import {
  forgivesGuesses,
  hasBegun,
  type Intent,
  type SessionEffect,
  step,
} from "../../../../session/mod.ts";
import { analyze } from "../../../../solver/mod.ts";
import { hintRemarks } from "../../../coach/mod.ts";
import { noBoardText, REFUSALS } from "../../../wording.ts";
import type { AppState, Next } from "../../scene.ts";
import { applyNext, say, show, topOf, withEffects } from "../../state.ts";
import { subjectOf } from "../../widgets/coaching.ts";
import { oddsOf } from "../../widgets/odds.ts";
import type { PlayScene } from "./state.ts";

// Sends the player's intents to `step`, and shows what comes of them.

/** Takes one step in the game. Effects that need the disk are passed on. */
export function applyIntent(
  before: PlayScene,
  app: AppState,
  intent: Intent,
): AppState {
  const { session, effects } = step(before.session, intent);
  return effects.reduce(
    (app, effect) =>
      applyNext(app, applyEffect(topOf(app) as PlayScene, app, effect, before)),
    show(app, { ...before, session }),
  );
}

function applyEffect(
  scene: PlayScene,
  app: AppState,
  effect: SessionEffect,
  before: PlayScene,
): Next<PlayScene> {
  const pointAt = (cursor: Cell, notice: string): AppState =>
    say(show(app, { ...scene, cursor }), notice);
  switch (effect.kind) {
    case "show-board":
      return refreshed(scene, before.session.game, app.now);
    case "show-hint":
      return nextHintStep(scene);
    case "show-start":
      return effect.cell === undefined
        ? say(app, "The first move is safe anywhere.")
        : pointAt(effect.cell, "Start here.");
    case "wrong-start": {
      const name = cellName(scene.session.game.field, effect.start);
      return pointAt(effect.start, `This board starts at ${name}.`);
    }
    case "refused":
      return say(app, REFUSALS[effect.refusal]);
    case "nothing-to":
      return say(app, `Nothing to ${effect.action}.`);
    case "make-board":
      return continueSearch(
        { ...scene, waiting: { ...effect, share: 0 } },
        app,
      );
    case "save":
    case "record":
      return withEffects(app, effect);
  }
}

/** Renews the hint, the odds and the ending, which belonged to the old game. */
function refreshed(scene: PlayScene, old: Game, now: number): PlayScene {
  const { game } = scene.session, next = { ...scene, hint: [] };
  if (game.status !== "playing") {
    // The reply to the effect `record` will say whether this is a best time.
    const ending = { at: now };
    return { ...next, odds: undefined, isWatching: false, ending };
  }
  // Flags do not change the odds, so they are only worked out again after a reveal.
  const isSameView = game.safeLeft === old.safeLeft;
  const odds = scene.odds && (isSameView ? scene.odds : oddsOf(game));
  return { ...next, odds, ending: undefined };
}

/** Searches for the board for one more slice, and uses it once it is found. */
export function continueSearch(before: PlayScene, app: AppState): AppState {
  const { move, search } = before.waiting!;
  const scene = { ...before, waiting: undefined };
  try {
    const { done, value } = search.next();
    return done
      ? applyIntent(scene, app, { kind: "use-board", field: value, move })
      : show(app, { ...scene, waiting: { move, search, share: value } });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return say(show(app, { ...scene, isWatching: false }), noBoardText(error));
  }
}

function nextHintStep(scene: PlayScene): PlayScene {
  const { game, mode } = scene.session, view = viewOf(game);
  const hint = scene.hint.length > 1 ? scene.hint.slice(1) : hintRemarks(
    view,
    hintFor(view, scene.cursor),
    forgivesGuesses(mode),
  );
  const cursor = subjectOf(hint[0]) ?? scene.cursor;
  // Without a scroll position the board centres on the hint, and so shows all of it.
  return { ...scene, hint, cursor, scroll: undefined };
}

export function toggleOdds(scene: PlayScene, app: AppState): Next<PlayScene> {
  if (scene.odds) return { ...scene, odds: undefined };
  const odds = oddsOf(scene.session.game);
  return applyIntent({ ...scene, odds, hint: [] }, app, { kind: "take-help" });
}

/** Lets the automatic player make one move. It takes off a flag that is in its way. */
export function watchOneMove(scene: PlayScene, app: AppState): AppState {
  const { session } = scene, { game } = session;
  const cell = (hasBegun(session) ? undefined : game.field.start) ??
    analyze(viewOf(game), { first: session.deal?.first }).best;
  if (cell === undefined) return show(app, { ...scene, isWatching: false });
  const move: Move = {
    kind: game.cells[cell] === FLAG ? "unflag" : "reveal",
    cell,
  };
  return applyIntent({ ...scene, cursor: cell }, app, {
    kind: "move",
    move,
  });
}
