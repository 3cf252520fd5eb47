import { CASE_RULES } from "../../marker/mod.ts";
import {
  choiceFlag,
  type Flags,
  secondsFlag,
  switchFlag,
  textFlag,
} from "../flags.ts";
import { commandFlag } from "../shared_flags/command_line.ts";

export const DEFAULT_OUT = "marks";
const DEFAULT_SECONDS = 3;

export const MARK_FLAGS = {
  generator: switchFlag("Mark the map generators instead of the games."),
  both: switchFlag(
    "Mark each student's game and map generator, and add the two marks together.",
  ),
  json: switchFlag("Print each result as one line of JSON."),
  out: textFlag(
    "DIR",
    `Write the marks and the feedback into this folder. For a class, the default is "${DEFAULT_OUT}".`,
  ),
  sheet: textFlag(
    "FILE",
    "Write the grades into a copy of this grade sheet from Moodle or Canvas.",
  ),
  column: textFlag("NAME", "Put the grades into this column of the sheet."),
  rubric: textFlag(
    "FILE",
    'Take the points for each check from this file. It has lines such as "hints 20".',
  ),
  build: commandFlag(
    "COMMAND",
    'Build each program with this command, for example "clang {sources} -o {program}".',
  ),
  run: commandFlag(
    "COMMAND",
    'Start each program with this command, for example "pypy3 {source}".',
  ),
  single: switchFlag("Treat the folder or zip as the work of one student."),
  "no-sandbox": switchFlag(
    "Run the students' programs outside the sandbox. They can then read and change your files.",
  ),
  timeout: secondsFlag(
    "SECS",
    `Stop a program that prints nothing for this many seconds. The default is ${DEFAULT_SECONDS}.`,
  ).orElse(DEFAULT_SECONDS),
  cases: textFlag(
    "DIR",
    "Write the test cases into this folder as .map, .in and .out files, and mark nothing.",
  ),
  rules: choiceFlag(
    "NAME",
    "Choose the rules for --cases: basic, bonus, bonus-reveal or bonus-win. The default is bonus.",
    Object.keys(CASE_RULES),
  ).orElse("bonus"),
};

export type MarkFlags = Flags<typeof MARK_FLAGS>;
