import {
  type Cell,
  cellName,
  FLAG,
  InputError,
} from "../../../../board/mod.ts";
import type { Game, Move } from "../../../../game/mod.ts";
import {
  type Intent,
  type SessionEffect,
  step,
} from "../../../../session/mod.ts";
import { noBoardText, REFUSALS } from "../../../wording.ts";
import { jobOn } from "../../job.ts";
import type { AppState, Next } from "../../scene.ts";
import { applyNext, say, show, topOf, withEffects } from "../../state.ts";
import { bestCellIn, nextHintStep, withOdds } from "./help.ts";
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
  const { game } = scene.session, next = { ...scene, hint: [], job: undefined };
  if (game.status !== "playing") {
    // The reply to the effect `record` will say whether this is a best time.
    const ending = { at: now };
    return {
      ...next,
      showsOdds: false,
      odds: undefined,
      isWatching: false,
      ending,
    };
  }
  // Flags do not change the odds, so they are only worked out again after a reveal.
  const isSameView = game.safeLeft === old.safeLeft;
  const odds = isSameView ? scene.odds : undefined;
  return withOdds({ ...next, odds, ending: undefined });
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

export function toggleOdds(scene: PlayScene, app: AppState): Next<PlayScene> {
  const next = { ...scene, odds: undefined, job: undefined };
  if (scene.showsOdds) return { ...next, showsOdds: false };
  const asking = withOdds({ ...next, showsOdds: true, hint: [] });
  return applyIntent(asking, app, { kind: "take-help" });
}

/** Lets the automatic player make one move. It takes off a flag that is in its way. */
export function watchOneMove(scene: PlayScene): PlayScene {
  const { session } = scene, { cells, field } = session.game;
  const playAt = (cell: Cell | undefined, scene: PlayScene, app: AppState) => {
    if (cell === undefined) return { ...scene, isWatching: false };
    const move: Move = {
      kind: cells[cell] === FLAG ? "unflag" : "reveal",
      cell,
    };
    return applyIntent({ ...scene, cursor: cell }, app, { kind: "move", move });
  };
  return { ...scene, job: jobOn(field, bestCellIn, [session], playAt) };
}
