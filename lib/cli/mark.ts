// The entry point of `mark`: the one program that may start others.

import { runProgram } from "./command.ts";
import { command, OPERANDS } from "./commands/mark.ts";
import { currentLaunch } from "../platform/process.ts";

await runProgram(
  "mark",
  currentLaunch().args,
  () => ({ ...command, usage: OPERANDS }),
);
