// Reads a submission, finds the program in it, and builds that program.

export {
  build,
  BuildFailure,
  type BuildRecipe,
  needsSources,
} from "./build.ts";
export { isProgramFile } from "./languages.ts";
export {
  findPrograms,
  type JavaProgram,
  javaProgramOf,
  kindsOf,
  type ProgramSources,
} from "./sources.ts";
export {
  type CopyHost,
  isSkippedFolder,
  isSystemFile,
  readSubmission,
  type Submission,
  type SubmittedWork,
} from "./submission.ts";
export { chooseVersion } from "./versions.ts";
export { withoutMapFolders } from "./map_places.ts";
