// This is the only code that touches Deno: files, streams, the clock, workers
// and other programs.

export { CannotStart, mayStartPrograms } from "./child_process.ts";
export { LimitedProgram, runToEnd } from "./limited_program.ts";
export { linkTarget, realPath, removeTree } from "./paths.ts";

export {
  checkWritable,
  listUnopenable,
  makeExecutable,
  readPart,
  removeFile,
} from "./class_files.ts";
export { openDataFolder } from "./data_folder.ts";
export { MissingFile } from "./file_errors.ts";
export {
  absolutePath,
  copyFile,
  describe,
  inFreshFolder,
  IS_WINDOWS,
  isSamePlace,
  type Listed,
  listFolder,
} from "./folders.ts";

export {
  commandFor,
  currentLaunch,
  every,
  exit,
  isWorker,
  mayOwnWindow,
  now,
  onStop,
  pause,
  randomSeed,
  surviveFileSizeLimit,
  timestamp,
  today,
} from "./process.ts";
export {
  concatBytes,
  InputFile,
  inputName,
  lookAt,
  readInput,
} from "./read_file.ts";
export {
  OutputClosed,
  stderr,
  stdin,
  stdout,
  terminal,
  windowSize,
} from "./stdio.ts";
export { canStartWorkers, processorCount } from "./workers.ts";
export { LogFile, writeChunks, writeFile } from "./write_file.ts";
