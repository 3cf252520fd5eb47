import { InputError, type Size } from "../../board/mod.ts";
import { capitalised } from "../wording.ts";
import { wrap } from "../wrap.ts";
import { keyText, offeredActions, runAction } from "./actions.ts";
import type { MouseInput } from "./decode.ts";
import type { Effect, ScreenEvent } from "./effects.ts";
import { Frame } from "./frame.ts";
import { track } from "./pointer.ts";
import type { ActionRequest, AppState, Route, SceneKind } from "./scene.ts";
import * as SCENES from "./scenes/mod.ts";
import {
  applyNext,
  back,
  currentLook,
  openScene,
  quit,
  say,
  show,
  topOf,
  typeOfTop,
  withEffects,
} from "./state.ts";

// The full-screen app, as functions of its state. It needs no terminal and no
// disk: `update` returns the effects that it wants, and `render` returns a frame.

const MIN_WINDOW: Size = { rows: 8, cols: 24 };

/** The next state, and the effects to carry out before the next key or click. */
export interface Update {
  readonly state: AppState;
  readonly effects: readonly Effect[];
}

/** Starts the app with these scenes open. The first should be the home screen. */
export function start(
  setup: Pick<AppState, "host" | "settings" | "window" | "now">,
  routes: readonly Route[],
): Update {
  const empty: AppState = {
    ...setup,
    // The compiler checks here that every route has a row in the table. A scene
    // is only ever handed to the type of its own kind, so the cast is safe.
    sceneTypes: SCENES satisfies Record<
      SceneKind,
      unknown
    > as unknown as AppState["sceneTypes"],
    scenes: [],
    notice: "",
    pointer: {},
    effects: [],
    hasQuit: false,
  };
  return takeEffects(routes.reduce(openScene, empty));
}

/** Hands an event to the scene on show. */
export function update(before: AppState, event: ScreenEvent): Update {
  const app = passTime(before, event.now);
  const type = typeOfTop(app), scene = topOf(app);
  try {
    const handled = handleEvent(app, event);
    const next = topOf(handled).job === scene.job
      ? handled
      : withEffects(handled, { kind: "change-job" });
    if (topOf(next).kind === scene.kind) return takeEffects(next);
    // A mouse button that is still down must not act on the new scene.
    const changed = { ...next, pointer: {} };
    return takeEffects(withEffects(changed, ...type.onHide?.(scene) ?? []));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return takeEffects(showError(app, error));
  }
}

export function render(app: AppState): Frame {
  const frame = new Frame(app.window, currentLook(app));
  if (isTooSmall(app.window)) {
    wrap(
      `Make the window at least ${MIN_WINDOW.cols}x${MIN_WINDOW.rows}`,
      frame.cols,
    )
      .forEach((line, row) => frame.put(row, 0, line));
    return frame;
  }
  const buttons = offeredActions(app).flatMap(([action, { label, keys }]) =>
    label ? { action, label, key: keyText({ keys }) } : []
  );
  const { notice, pointer } = app;
  typeOfTop(app).view(topOf(app), app, { frame, buttons, notice, pointer });
  return frame;
}

/** Says in how many milliseconds the app wants a tick, or nothing if it is idle. */
export function nextTick(app: AppState): number | undefined {
  return isTooSmall(app.window)
    ? undefined
    : typeOfTop(app).nextTick?.(topOf(app), app);
}

/** Somebody who only watches a replay need not hear that games cannot be saved. */
export function canShowWarning(app: AppState): boolean {
  return !app.hasQuit && topOf(app).kind !== "replay";
}

/** Time passes for the scenes that the player can see, and for no other. */
function passTime(app: AppState, now: number): AppState {
  if (isTooSmall(app.window)) return { ...app, now };
  const firstSeen = app.scenes.length -
    (typeOfTop(app).showsSceneBehind ? 2 : 1);
  const scenes = app.scenes.map((scene, index) =>
    index < firstSeen
      ? scene
      : app.sceneTypes[scene.kind].elapse?.(scene, now - app.now) ?? scene
  );
  return { ...app, scenes, now };
}

function takeEffects(app: AppState): Update {
  return { state: { ...app, effects: [] }, effects: app.effects };
}

function isTooSmall(window: Size): boolean {
  return window.rows < MIN_WINDOW.rows || window.cols < MIN_WINDOW.cols;
}

function handleEvent(app: AppState, event: ScreenEvent): AppState {
  const scene = topOf(app), type = typeOfTop(app);
  switch (event.kind) {
    case "key":
      return handleKey(app, event.key);
    case "mouse":
      return isTooSmall(app.window) ? app : handleMouse(app, event);
    case "tick":
      return applyNext(app, type.tick?.(scene, app) ?? app);
    case "suspend":
      return runAction(type.showsSceneBehind ? back(app) : app, "pause");
    case "glyph-width":
      return event.isWide
        ? { ...app, host: { ...app.host, ascii: true } }
        : app;
    case "resize":
      return { ...app, window: event.window, pointer: {} };
    case "reply":
      return applyNext(app, type.onReply?.(scene, app, event.reply) ?? app);
    case "job-done": {
      const done = { ...scene, job: undefined }, idle = show(app, done);
      return applyNext(idle, scene.job!.use(event.result, done, idle));
    }
    case "failure":
      return showError(app, event.error);
    case "warning":
      return say(app, event.text);
  }
}

function handleKey(app: AppState, key: string): AppState {
  if (key === "interrupt") return quit(app);
  if (isTooSmall(app.window)) return key === "q" ? quit(app) : app;
  const [action] = offeredActions(app)
    .find(([, { keys }]) => keys?.split(" ").includes(key)) ?? [];
  return handleRequest(app, { action, key });
}

function handleMouse(app: AppState, input: MouseInput): AppState {
  const target = render(app).targetAt(input);
  const [pointer, click] = track(app.pointer, input, target);
  const moved = { ...app, pointer };
  return click ? handleRequest(moved, click) : moved;
}

function handleRequest(before: AppState, request: ActionRequest): AppState {
  const { action, value } = request;
  const confirming = before.confirming === action ? action : undefined;
  const app = { ...before, notice: "", confirming };
  const handled = action !== "quit" && action !== "deal" &&
    typeOfTop(app).intercept?.(topOf(app), app, request);
  return handled ? applyNext(app, handled) : runAction(app, action, value);
}

function showError(
  app: AppState,
  { message, advice = "" }: InputError,
): AppState {
  return say(
    { ...app, pointer: {} },
    `${capitalised(message)}. ${advice}`.trim(),
  );
}
