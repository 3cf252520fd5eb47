// The sentences that the coach says to a player. Every front end uses them.

export { advantageText, chanceText, hintRemarks } from "../../coach/mod.ts";
export {
  COURSE,
  coursePlace,
  courseText,
  exerciseOfLesson,
  lessonTitle,
} from "./course.ts";
export {
  answerRemarks,
  COURSE_END,
  GOAL_TEXTS,
  noMistakesText,
  PATTERN_TITLES,
  progressLines,
} from "./drill_texts.ts";
export {
  expertFigureRows,
  type FewestCount,
  mainFigureRows,
} from "./figures.ts";
export {
  adviceText,
  COLUMNS_NOTE,
  COUNTED_GAMES_NOTE,
  type InsightLine,
  insightLines,
  paragraphLines,
  TREND_TEXTS,
} from "./insight_texts.ts";
export { illustrated, type PictureStyle } from "./pictures.ts";
export { skillAndLuck } from "./summary.ts";
export {
  type SummaryLine,
  type SummaryRow,
  summaryTable,
} from "./summary_table.ts";
export {
  bestScoreText,
  TIMED_MISS,
  TIMED_RULES,
  TIMED_SKIP,
  TIMED_TITLE,
  timedScoreText,
  timeLeftText,
} from "./timed_texts.ts";
export {
  lossRemarks,
  momentRemarks,
  momentTitle,
  verdictText,
} from "./verdicts.ts";
