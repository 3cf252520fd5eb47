import {
  LEVEL_NAMES,
  levelLabel,
  levelName,
  LEVELS,
} from "../../../board/mod.ts";
import {
  MODE_NAMES,
  type Settings,
  SPACE_ACTIONS,
  THEME_NAMES,
} from "../../../session/mod.ts";
import type { SceneType } from "../scene.ts";
import { type AppState, withSettings } from "../state.ts";
import { drawBoard } from "../widgets/board.ts";
import { layOutBoard } from "../widgets/board_layout.ts";
import { sampleGame } from "../widgets/logo.ts";
import {
  cycle,
  drawMenu,
  menuActions,
  type MenuItem,
} from "../widgets/menu.ts";
import { drawPage, splitRows } from "../widgets/page.ts";

export interface SettingsScene {
  readonly kind: "settings";
  readonly focus: number;
}

const PREVIEW = ["ooooFFF.*", "oFooFoF..", "ooooFoo*.", "oooooo..."];
const PREVIEW_CURSOR = 33;

function itemsOf(_: SettingsScene, { settings }: AppState): MenuItem[] {
  const { theme, level, mode, questionMarks, space } = settings;
  const item = (
    label: string,
    detail: string,
    change: (step: number) => Partial<Settings>,
  ): MenuItem => (
    { label, detail, adjust: (app, step) => withSettings(app, change(step)) }
  );
  return [
    item(
      "Theme",
      theme,
      (step) => ({ theme: cycle(THEME_NAMES, theme, step) }),
    ),
    item("Level", levelLabel(level), (step) => ({
      level: LEVELS[cycle(LEVEL_NAMES, levelName(level) ?? "beginner", step)],
    })),
    item("Mode", mode, (step) => ({ mode: cycle(MODE_NAMES, mode, step) })),
    item(
      "Question marks",
      questionMarks ? "on" : "off",
      () => ({ questionMarks: !questionMarks }),
    ),
    item(
      "Space",
      `${space}s a cell`,
      (step) => ({ space: cycle(SPACE_ACTIONS, space, step) }),
    ),
  ];
}

export const SETTINGS: SceneType<SettingsScene> = {
  actions: menuActions(itemsOf),
  view(scene, canvas) {
    const { frame, app } = canvas, items = itemsOf(scene, app);
    const page = drawPage(canvas, "Settings", {
      rows: items.length + 11,
      cols: 47,
    });
    const [list, below] = splitRows(page, items.length);
    drawMenu(frame, list, items, scene.focus);
    if (below.rows < 7) return;
    const game = sampleGame(PREVIEW);
    drawBoard(frame, layOutBoard(game.field, below), {
      game,
      cursor: PREVIEW_CURSOR,
    });
  },
};
