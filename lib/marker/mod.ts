// The cases, the reading of a program's output, and the marks.

export { CASES } from "./cases.ts";
export { makeCsv } from "./class/csv.ts";
export {
  fileNamesFor,
  isLitter,
  sortDownload,
  type Submission,
} from "./class/downloads.ts";
export {
  fillGradeSheet,
  type GradeSheet,
  parseGradeSheet,
} from "./class/grade_sheet.ts";
export {
  findSources,
  isProgramFile,
  mainClassOf,
  type SourceFile,
  type Sources,
} from "./class/sources.ts";
export { markGame } from "./mark_game.ts";
export { markGenerator, REQUESTS } from "./mark_generator.ts";
export { Program, type Runner } from "./program.ts";
export {
  DEFAULT_RUBRIC,
  type Grade,
  gradeOf,
  parseRubric,
  rounded,
  type Rubric,
  type ScoredCheck,
} from "./rubric.ts";
export { expandTabs, screenText } from "./screen_text.ts";
export {
  COLUMNS,
  inputOf,
  PLAIN_DIALECT,
  QUIT,
  rehearse,
  ROWS,
  SIZE,
} from "./script.ts";
export {
  type Check,
  type Evidence,
  type Kind,
  REQUIREMENTS,
  untried,
  type Verdict,
} from "./verdict.ts";
