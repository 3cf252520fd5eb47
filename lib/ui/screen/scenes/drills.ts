import { PATTERNS } from "../../../coach/mod.ts";
import { plural } from "../../../text/mod.ts";
import { COURSE, PATTERN_TITLES } from "../../coach/mod.ts";
import { percent } from "../../wording.ts";
import type { SceneType } from "../scene.ts";
import { type AppState, push } from "../state.ts";
import {
  drawMenu,
  menuActions,
  type MenuItem,
  menuShortcut,
} from "../widgets/menu.ts";
import { drawPage } from "../widgets/page.ts";
import { drillScene, lessonScene } from "./exercise/state.ts";

export interface DrillsScene {
  readonly kind: "drills";
  readonly focus: number;
}

function itemsOf(_: DrillsScene, { host }: AppState): MenuItem[] {
  const { progress } = host.playerData, { records, weakest } = progress;
  const due = progress.dueCards(host.timestamp()).length;
  const patterns = PATTERNS.map((pattern, index): MenuItem => {
    const record = records.find((record) => record.pattern === pattern);
    const figures = record && [
      `${percent(record.accuracy, 0)} of ${record.tries} right`,
      record.seconds !== null && `${record.seconds.toFixed(1)} s`,
    ].filter(Boolean).join(", ");
    return {
      key: `${(index + 1) % 10}`,
      label: PATTERN_TITLES[pattern],
      detail: `${pattern === weakest ? "Weakest: " : ""}${
        figures ?? "Not tried yet"
      }`,
      run: (app) => push(app, drillScene(pattern, app.host)),
    };
  });
  return [{
    key: "c",
    label: "Course",
    detail: `New to the game? ${COURSE.length} lessons, five minutes`,
    run: (app) => push(app, lessonScene(0)),
  }, {
    key: "y",
    label: "Your mistakes",
    detail: due > 0
      ? `${plural(due, "position")} due again`
      : "Positions that you missed in games",
    run: (app) => push(app, drillScene("mistakes", app.host)),
  }, {
    key: "a",
    label: "All patterns",
    detail: "Mixed, with more of your weakest",
    run: (app) => push(app, drillScene("mixed", app.host)),
  }, ...patterns];
}

/** What there is to practise, with the record at each pattern. */
export const DRILLS: SceneType<DrillsScene> = {
  actions: menuActions(itemsOf),
  intercept: menuShortcut(itemsOf),
  view(scene, canvas) {
    const items = itemsOf(scene, canvas.app);
    const area = drawPage(canvas, "Drill", { rows: items.length, cols: 64 });
    drawMenu(canvas.frame, area, items, scene.focus);
  },
};
