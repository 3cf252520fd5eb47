// Reads a course system's download, marks a whole class, and fills in its
// sheet.

export { markAll, type MarkingPlan, markStudent } from "./class_run.ts";
export { makeCsv } from "./csv.ts";
export {
  type Download,
  DownloadReader,
  isOneStudent,
} from "./download_reader.ts";
export { fileNamesFor, type Student, withoutExtension } from "./downloads.ts";
export {
  type FilledSheet,
  fillGradeSheet,
  type MarkedStudent,
  parseGradeSheet,
} from "./grade_sheet.ts";
export { type GradeSheet, isOnSheet } from "./matching.ts";
export { type OutputFiles, OutputFolder } from "./output_folder.ts";
export { isZip } from "./unpacking.ts";
