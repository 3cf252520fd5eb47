// Runs a student's program within limits, and tells how it ended.

export { withFullPaths } from "./full_paths.ts";
export type { FolderEntry, RunHost } from "./host.ts";
export { InstalledTools } from "./installed_tools.ts";
export { PlainWorkplace, runnerForCommand } from "./plain_workplace.ts";
export {
  breakdownOf,
  isInputTrouble,
  obstacleOf,
  type ProgramRun,
  type Runner,
} from "./program_run.ts";
export { Sandbox } from "./sandbox/sandbox.ts";
export { StudentProgram } from "./student_program.ts";
export { MAP_NAME, type ProgramStart, type Workplace } from "./workplace.ts";
