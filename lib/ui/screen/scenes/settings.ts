import { SETTING_ROWS } from "../../../session/mod.ts";
import { menuActions, type MenuItem } from "../controls/menu.ts";
import type { AppState, SceneType } from "../scene.ts";
import { withSettings } from "../state.ts";
import { drawBoard } from "../widgets/board.ts";
import { layOutBoard } from "../widgets/board_layout.ts";
import { sampleGame } from "../widgets/logo.ts";
import { drawMenu } from "../widgets/menu.ts";
import { drawPage, splitRows } from "../widgets/page.ts";

declare module "../scene.ts" {
  interface Routes {
    settings: unknown;
  }
}

interface SettingsScene {
  readonly kind: "settings";
  readonly focus: number;
}

const PREVIEW = ["ooooFFF.*", "oFooFoF..", "ooooFoo*.", "oooooo..."];
const PREVIEW_CURSOR = 33;

function itemsOf(_: SettingsScene, { settings }: AppState): MenuItem[] {
  return SETTING_ROWS.map(([name, row]) => ({
    label: row.label,
    detail: row.describe(settings[name]),
    adjust: (app, step) =>
      withSettings(app, { [name]: row.next(settings[name], step) }),
  }));
}

export const SETTINGS: SceneType<SettingsScene> = {
  create: () => ({ kind: "settings", focus: 0 }),
  actions: menuActions(itemsOf),
  view(scene, app, canvas) {
    const { frame } = canvas, items = itemsOf(scene, app);
    const page = drawPage(canvas, "Settings", {
      rows: items.length + 11,
      cols: 47,
    });
    const [list, below] = splitRows(page, items.length);
    drawMenu(frame, list, items, scene.focus);
    if (below.rows < 7) return;
    const game = sampleGame(PREVIEW);
    drawBoard(frame, layOutBoard(game.field, below), {
      isSample: true,
      game,
      cursor: PREVIEW_CURSOR,
    });
  },
};
