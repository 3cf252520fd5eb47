import {
  type Cell,
  centreOf,
  type Level,
  levelOf,
} from "../../../../board/mod.ts";
import type { Move } from "../../../../game/mod.ts";
import { type BoardSearch, checkLevel } from "../../../../generate/mod.ts";
import {
  type Deal,
  dealtSession,
  type Mode,
  type Save,
  type Session,
} from "../../../../session/mod.ts";
import type { Remark } from "../../../coach/mod.ts";
import type { Place } from "../../frame.ts";
import { type AppState, currentGame } from "../../state.ts";
import type { Odds } from "../../widgets/faces.ts";

export interface PlayScene {
  readonly kind: "play";
  readonly session: Session;
  readonly cursor: Cell;
  readonly scroll?: Place;
  /** A pause hides the board and stops the clock. */
  readonly isPaused: boolean;
  /** The steps of a hint still to come, the one on show first. */
  readonly hint: readonly Remark[];
  readonly odds?: Odds;
  readonly isWatching: boolean;
  /** While ticks are still making the board, and any move that waits for it. */
  readonly waiting?: {
    readonly search: BoardSearch;
    readonly move?: Move;
    readonly share: number;
  };
  readonly ending?: Ending;
}

export interface Ending {
  readonly at: number;
  readonly isBest: boolean;
  /** The figures of a win, or the coach's word on a loss: a tick after the last move. */
  readonly detail?: Remark;
}

export function playScene(session: Session): PlayScene {
  const { field } = session.game;
  return {
    kind: "play",
    session,
    cursor: session.moves.at(-1)?.cell ?? field.start ?? centreOf(field),
    isPaused: false,
    hint: [],
    isWatching: false,
  };
}

export function isPlaying({ session }: PlayScene): boolean {
  return session.game.status === "playing";
}

/** Shows a game, with only the home screen behind it. */
export function enterGame(app: AppState, scene: PlayScene): AppState {
  const home = { kind: "home", focus: 0 } as const;
  return {
    ...app,
    scenes: [home, scene],
    parked: undefined,
    confirming: undefined,
  };
}

/** Starts a game in place of the current one, which is given up. */
export function replaceGame(app: AppState, scene: PlayScene): AppState {
  const current = currentGame(app);
  if (current) app.host.playerData.giveUp(current.session);
  return enterGame(app, scene);
}

export function dealNewGame(
  app: AppState,
  level: Level,
  mode: Mode,
  logic?: Deal["logic"],
): AppState {
  checkLevel(level, 1);
  const seed = app.host.nextSeed();
  const session = dealtSession({
    level: levelOf(level),
    seed,
    first: "opening",
    logic,
  }, { mode });
  return replaceGame(app, playScene(session));
}

/** Turns to another game, and leaves the current one saved. */
export function switchGame(app: AppState, game: Session | Save): AppState {
  const current = currentGame(app), { playerData } = app.host;
  if (current) playerData.setAside(current.session);
  return enterGame(
    app,
    playScene("slot" in game ? playerData.resume(game) : game),
  );
}
