// Reads a course system's download, marks a whole class, and fills in its
// sheet.

export { keepEditedSheet, markAll, readDownload } from "./class_run.ts";
export { makeCsv } from "./csv.ts";
export { fileNamesFor } from "./downloads.ts";
export {
  type FilledSheet,
  fillGradeSheet,
  type GradeSheet,
  parseGradeSheet,
} from "./grade_sheet.ts";
