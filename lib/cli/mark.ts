// The entry point of `mark`: the one program that may start others.

import { currentLaunch } from "../platform/mod.ts";
import { runProgram } from "./command.ts";
import { command, OPERANDS } from "./commands/mark.ts";

await runProgram(
  "mark",
  currentLaunch().args,
  () => ({ ...command, usage: OPERANDS }),
);
