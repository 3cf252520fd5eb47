import type { Frame } from "./frame.ts";
import type { Scene } from "./scenes/mod.ts";
import { type AppState, show } from "./state.ts";

/** What an update gives: the scene as it now is, or else the whole app. */
export type Next = Scene | AppState;

/** Something a player can ask for. Keys, buttons and the help all come from it. */
export interface SceneAction<S> {
  /** Key names with spaces between. The first is the one on its button. */
  readonly keys?: string;
  /** Gives it a button. */
  readonly label?: string;
  /** Gives it a line in the help. */
  readonly help?: string;
  /** How the help names its keys, where the first alone will not do. */
  readonly keysText?: string;
  /** Whether it is on offer; by default, always. */
  when?(scene: S, app: AppState): boolean;
  /** `value` comes with a click: the cell, or the row of a menu. */
  run(scene: S, app: AppState, value?: number): Next;
}

export type SceneActions<S> = Readonly<Record<string, SceneAction<S>>>;

/** An action as the bottom of the window offers it. */
export interface Button {
  readonly action: string;
  readonly key: string;
  readonly label: string;
}

/** What a scene draws on and with. */
export interface Canvas {
  readonly app: AppState;
  readonly frame: Frame;
  readonly buttons: readonly Button[];
}

/** A key, or a click, and the action that it names, if any. */
export interface ActionRequest {
  readonly key?: string;
  readonly action?: string;
  readonly value?: number;
}

/** How one kind of scene behaves. `back`, `help` and `quit` come for free. */
export interface SceneType<S> {
  readonly actions: SceneActions<S>;
  view(scene: S, canvas: Canvas): void;
  /** Sees a key or a click before the actions do, and may take any but `quit`. */
  intercept?(scene: S, app: AppState, request: ActionRequest): Next | undefined;
  /** Told of the time that has passed while it was on show. */
  elapse?(scene: S, milliseconds: number): S;
  /** In how many milliseconds it wants `tick`. Long work goes there, in slices. */
  nextTick?(scene: S, app: AppState): number | undefined;
  tick?(scene: S, app: AppState): Next;
}

export function settle(app: AppState, next: Next): AppState {
  return "kind" in next ? show(app, next) : next;
}

const KEY_TEXTS: Readonly<Record<string, string>> = {
  escape: "Esc",
  space: "Space",
  enter: "Enter",
  tab: "Tab",
  backspace: "Backspace",
};

/** The first key of an action, as a keyboard shows it. */
export function keyText({ keys = "" }: { readonly keys?: string }): string {
  const [key] = keys.split(" ");
  return KEY_TEXTS[key] ?? key;
}
