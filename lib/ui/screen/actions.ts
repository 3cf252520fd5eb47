import { dealAtOnce } from "./current_game.ts";
import type { AppState, Scene, SceneAction, SceneActions } from "./scene.ts";
import { applyNext, back, openScene, quit, topOf, typeOfTop } from "./state.ts";

// Finds and runs the actions of the scene that is on show.

/** Every scene has these actions, unless it has its own of the same name. */
const COMMON: SceneActions<Scene> = {
  back: {
    keys: "escape m",
    label: "back",
    help: "Go back",
    when: (_, app) => app.scenes.length > 1,
    run: (_, app) => back(app),
  },
  help: {
    keys: "?",
    label: "keys",
    run: (_, app) => openScene(app, { kind: "help", about: "keys" }),
  },
  deal: { keys: "f2", run: (_, app) => dealAtOnce(app) },
  quit: {
    keys: "q",
    label: "quit",
    help: "Save and quit",
    run: (_, app) => quit(app),
  },
};

export function offeredActions(app: AppState): [string, SceneAction<Scene>][] {
  const scene = topOf(app), { actions } = typeOfTop(app);
  const common = Object.entries(COMMON).filter(([name]) => !(name in actions));
  return [...Object.entries(actions), ...common]
    .filter(([, action]) => action.when?.(scene, app) ?? true);
}

/** Runs the action with this name, or does nothing if it is not offered now. */
export function runAction(
  app: AppState,
  name?: string,
  value?: number,
): AppState {
  const [, action] = offeredActions(app).find(([other]) => other === name) ??
    [];
  return action ? applyNext(app, action.run(topOf(app), app, value)) : app;
}

const KEY_TEXTS: Readonly<Record<string, string>> = {
  escape: "Esc",
  space: "Space",
  enter: "Enter",
  tab: "Tab",
  f2: "F2",
  backspace: "Backspace",
};

/** Gives the first key of an action, as a keyboard shows it. */
export function keyText({ keys = "" }: { readonly keys?: string }): string {
  const [key] = keys.split(" ");
  return KEY_TEXTS[key] ?? key;
}
