// What commands print for people.

export { analysisReport, type Findings } from "./analysis.ts";
export { boardReport, boardReportJson, startFor } from "./board.ts";
export { fewestText } from "./clicks.ts";
export {
  analysisJson,
  questionJson,
  reviewJson,
  simulationJson,
} from "./json.ts";
export {
  classFiles,
  classTable,
  skippedFilesText,
  uploadLines,
} from "./mark_class.ts";
export { feedbackText, scoreText, summaryOf } from "./mark_feedback.ts";
export { gradeJson, studentFiles } from "./mark_json.ts";
export {
  fewestOutcomeText,
  moveText,
  outcomeText,
  performanceText,
  replayReport,
} from "./replay.ts";
export { recordsJson, recordsReport } from "./records.ts";
export { reviewReport } from "./review.ts";
export { simulationReport } from "./simulation.ts";
export { statisticsRows } from "./statistics.ts";
