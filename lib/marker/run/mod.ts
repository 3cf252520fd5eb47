// Runs a student's program within limits, and tells how it ended.

export { type FolderEntry, InstalledTools, type RunHost } from "./host.ts";
export { breakdownOf, isInputTrouble, type ProgramRun } from "./program_run.ts";
export { runnerFor, withFullPaths } from "./runner.ts";
export { StudentProgram } from "./student_program.ts";
