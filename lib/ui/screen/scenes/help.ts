import { wrap } from "../../wrap.ts";
import { keyText, offeredActions, runAction } from "../actions.ts";
import { clamp } from "../frame.ts";
import type { AppState, SceneType } from "../scene.ts";
import { back } from "../state.ts";
import { drawPage } from "../widgets/page.ts";

declare module "../scene.ts" {
  interface Routes {
    /** It tells the keys of the scene behind it, or the rules and keys of the game. */
    help: { about: "keys" | "game" };
  }
}

interface HelpScene {
  readonly kind: "help";
  readonly entries: readonly HelpEntry[];
  readonly page: number;
}

/** A paragraph, or the keys of an action and what it does. */
interface HelpEntry {
  readonly keys?: string;
  readonly text: string;
  /** The action of the scene behind, which a click on this entry runs. */
  readonly action?: string;
}

const KEYS_WIDTH = 21, WIDTH = 72;

const RULES = [
  "Open every cell that holds no mine. A number counts the mines in the eight cells around it. The first move is safe.",
  "A game with hints, odds, undo or automatic play is not in your records.",
  "",
];

function entriesAbout(about: "keys" | "game", app: AppState): HelpEntry[] {
  const isAboutGame = about === "game";
  const actions = isAboutGame
    ? Object.entries(app.sceneTypes.play.actions)
    : offeredActions(app);
  const entries = actions.flatMap(([name, action]): HelpEntry[] =>
    action.help
      ? [{
        keys: action.keysText ?? keyText(action),
        text: action.help,
        action: isAboutGame ? undefined : name,
      }]
      : []
  );
  return [...isAboutGame ? RULES.map((text) => ({ text })) : [], ...entries];
}

/**
 * Splits the help into pages of lines. A narrow window has no separate column
 * for the keys.
 */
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
  create: ({ kind, about }, app) => ({
    kind,
    entries: entriesAbout(about, app),
    page: 0,
  }),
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
      run: ({ entries }, app, index = 0) =>
        runAction(back(app), entries[index].action),
    },
    help: { keys: "?", run: (_, app) => back(app) },
  },

  /** A key with no action turns the page, and on the last page it goes back. */
  intercept(scene, app, { action }) {
    if (action) return undefined;
    return hasMore(scene, app) ? { ...scene, page: scene.page + 1 } : back(app);
  },

  view(scene, app, canvas) {
    const { frame } = canvas, pages = pagesOf(scene, app);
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
