import type { Settings } from "../../session/mod.ts";
import type { Look } from "../palette/theme.ts";
import { lookOf } from "../palette/themes.ts";
import type { Effect } from "./effects.ts";
import type { AppState, Next, Route, Scene, SceneType } from "./scene.ts";

// The changes that a scene can make to the app. Each returns a new state.

export function topOf({ scenes }: AppState): Scene {
  return scenes[scenes.length - 1];
}

export function typeOfTop(app: AppState): SceneType<Scene> {
  return app.sceneTypes[topOf(app).kind];
}

export function currentLook({ host, settings }: AppState): Look {
  return lookOf(host, settings.theme);
}

/** Puts a scene in place of the one on show. */
export function show<S extends Scene>(app: AppState, scene: S): AppState {
  return { ...app, scenes: app.scenes.with(-1, scene) };
}

/** Turns what a handler returned into the state of the whole app. */
export function applyNext(app: AppState, next: Next<Scene>): AppState {
  return "kind" in next ? show(app, next) : next;
}

/** Opens a scene on top of this one. Escape comes back from it. */
export function openScene(app: AppState, route: Route): AppState {
  const type = app.sceneTypes[route.kind], scene = type.create(route, app);
  const opened = { ...app, scenes: [...app.scenes, scene] };
  return withEffects(opened, ...type.onOpen?.(scene, opened) ?? []);
}

export function back(app: AppState): AppState {
  return { ...app, scenes: app.scenes.slice(0, -1) };
}

export function quit(app: AppState): AppState {
  return { ...app, hasQuit: true };
}

export function say(app: AppState, notice: string): AppState {
  return { ...app, notice };
}

export function withEffects(app: AppState, ...effects: Effect[]): AppState {
  return { ...app, effects: [...app.effects, ...effects] };
}

export function withSettings(
  app: AppState,
  change: Partial<Settings>,
): AppState {
  const settings = { ...app.settings, ...change };
  return withEffects({ ...app, settings }, { kind: "save-settings", settings });
}
