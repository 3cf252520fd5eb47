import type { Size } from "../../board/mod.ts";
import type { PlayerData, Settings } from "../../session/mod.ts";
import type { Display } from "../palette/theme.ts";
import type { Pointer } from "./pointer.ts";
import type { Scene } from "./scenes/mod.ts";
import type { PlayScene } from "./scenes/play/state.ts";

/** What the app is given from outside, for a whole run. */
export interface Host extends Display {
  readonly playerData: PlayerData;
  /** What to type to run this program. */
  readonly command: string;
  readonly nextSeed: () => bigint;
  /** The date in UTC, as YYYY-MM-DD. */
  readonly today: () => string;
  /** The date and time in UTC, as ISO 8601. */
  readonly timestamp: () => string;
}

export interface AppState {
  readonly host: Host;
  readonly settings: Settings;
  readonly window: Size;
  /** From the home screen up to the one on show. Escape drops the last. */
  readonly scenes: readonly Scene[];
  /** The game that was left for the home screen. */
  readonly parked?: PlayScene;
  /** Shown until the next key or click. */
  readonly notice: string;
  /** The action that will give up the game if it is asked for again. */
  readonly confirming?: string;
  readonly pointer: Pointer;
  /** The time of the last event. */
  readonly now: number;
  readonly hasQuit: boolean;
}

export const MIN_WINDOW: Size = { rows: 8, cols: 24 };

export function isTooSmall(window: Size): boolean {
  return window.rows < MIN_WINDOW.rows || window.cols < MIN_WINDOW.cols;
}

export function topOf({ scenes }: AppState): Scene {
  return scenes[scenes.length - 1];
}

/** Puts a scene in place of the one on show. */
export function show(app: AppState, scene: Scene): AppState {
  return { ...app, scenes: app.scenes.with(-1, scene) };
}

/** Opens a scene, from which Escape comes back. */
export function push(app: AppState, scene: Scene): AppState {
  return { ...app, scenes: [...app.scenes, scene] };
}

export function back(app: AppState): AppState {
  return { ...app, scenes: app.scenes.slice(0, -1) };
}

export function say(app: AppState, notice: string): AppState {
  return { ...app, notice };
}

export function withSettings(
  app: AppState,
  change: Partial<Settings>,
): AppState {
  const settings = { ...app.settings, ...change };
  app.host.playerData.saveSettings(settings);
  return { ...app, settings };
}

/** The game of this run, whether it is on show or not. */
export function currentGame(app: AppState): PlayScene | undefined {
  return app.scenes.find((scene) => scene.kind === "play") ?? app.parked;
}
