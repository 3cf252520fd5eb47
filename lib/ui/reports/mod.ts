// What commands print for people.

export { analysisReport, type Findings } from "./analysis.ts";
export { boardReport, boardReportJson, startFor } from "./board.ts";
export { fewestText } from "./clicks.ts";
export { analysisJson, questionJson, reviewJson } from "./json.ts";
export {
  checkTheseLines,
  classTable,
  commentOn,
  uploadLine,
} from "./mark_class.ts";
export { feedbackText } from "./mark_feedback.ts";
export { classFiles, feedbackZipEntries, studentFiles } from "./mark_files.ts";
export { gradeJson } from "./mark_json.ts";
export {
  fewestOutcomeText,
  moveText,
  outcomeText,
  performanceText,
  replayReport,
} from "./replay.ts";
export { impossibleLines, readingLines } from "./reading.ts";
export { recordsJson, recordsReport } from "./records.ts";
export { reviewReport } from "./review.ts";
export { simulationReport, type SimulationRun } from "./simulation.ts";
export { simulationJson } from "./simulation_json.ts";
export { bestTimeText, statisticsRows } from "./statistics.ts";
