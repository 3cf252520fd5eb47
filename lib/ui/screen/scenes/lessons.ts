import { COURSE, coursePlace } from "../../coach/mod.ts";
import { menuActions, type MenuItem } from "../controls/menu.ts";
import type { AppState, SceneType } from "../scene.ts";
import { openScene } from "../state.ts";
import { drawMenu } from "../widgets/menu.ts";
import { drawPage } from "../widgets/page.ts";

declare module "../scene.ts" {
  interface Routes {
    lessons: unknown;
  }
}

interface LessonsScene {
  readonly kind: "lessons";
  readonly focus: number;
}

function itemsOf(_: LessonsScene, { host }: AppState): MenuItem[] {
  return COURSE.map(({ name, title }, lesson) => ({
    label: `${`${lesson + 1}`.padStart(2)}  ${title}`,
    detail: host.progress.lessons.has(name) ? "Done" : "Not done yet",
    run: (app) => openScene(app, { kind: "exercise", lesson }),
  }));
}

/** Lists the course, so that any lesson can be taken again. */
export const LESSONS: SceneType<LessonsScene> = {
  create: (_, { host }) => ({
    kind: "lessons",
    focus: coursePlace(host.progress).next,
  }),
  actions: menuActions(itemsOf),
  view(scene, app, canvas) {
    const items = itemsOf(scene, app);
    const area = drawPage(canvas, "Lessons", { rows: items.length, cols: 38 });
    drawMenu(canvas.frame, area, items, scene.focus);
  },
};
