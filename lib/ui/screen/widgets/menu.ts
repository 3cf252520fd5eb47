import { type Area, clamp, type Frame } from "../frame.ts";
import type { ActionRequest, Next, SceneActions } from "../scene.ts";
import type { Scene } from "../scenes/mod.ts";
import { type AppState, show } from "../state.ts";

/** One row of a menu. */
export interface MenuItem {
  readonly label: string;
  /** Beside the label: a remark, or the value of a setting. */
  readonly detail?: string;
  /** Chooses it at once. */
  readonly key?: string;
  run?(app: AppState): Next;
  /** Makes it a setting, which left and right change by a step of -1 or 1. */
  adjust?(app: AppState, step: number): Next;
}

type MenuScene = Scene & { readonly focus: number };
type Items<S> = (scene: S, app: AppState) => readonly MenuItem[];

const PAGE = 10;
const VALUE_WIDTH = 12;

/** The keys and clicks of a scene that is a menu. */
export function menuActions<S extends MenuScene>(
  itemsOf: Items<S>,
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

/** For a scene's `intercept`: chooses the item that has this key. */
export function menuShortcut<S extends MenuScene>(itemsOf: Items<S>) {
  return (
    scene: S,
    app: AppState,
    { key }: ActionRequest,
  ): Next | undefined => {
    const items = itemsOf(scene, app);
    const focus = items.findIndex((item) => key && item.key === key);
    const focused = { ...scene, focus };
    return items[focus]?.run?.(show(app, focused));
  };
}

/** The choice that is `step` further on, round and round. */
export function cycle<T>(choices: readonly T[], current: T, step: number): T {
  return choices.at((choices.indexOf(current) + step) % choices.length)!;
}

/** As many of a remark's clauses as fit. */
function shortened(text: string, width: number): string {
  if (text.length <= width) return text;
  return shortened(
    // What stands in parentheses goes as a whole.
    text.match(/^(.*)(?: \(|[,;:] (?![^(]*\)))/)?.[1] ?? "",
    Math.max(width, 0),
  );
}

/** Draws the page of a menu that holds the focus, with `pitch` rows an item. */
export function drawMenu(
  frame: Frame,
  area: Area,
  items: readonly MenuItem[],
  focus: number,
  pitch = 1,
): void {
  const { theme } = frame.look;
  const size = Math.max(1, Math.ceil(area.rows / pitch));
  const first = focus - focus % size;
  const keyWidth = items.some(({ key }) => key) ? 3 : 0;
  const labelWidth = Math.max(
    ...items.map(({ label, detail }) => detail ? label.length : 0),
  );
  const end = area.col + area.cols - 2;
  items.slice(first, first + size).forEach((item, index) => {
    const row = area.row + index * pitch, value = first + index;
    const line = { ...area, row, rows: 1 }, isFocused = value === focus;
    const put = (
      col: number,
      text: string,
      fore: number,
      isBold = false,
    ): number =>
      frame.put(row, col, text.slice(0, Math.max(end - col, 0)), {
        fore: isFocused ? theme.back : fore,
        isBold,
      });
    if (isFocused) frame.fill(line, theme.accent);
    frame.zone(line, { action: "choose", value });
    put(area.col, isFocused ? "►" : "", theme.accent);
    put(area.col + 2, item.key ?? "", theme.accent, true);
    put(area.col + 2 + keyWidth, item.label, theme.text, isFocused);
    const { detail = "" } = item, after = area.col + 4 + keyWidth + labelWidth;
    if (!item.adjust) {
      return put(after, shortened(detail, end - after), theme.dim);
    }
    // In a narrow window a value and its arrows matter more than the label.
    const col = Math.max(
      area.col + 3,
      Math.min(after, end - detail.length - 4),
    );
    put(col - 1, " ◄ ", theme.accent);
    const right = Math.min(col + 3 + VALUE_WIDTH, end - 1);
    put(col + 2, detail.padEnd(right - col - 2), theme.text, true);
    put(right, "►", theme.accent);
    frame.zone({ row, col: col - 1, rows: 1, cols: 3 }, {
      action: "less",
      value,
    });
    frame.zone({ row, col: right - 1, rows: 1, cols: 3 }, {
      action: "more",
      value,
    });
  });
  const arrow = (row: number, text: string, value: number): void => {
    const isOnFocus = row === area.row + (focus - first) * pitch;
    frame.put(row, end + 1, text, {
      fore: isOnFocus ? theme.back : theme.accent,
    });
    frame.zone({ row, col: end + 1, rows: 1, cols: 2 }, {
      action: "turn",
      value,
    });
  };
  if (first > 0) arrow(area.row, "▲", first - 1);
  if (first + size < items.length) {
    arrow(area.row + (size - 1) * pitch, "▼", first + size);
  }
}
