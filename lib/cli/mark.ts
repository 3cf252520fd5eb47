// The entry point of `mark`: the one program that may start others.

import { currentLaunch } from "../platform/mod.ts";
import { runProgram } from "./command.ts";
import { commandWith, OPERANDS } from "./commands/mark.ts";

// Only this file names the zip library in plain text. That puts it into the
// bundle and the executable of `mark`, and into no other program.
const command = commandWith(() => import("fflate"));

await runProgram(
  "mark",
  currentLaunch().args,
  () => ({ ...command, usage: OPERANDS }),
);
