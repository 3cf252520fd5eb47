import { type Level, levelOf } from "../../board/mod.ts";
import { checkLevel } from "../../generate/mod.ts";
import {
  dayOf,
  type Deal,
  dealtSession,
  isInProgress,
  type Mode,
  type Save,
  type Session,
  stillCounts,
} from "../../session/mod.ts";
import type { AppState, GameScene, Routes } from "./scene.ts";
import { openScene, say, withEffects } from "./state.ts";

// The app holds one game at a time. These are the ways to change which one.

/** What the play scene needs in order to open. */
export type GameStart = Routes["play"];

/** Gives the game of this run, whether it is on show or not. */
export function currentGame(app: AppState): GameScene | undefined {
  return app.scenes.find((scene): scene is GameScene =>
    scene.kind === "play"
  ) ?? app.parked;
}

export function isPlaying({ session }: GameScene): boolean {
  return session.game.status === "playing";
}

/** Shows the game that was left for the home screen, just as it was left. */
export function returnToGame(app: AppState, game: GameScene): AppState {
  const home = onlyHome(app);
  return { ...home, scenes: [...home.scenes, game] };
}

/** Starts a game in place of the current one, which is given up. */
export function replaceGame(app: AppState, game: GameStart): AppState {
  return startGame(leaveGame(app, "give-up"), game);
}

export function dealNewGame(
  app: AppState,
  level: Level,
  mode: Mode,
  logic?: Deal["logic"],
): AppState {
  return replaceGame(app, { session: randomSession(app, level, mode, logic) });
}

/** Deals another board of the same level and mode, and gives up the current game. */
export function dealAgain(app: AppState): AppState {
  return replaceGame(app, { session: nextSession(app) });
}

/**
 * Deals again without asking first. One stray key or click must not cost the
 * day's only try, so that game is saved and not given up.
 */
export function dealAtOnce(app: AppState): AppState {
  const session = currentGame(app)?.session;
  const isDailyTry = session && dayOf(session) && !session.known &&
    isInProgress(session) && stillCounts(session);
  if (!isDailyTry) return dealAgain(app);
  return say(
    switchGame(app, nextSession(app)),
    "Your daily game is saved. Continue it from Daily on the home screen.",
  );
}

function nextSession(app: AppState): Session {
  const session = currentGame(app)?.session;
  return session
    ? randomSession(app, session.game.field, session.mode, session.deal?.logic)
    : randomSession(app, app.settings.level, app.settings.mode);
}

function randomSession(
  app: AppState,
  level: Level,
  mode: Mode,
  logic?: Deal["logic"],
): Session {
  checkLevel(level, 1);
  const seed = app.host.nextSeed();
  const deal: Deal = { level: levelOf(level), seed, first: "opening", logic };
  return dealtSession(deal, { mode });
}

/** Turns to another game, and leaves the current one saved. */
export function switchGame(app: AppState, session: Session): AppState {
  return startGame(leaveGame(app, "set-aside"), { session });
}

export function resumeGame(app: AppState, save: Save): AppState {
  return withEffects(switchGame(app, save.session), { kind: "resume", save });
}

function leaveGame(app: AppState, kind: "give-up" | "set-aside"): AppState {
  const current = currentGame(app);
  return current ? withEffects(app, { kind, session: current.session }) : app;
}

function startGame(app: AppState, game: GameStart): AppState {
  return openScene(onlyHome(app), { kind: "play", ...game });
}

/** Escape from a game always leads home, however the game was reached. */
function onlyHome(app: AppState): AppState {
  return openScene({
    ...app,
    scenes: [],
    parked: undefined,
    confirming: undefined,
  }, { kind: "home" });
}
