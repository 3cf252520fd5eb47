// What commands print for people.

export { analysisReport, type Findings } from "./analysis.ts";
export { boardReport, boardReportJson, startFor } from "./board.ts";
export { fewestText } from "./clicks.ts";
export { feedbackText, summaryOf } from "./mark_feedback.ts";
export {
  classTable,
  gradeJson,
  gradescopeJson,
  marksCsv,
} from "./mark_tables.ts";
export {
  fewestOutcomeText,
  moveText,
  outcomeText,
  performanceText,
  replayReport,
} from "./replay.ts";
export { reviewReport } from "./review.ts";
export { simulationReport } from "./simulation.ts";
export { statisticsReport, statisticsRows } from "./statistics.ts";
