import { wrap } from "../../wrap.ts";
import { clamp } from "../frame.ts";
import { keyText, type SceneAction, type SceneType } from "../scene.ts";
import { type AppState, back } from "../state.ts";
import { drawPage } from "../widgets/page.ts";

export interface HelpScene {
  readonly kind: "help";
  readonly entries: readonly HelpEntry[];
  readonly page: number;
}

/** A paragraph, or the keys of an action and what it does. */
interface HelpEntry {
  readonly keys?: string;
  readonly text: string;
  /** What a click on it does, in the scene behind. */
  readonly run?: (app: AppState) => AppState;
}

const KEYS_WIDTH = 21, WIDTH = 72;

/** Lists actions. With `perform`, a click on one goes back and does it. */
export function helpScene<S>(
  actions: readonly [string, SceneAction<S>][],
  perform?: (app: AppState, name: string) => AppState,
  introduction: readonly string[] = [],
): HelpScene {
  const entries = actions.flatMap(([name, action]): HelpEntry[] =>
    action.help
      ? [{
        keys: action.keysText ?? keyText(action),
        text: action.help,
        run: perform && ((app) => perform(back(app), name)),
      }]
      : []
  );
  return {
    kind: "help",
    entries: [...introduction.map((text) => ({ text })), ...entries],
    page: 0,
  };
}

/** The lines of each page. In a narrow window a text follows its keys at once. */
function pagesOf({ entries }: HelpScene, { window }: AppState) {
  const width = Math.min(WIDTH, window.cols - 2), size = window.rows - 2;
  const lines = entries.flatMap(({ keys, text }, entry) => {
    const whole = keys && width >= WIDTH
      ? [keys.padEnd(KEYS_WIDTH) + text]
      : wrap(keys ? `${keys}: ${text}` : text || " ", width);
    return whole.map((line, i) => ({
      line,
      entry,
      keys: i === 0 ? keys : undefined,
    }));
  });
  return Array.from(
    { length: Math.ceil(lines.length / size) },
    (_, page) => lines.slice(page * size, (page + 1) * size),
  );
}

const hasMore = (scene: HelpScene, app: AppState): boolean =>
  scene.page < pagesOf(scene, app).length - 1;

export const HELP: SceneType<HelpScene> = {
  actions: {
    more: {
      keys: "space",
      label: "more",
      when: hasMore,
      run: (scene) => ({ ...scene, page: scene.page + 1 }),
    },
    less: {
      keys: "up k page-up",
      run: (scene) => ({ ...scene, page: Math.max(scene.page - 1, 0) }),
    },
    entry: {
      run: ({ entries }, app, index = 0) => (entries[index].run ?? back)(app),
    },
    help: { keys: "?", run: (_, app) => back(app) },
  },

  /** Any other key turns the page, and after the last goes back. */
  intercept(scene, app, { action }) {
    if (action) return undefined;
    return hasMore(scene, app) ? { ...scene, page: scene.page + 1 } : back(app);
  },

  view(scene, canvas) {
    const { frame, app } = canvas, pages = pagesOf(scene, app);
    const page = clamp(scene.page, 0, pages.length - 1);
    const title = pages.length > 1
      ? `Help, ${page + 1} of ${pages.length}`
      : "Help";
    const area = drawPage(canvas, title, {
      rows: pages[0].length,
      cols: WIDTH,
    });
    pages[page].forEach(({ line, entry, keys = "" }, index) => {
      const row = area.row + index;
      frame.put(row, area.col, line);
      frame.put(row, area.col, keys, {
        fore: frame.look.theme.accent,
        isBold: true,
      });
      frame.zone({ ...area, row, rows: 1 }, { action: "entry", value: entry });
    });
  },
};
