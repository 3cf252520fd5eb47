import { InputError, type Size } from "../../board/mod.ts";
import { lookOf } from "../palette/themes.ts";
import { wrap } from "../wrap.ts";
import type { App, ScreenEvent } from "./app.ts";
import type { TerminalInput } from "./decode.ts";
import { Frame } from "./frame.ts";
import { track } from "./pointer.ts";
import {
  type ActionRequest,
  keyText,
  type SceneAction,
  type SceneActions,
  settle,
} from "./scene.ts";
import { helpScene } from "./scenes/help.ts";
import { homeScene } from "./scenes/home.ts";
import { type Scene, typeOf } from "./scenes/mod.ts";
import {
  type AppState,
  back,
  type Host,
  isTooSmall,
  MIN_WINDOW,
  push,
  say,
  show,
  topOf,
} from "./state.ts";

/** What every scene answers to, unless it has an action of the same name. */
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
    run: (_, app) => push(app, helpScene(offered(app), perform)),
  },
  quit: {
    keys: "q",
    label: "quit",
    help: "Save and quit",
    run: (_, app) => ({ ...app, hasQuit: true }),
  },
};

/** The app at its home screen, with `first` on top of that. */
export function initialState(
  host: Host,
  window: Size,
  now: number,
  ...first: Scene[]
): AppState {
  const home = homeScene(host.playerData);
  return withWarning({
    host,
    settings: host.playerData.loadSettings(),
    window,
    scenes: [home, ...first],
    notice: "",
    pointer: {},
    now,
    hasQuit: false,
  });
}

/** The full-screen app: it hands each event to the scene on show. */
export const screenApp: App<AppState> = {
  render,

  update(before: AppState, event: ScreenEvent): AppState {
    const scene = topOf(before);
    const aged = isTooSmall(before.window)
      ? scene
      : typeOf(scene).elapse?.(scene, event.now - before.now) ?? scene;
    const app = { ...show(before, aged), now: event.now };
    try {
      const next = react(app, event);
      // A game that is out of sight gets no ticks to save on.
      if (aged.kind === "play" && topOf(next).kind !== "play") {
        app.host.playerData.saveOrRecord(aged.session);
      }
      return withWarning(next);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const { message, advice = "" } = error;
      const cause = message[0].toUpperCase() + message.slice(1);
      return say({ ...app, pointer: {} }, `${cause}. ${advice}`.trim());
    }
  },

  nextTick(app: AppState): number | undefined {
    const scene = topOf(app);
    return isTooSmall(app.window)
      ? undefined
      : typeOf(scene).nextTick?.(scene, app);
  },
};

function render(app: AppState): Frame {
  const frame = new Frame(app.window, lookOf(app.host, app.settings.theme));
  if (isTooSmall(app.window)) {
    wrap(`Too small: needs ${MIN_WINDOW.cols}x${MIN_WINDOW.rows}`, frame.cols)
      .forEach((line, row) => frame.put(row, 0, line));
    return frame;
  }
  const buttons = offered(app).flatMap(([action, { label, keys }]) =>
    label ? { action, label, key: keyText({ keys }) } : []
  );
  typeOf(topOf(app)).view(topOf(app), { app, frame, buttons });
  return frame;
}

function react(app: AppState, event: ScreenEvent): AppState {
  const scene = topOf(app);
  if (event.kind === "resize") {
    return { ...app, window: event.window, pointer: {} };
  }
  if (event.kind === "suspend") {
    return scene.kind === "play" ? perform(app, "pause") : app;
  }
  if (event.kind === "tick") {
    return settle(app, typeOf(scene).tick?.(scene, app) ?? app);
  }
  const key = event.kind === "key" ? event.key : undefined;
  if (key === "interrupt") return { ...app, hasQuit: true };
  if (!isTooSmall(app.window)) return onInput(app, event);
  return key === "q" ? { ...app, hasQuit: true } : app;
}

function onInput(app: AppState, input: TerminalInput): AppState {
  if (input.kind === "key") {
    const [name] = offered(app)
      .find(([, { keys }]) => keys?.split(" ").includes(input.key)) ?? [];
    return ask({ ...app, pointer: {} }, { action: name, key: input.key });
  }
  const [pointer, click] = track(
    app.pointer,
    input,
    render(app).targetAt(input),
  );
  const moved = { ...app, pointer };
  return click ? ask(moved, click) : moved;
}

function ask(before: AppState, request: ActionRequest): AppState {
  const { action, value } = request;
  const confirming = before.confirming === action ? action : undefined;
  const app = { ...before, notice: "", confirming }, scene = topOf(app);
  const taken = action !== "quit" &&
    typeOf(scene).intercept?.(scene, app, request);
  return taken ? settle(app, taken) : perform(app, action, value);
}

function perform(app: AppState, name?: string, value?: number): AppState {
  const [, action] = offered(app).find(([other]) => other === name) ?? [];
  return action ? settle(app, action.run(topOf(app), app, value)) : app;
}

function offered(app: AppState): [string, SceneAction<Scene>][] {
  const scene = topOf(app), { actions } = typeOf(scene);
  const common = Object.entries(COMMON).filter(([name]) => !(name in actions));
  return [...Object.entries(actions), ...common]
    .filter(([, action]) => action.when?.(scene, app) ?? true);
}

/** That nothing is kept is no news to somebody who only watches a replay. */
function withWarning(app: AppState): AppState {
  if (app.hasQuit || topOf(app).kind === "replay") return app;
  const warning = app.host.playerData.takeWarning();
  return warning ? say(app, warning) : app;
}
