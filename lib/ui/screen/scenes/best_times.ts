import type { BestTime, LevelStatistics } from "../../../session/mod.ts";
import { bestTimeText } from "../../reports/mod.ts";
import { capitalised } from "../../wording.ts";
import { menuActions, type MenuItem } from "../controls/menu.ts";
import { loadBestGame, openLoadedReplay } from "../controls/stored_games.ts";
import type { SceneType } from "../scene.ts";
import { drawMenu } from "../widgets/menu.ts";
import { drawPage } from "../widgets/page.ts";

declare module "../scene.ts" {
  interface Routes {
    "best-times": { level: LevelStatistics };
  }
}

interface BestTimesScene {
  readonly kind: "best-times";
  readonly level: LevelStatistics;
  readonly focus: number;
}

function itemsOf({ level }: BestTimesScene): MenuItem[] {
  const list = (name: string, times: readonly BestTime[]): MenuItem[] =>
    times.map((time, index) => ({
      label: `${name} ${index + 1}`,
      detail: bestTimeText(time),
      run: (app) => loadBestGame(app, time),
    }));
  return [
    ...list("Best", level.bestTimes),
    ...list("No flags", level.noFlags.bestTimes),
  ];
}

const MENU = menuActions(itemsOf);

/** Lists one level's best times. Each of them opens its replay. */
export const BEST_TIMES: SceneType<BestTimesScene> = {
  create: (route) => ({ ...route, focus: 0 }),
  onReply: openLoadedReplay,
  actions: {
    ...MENU,
    choose: { ...MENU.choose, label: "replay", help: "Watch the replay" },
  },
  view(scene, _, canvas) {
    const items = itemsOf(scene);
    const title = `Best times: ${capitalised(scene.level.level)}`;
    const area = drawPage(canvas, title, { rows: items.length, cols: 42 });
    drawMenu(canvas.frame, area, items, scene.focus);
  },
};
