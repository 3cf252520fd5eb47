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
  generator: switchFlag("Mark map generators, not games"),
  both: switchFlag("Mark each student's game and generator, for one grade"),
  json: switchFlag("Print a line of JSON for each program"),
  out: textFlag(
    "DIR",
    `Where the files go (for a class, default ${DEFAULT_OUT})`,
  ),
  sheet: textFlag(
    "FILE",
    "Fill in a copy of this Moodle or Canvas grade sheet",
  ),
  column: textFlag("NAME", "The sheet's column for the grades"),
  rubric: textFlag("FILE", 'Other points, in lines such as "hints 20"'),
  build: commandFlag("COMMAND", 'Such as "clang {sources} -o {program}"'),
  run: commandFlag("COMMAND", 'Such as "pypy3 {source}"'),
  single: switchFlag("The folder or zip is one student's work"),
  "no-sandbox": switchFlag("Do not confine the students' programs"),
  timeout: secondsFlag(
    "SECS",
    `Silence that counts as a hang (default ${DEFAULT_SECONDS})`,
  ).orElse(DEFAULT_SECONDS),
  cases: textFlag("DIR", "Only write the cases, as .map, .in and .out files"),
  rules: choiceFlag(
    "NAME",
    "For --cases: basic, bonus (default), bonus-reveal, bonus-win",
    Object.keys(CASE_RULES),
  ).orElse("bonus"),
};

export type MarkFlags = Flags<typeof MARK_FLAGS>;
