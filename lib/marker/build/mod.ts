// Copies a submission, picks the program in it, and builds that program.

export { build, BuildFailure } from "./build.ts";
export type { BuildRecipe } from "./recipes.ts";
export { findSources, isProgramFile, type ProgramSources } from "./sources.ts";
export {
  type CopyHost,
  copySubmission,
  isSystemFile,
  type Submission,
} from "./submission.ts";
