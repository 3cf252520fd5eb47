// What `stats` prints: the records of each level, the progress in drills, and
// the insights.

import type { Progress } from "../../coach/mod.ts";
import type { LevelInsights, LevelStatistics } from "../../session/mod.ts";
import { plural } from "../../text/mod.ts";
import { COURSE, coursePlace, progressLines } from "../coach/mod.ts";
import { insightSections, section } from "./insights.ts";
import { statisticsReport } from "./statistics.ts";

export interface PlayerFigures {
  readonly levels: readonly LevelStatistics[];
  readonly progress: Progress;
  readonly insights: readonly LevelInsights[];
}

/**
 * The text is empty if the player has finished no game and no drill. `command`
 * is what to type to run the game.
 */
export function recordsReport(
  { levels, progress, insights }: PlayerFigures,
  command: string,
): string {
  const { solved } = coursePlace(progress), { runs, best } = progress.timed;
  const drills = progressLines(progress);
  if (solved > 0) drills.push(`Course: ${solved} of ${COURSE.length} lessons`);
  if (runs > 0) {
    drills.push(`Three minutes: best score ${best}, in ${plural(runs, "run")}`);
  }
  const sections = levels.map(statisticsReport);
  if (drills.length > 0) sections.push(section("drills", drills));
  if (levels.length > 0) sections.push(...insightSections(insights, command));
  return sections.join("\n");
}

export function recordsJson(
  { levels, progress, insights }: PlayerFigures,
): string {
  const { records: drills, weakest = null, timed } = progress;
  const course = {
    lessons: COURSE.length,
    solved: coursePlace(progress).solved,
  };
  return JSON.stringify({ levels, drills, weakest, course, timed, insights });
}
