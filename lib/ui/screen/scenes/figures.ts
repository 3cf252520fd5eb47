import type { SummaryLine, SummaryRow } from "../../coach/mod.ts";
import type { AppState, SceneType } from "../scene.ts";
import { drawSummaryPage, summaryPages } from "../widgets/summary.ts";

declare module "../scene.ts" {
  interface Routes {
    figures: { rows: readonly SummaryRow[] };
  }
}

interface FiguresScene {
  readonly kind: "figures";
  readonly rows: readonly SummaryRow[];
  readonly page: number;
}

function pagesOf({ rows }: FiguresScene, app: AppState): SummaryLine[][] {
  return summaryPages(rows.map((row) => [row]), app.window);
}

/** The figures that a review's summary leaves out, each with its meaning. */
export const FIGURES: SceneType<FiguresScene> = {
  create: (route) => ({ ...route, page: 0 }),
  view(scene, app, canvas) {
    const pages = pagesOf(scene, app);
    // A window that has grown may have fewer pages than it had.
    const lines = pages[scene.page] ?? pages.at(-1);
    drawSummaryPage(canvas, "Review: more figures", lines);
  },
  actions: {
    next: {
      keys: "space l right d enter n",
      keysText: "Space, l, Right",
      label: "next",
      help: "Go to the next page",
      when: (scene, app) => scene.page < pagesOf(scene, app).length - 1,
      run: (scene) => ({ ...scene, page: scene.page + 1 }),
    },
    previous: {
      keys: "h left a",
      keysText: "h, Left",
      label: "previous",
      help: "Go to the previous page",
      when: ({ page }) => page > 0,
      run: (scene) => ({ ...scene, page: scene.page - 1 }),
    },
  },
};
