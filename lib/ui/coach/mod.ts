// The coach's words, for any front end.

export { COURSE, exerciseOfLesson } from "./course.ts";
export {
  answerRemarks,
  COURSE_END,
  GOAL_TEXTS,
  noMistakesText,
  progressLines,
} from "./drill_texts.ts";
export { explanationOf, PATTERN_TITLES } from "./explanation.ts";
export { hintRemarks, upToTarget } from "./hints.ts";
export { figureRows, skillAndLuck, type SummaryRow } from "./summary.ts";
export {
  lossRemarks,
  momentRemarks,
  momentTitle,
  verdictText,
} from "./verdicts.ts";
export {
  type CellDescriber,
  type CellRole,
  describeByColour,
  describeByMark,
  describeByPlace,
  type Marks,
  type Remark,
} from "./voice.ts";
