// What `stats` prints: the records of each level, and the progress in drills.

import type { Progress } from "../../coach/mod.ts";
import type { LevelStatistics } from "../../session/mod.ts";
import { progressLines } from "../coach/mod.ts";
import { statisticsReport } from "./statistics.ts";

/** The text is empty if the player has finished no game and no drill. */
export function recordsReport(
  levels: readonly LevelStatistics[],
  progress: Progress,
): string {
  const drills = progressLines(progress).map((line) => `  ${line}\n`).join("");
  const sections = levels.map(statisticsReport);
  if (drills) sections.push(`drills\n${drills}`);
  return sections.join("\n");
}

export function recordsJson(
  levels: readonly LevelStatistics[],
  progress: Progress,
): string {
  const { records: drills, weakest = null } = progress;
  return JSON.stringify({ levels, drills, weakest });
}
