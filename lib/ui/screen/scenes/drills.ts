import { PATTERNS } from "../../../coach/mod.ts";
import {
  COURSE,
  coursePlace,
  courseText,
  PATTERN_TITLES,
  TIMED_TITLE,
} from "../../coach/mod.ts";
import { percent } from "../../wording.ts";
import { menuActions, type MenuItem, menuShortcut } from "../controls/menu.ts";
import type { AppState, SceneType } from "../scene.ts";
import { openScene } from "../state.ts";
import { drawMenu, menuRows } from "../widgets/menu.ts";
import { drawPage } from "../widgets/page.ts";
import { mistakesItem } from "../controls/waiting.ts";

declare module "../scene.ts" {
  interface Routes {
    drills: unknown;
  }
}

interface DrillsScene {
  readonly kind: "drills";
  readonly focus: number;
}

function itemsOf(_: DrillsScene, { host }: AppState): MenuItem[] {
  const { progress } = host, { records, weakest } = progress;
  const course = coursePlace(progress), { best } = progress.timed;
  const patterns = PATTERNS.map((pattern, index): MenuItem => {
    const record = records.find((record) => record.pattern === pattern);
    const figures = record && [
      `${percent(record.accuracy, 0)} of ${record.tries} right`,
      record.seconds !== null && `${record.seconds.toFixed(1)} s`,
    ].filter(Boolean).join(", ");
    return {
      key: `${(index + 1) % 10}`,
      startsGroup: index === 0,
      label: PATTERN_TITLES[pattern],
      detail: `${pattern === weakest ? "Weakest: " : ""}${
        figures ?? "Not tried yet"
      }`,
      run: (app) => openScene(app, { kind: "drill", topic: pattern }),
    };
  });
  return [
    {
      key: "c",
      label: "Course",
      detail: courseText(progress),
      run: (app) => openScene(app, { kind: "exercise", lesson: course.next }),
    },
    {
      key: "e",
      label: "Every lesson",
      detail: `${course.solved} of ${COURSE.length} done; choose any one`,
      run: (app) => openScene(app, { kind: "lessons" }),
    },
    {
      key: "s",
      startsGroup: true,
      label: TIMED_TITLE,
      detail: best === null
        ? "Score all you can against the clock"
        : `Best score: ${best}`,
      run: (app) => openScene(app, { kind: "timed" }),
    },
    mistakesItem(host),
    {
      key: "a",
      label: "All patterns",
      detail: "Mixed, with more of your weakest",
      run: (app) => openScene(app, { kind: "drill", topic: "mixed" }),
    },
    ...patterns,
  ];
}

/** Lists what there is to practise, with the player's record at each pattern. */
export const DRILLS: SceneType<DrillsScene> = {
  create: () => ({ kind: "drills", focus: 0 }),
  actions: menuActions(itemsOf),
  intercept: menuShortcut(itemsOf),
  view(scene, app, canvas) {
    const items = itemsOf(scene, app);
    const area = drawPage(canvas, "Drill", { rows: menuRows(items), cols: 64 });
    drawMenu(canvas.frame, area, items, scene.focus);
  },
};
