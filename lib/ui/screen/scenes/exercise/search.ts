import { noMistakesText } from "../../../coach/mod.ts";
import type { Next, SceneType } from "../../scene.ts";
import { type AppState, back, say } from "../../state.ts";
import { drawPage } from "../../widgets/page.ts";
import { exerciseScene, type SearchScene } from "./state.ts";

/** The next question at once where there is one, and else a slice of the search. */
export function nextQuestion(
  origin: SearchScene["origin"],
  app: AppState,
): Next {
  const { drill, asked, solved, count } = origin;
  const next = asked < count ? drill.next() : "done";
  if (next === "searching") return { kind: "drill-search", origin };
  if (next !== "done") return exerciseScene(next, origin);
  const ending = asked > 0
    ? `That was all: ${solved} of ${asked} right.`
    : noMistakesText(app.host.playerData.progress);
  return say(back(app), ending);
}

export const DRILL_SEARCH: SceneType<SearchScene> = {
  actions: {},
  view(_, canvas) {
    const { row } = drawPage(canvas, "Drill", { rows: 1, cols: 40 });
    canvas.frame.centre(row, "Looking for a position.");
  },
  nextTick: () => 0,
  tick: ({ origin }, app) => nextQuestion(origin, app),
};
