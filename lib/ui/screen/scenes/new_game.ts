import {
  type Level,
  LEVEL_NAMES,
  levelName,
  levelOf,
  LEVELS,
  MAX_SIDE,
} from "../../../board/mod.ts";
import { checkLevel } from "../../../generate/mod.ts";
import {
  cycle,
  isInProgress,
  type Mode,
  MODE_NAMES,
  MODES,
} from "../../../session/mod.ts";
import { capitalised, levelText } from "../../wording.ts";
import { wrap } from "../../wrap.ts";
import { menuActions, type MenuItem, menuShortcut } from "../controls/menu.ts";
import { currentGame, dealNewGame } from "../current_game.ts";
import { clamp } from "../frame.ts";
import type { AppState, Route, SceneType } from "../scene.ts";
import { openScene, show, withSettings } from "../state.ts";
import { drawMenu } from "../widgets/menu.ts";
import { drawPage, splitRows } from "../widgets/page.ts";

declare module "../scene.ts" {
  interface Routes {
    "new-game": { level: Level; mode: Mode };
  }
}

interface NewGameScene {
  readonly kind: "new-game";
  readonly focus: number;
  readonly mode: Mode;
  readonly custom: Level;
  /** The row whose number is being typed, so that a digit adds to it. */
  readonly typingAt?: number;
}

const FIELDS = [["rows", "Rows"], ["cols", "Columns"], [
  "mines",
  "Mines",
]] as const;
/** The mode comes first, then the levels, then the custom game with its fields. */
const CUSTOM_ROW = 1 + LEVEL_NAMES.length;
const USUAL_CUSTOM: Level = { rows: 20, cols: 24, mines: 80 };

function create({ level, mode }: Route<"new-game">): NewGameScene {
  const name = levelName(level);
  const focus = name ? 1 + LEVEL_NAMES.indexOf(name) : CUSTOM_ROW;
  return {
    kind: "new-game",
    focus,
    mode,
    custom: name ? USUAL_CUSTOM : levelOf(level),
  };
}

function itemsOf(scene: NewGameScene): MenuItem[] {
  const { mode, custom } = scene;
  const start = (level: Level) => (app: AppState): AppState => {
    checkLevel(level, 1);
    return dealNewGame(withSettings(app, { level, mode }), level, mode);
  };

  return [
    {
      key: "v",
      label: "Mode",
      detail: mode,
      adjust: (app, step) =>
        show(app, { ...scene, mode: cycle(MODE_NAMES, mode, step) }),
    },
    ...LEVEL_NAMES.map((name, index) => ({
      key: `${index + 1}`,
      label: capitalised(name),
      detail: sizeText(LEVELS[name]),
      run: start(LEVELS[name]),
    })),
    { key: "c", label: "Custom", detail: sizeText(custom), run: start(custom) },
    ...FIELDS.map(([field, label]): MenuItem => ({
      label: `  ${label}`,
      detail: `${custom[field]}`,
      run: start(custom),
      adjust: (app, step) =>
        show(app, withField(scene, field, Math.max(custom[field] + step, 1))),
    })),
    {
      key: "b",
      label: "Board code",
      detail: "from a friend",
      run: (app) => openScene(app, { kind: "code" }),
    },
  ];
}

function sizeText(level: Level): string {
  return levelText(level).replace(/.*\((.*)\)/, "$1");
}

function withField(
  scene: NewGameScene,
  field: keyof Level,
  value: number,
): NewGameScene {
  const most = field === "mines" ? MAX_SIDE ** 2 : MAX_SIDE;
  return {
    ...scene,
    custom: { ...scene.custom, [field]: clamp(value, 0, most) },
    typingAt: undefined,
  };
}

/**
 * On a field of the custom game, a digit is part of the number and does not
 * choose a level.
 */
function typed(scene: NewGameScene, key = ""): NewGameScene | undefined {
  const { focus, custom, typingAt } = scene;
  const field = FIELDS[focus - CUSTOM_ROW - 1]?.[0];
  if (!field || !/^(\d|backspace)$/.test(key)) return undefined;
  const text = key === "backspace"
    ? `${custom[field]}`.slice(0, -1)
    : `${typingAt === focus ? custom[field] : ""}${key}`;
  return { ...withField(scene, field, Number(text)), typingAt: focus };
}

export const NEW_GAME: SceneType<NewGameScene> = {
  create,
  actions: menuActions(itemsOf),
  intercept(scene, app, { key }) {
    if (key === "v") {
      return { ...scene, mode: cycle(MODE_NAMES, scene.mode, 1) };
    }
    return typed(scene, key) ?? menuShortcut(itemsOf)(scene, app, { key });
  },
  view(scene, app, canvas) {
    const { frame } = canvas,
      { theme } = frame.look,
      items = itemsOf(scene);
    const page = drawPage(canvas, "New game", {
      rows: items.length + 4,
      cols: 46,
    });
    const current = currentGame(app)?.session;
    const warning = current && isInProgress(current)
      ? "The game in progress will count as a loss."
      : "";
    const warningLines = wrap(warning, frame.cols - 2);
    const [list, below] = splitRows(
      page,
      Math.min(items.length, page.rows - warningLines.length),
    );
    drawMenu(frame, list, items, scene.focus);
    const isOnField = FIELDS[scene.focus - CUSTOM_ROW - 1] !== undefined;
    const about = isOnField
      ? "Type a number, then press Enter"
      : MODES[scene.mode].about;
    if (below.rows > warningLines.length + 1) {
      frame.centre(below.row + 1, about, { fore: theme.dim });
    }
    warningLines.forEach((line, i) =>
      frame.centre(below.row + below.rows - warningLines.length + i, line, {
        fore: theme.bad,
      })
    );
  },
};
