// All that touches Deno: files, streams, the clock, workers and programs.

export { CannotStart, mayStartPrograms, runToEnd } from "./child_process.ts";
export { Conversation, HungUp } from "./conversation.ts";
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
export { LogFile } from "./log_file.ts";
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
  timestamp,
  today,
} from "./process.ts";
export { Input, inputName, lookAt, readInput } from "./read_file.ts";
export {
  OutputClosed,
  stderr,
  stdin,
  stdout,
  terminal,
  windowSize,
} from "./stdio.ts";
export {
  canStartWorkers,
  type JobRunner,
  processorCount,
  runHere,
  serveJobs,
  startWorker,
} from "./workers.ts";
export { writeChunks, writeFile } from "./write_file.ts";
