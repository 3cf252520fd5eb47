import { clamp } from "../frame.ts";
import type { ActionRequest, AppState, Scene, SceneActions } from "../scene.ts";
import { show } from "../state.ts";
import type { MenuRow } from "../widgets/menu.ts";

/** One row of a menu, and what it does. */
export interface MenuItem extends MenuRow {
  run?(app: AppState): AppState;
  /** Changes the row's value. `step` is -1 for Left and 1 for Right. */
  adjust?(app: AppState, step: number): AppState;
}

type MenuScene = Scene & { readonly focus: number };
type ItemsOf<S> = (scene: S, app: AppState) => readonly MenuItem[];

const PAGE = 10;

/** Gives the actions of a scene that is a menu. */
export function menuActions<S extends MenuScene>(
  itemsOf: ItemsOf<S>,
): SceneActions<S> {
  const move = (step: number) => (scene: S, app: AppState): S => ({
    ...scene,
    focus: clamp(scene.focus + step, 0, itemsOf(scene, app).length - 1),
  });
  const act =
    (step?: number) => (scene: S, app: AppState, focus = scene.focus) => {
      const focused = { ...scene, focus }, next = show(app, focused);
      const item: MenuItem | undefined = itemsOf(focused, app)[focus];
      return (step ? undefined : item?.run?.(next)) ??
        item?.adjust?.(next, step ?? 1) ?? next;
    };
  return {
    up: { keys: "up k", run: move(-1) },
    down: {
      keys: "down j tab",
      keysText: "Up, Down, k, j",
      help: "Move",
      run: move(1),
    },
    pageUp: { keys: "page-up", run: move(-PAGE) },
    pageDown: { keys: "page-down", run: move(PAGE) },
    first: { keys: "home", run: move(-Infinity) },
    last: { keys: "end", run: move(Infinity) },
    turn: { run: (scene, _, focus = 0) => ({ ...scene, focus }) },
    less: { keys: "left h", run: act(-1) },
    more: {
      keys: "right l",
      keysText: "Left, Right, h, l",
      help: "Change a value",
      run: act(1),
    },
    choose: {
      keys: "enter space",
      label: "choose",
      help: "Choose",
      run: act(),
    },
  };
}

/** Gives an `intercept` that chooses the item whose key was pressed. */
export function menuShortcut<S extends MenuScene>(itemsOf: ItemsOf<S>) {
  return (
    scene: S,
    app: AppState,
    { key }: ActionRequest,
  ): AppState | undefined => {
    const items = itemsOf(scene, app);
    const focus = items.findIndex((item) => key && item.key === key);
    const focused = { ...scene, focus };
    return items[focus]?.run?.(show(app, focused));
  };
}
