// Marks students' programs. `Marker` takes one submission through build/, run/,
// read/ and judge/, and class/ connects a whole class to its course system.

export type { CheckResult } from "./assessment.ts";
export { COLUMNS, ROWS, SIZE } from "./board.ts";
export { isProgramFile } from "./build/mod.ts";
export { CHECKS } from "./checks.ts";
export * from "./class/mod.ts";
export {
  CASE_RULES,
  gameCaseFiles,
  generatorCaseFiles,
} from "./judge/case_files.ts";
export type { FaultEvidence } from "./judge/outcome.ts";
export { Marker, type MarkingOptions } from "./marker.ts";
export { expandTabs, screenText } from "./read/mod.ts";
export {
  combinedGrade,
  DEFAULT_RUBRIC,
  rounded,
  type ScoredCheck,
  type StudentGrade,
} from "./rubric.ts";
export { parseRubric } from "./rubric_file.ts";
export { importZipLibrary, loadedOnce, type ZipLoader } from "./zip/mod.ts";
