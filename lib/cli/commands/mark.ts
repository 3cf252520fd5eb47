import { InputError } from "../../board/mod.ts";
import {
  CASE_RULES,
  DEFAULT_RUBRIC,
  gameCaseFiles,
  generatorCaseFiles,
  isProgramFile,
  Marker,
  type MarkingOptions,
  parseRubric,
  type StudentGrade,
} from "../../marker/mod.ts";
import * as platform from "../../platform/mod.ts";
import { quote } from "../../text/mod.ts";
import { feedbackText, gradeJson, studentFiles } from "../../ui/reports/mod.ts";
import { type Command, tell } from "../command.ts";
import {
  choiceFlag,
  type Flags,
  secondsFlag,
  switchFlag,
  textFlag,
  UsageError,
} from "../flags.ts";
import { parseFile, transcriptOf, writeTexts } from "../marking/files.ts";
import { CLASS_FLAGS, markClass } from "../marking/whole_class.ts";
import { commandFlag } from "../shared_flags/command_line.ts";

const DEFAULT_SECONDS = 3;

export const OPERANDS = "[FLAGS] FOLDER | FILE | -- COMMAND...";

const FLAGS = {
  generator: switchFlag("Mark map generators, not games"),
  ...CLASS_FLAGS,
  rubric: textFlag("FILE", 'Other points, in lines such as "hints 20"'),
  build: commandFlag("COMMAND", 'Such as "clang {sources} -o {program}"'),
  run: commandFlag("COMMAND", 'Such as "pypy3 {source}"'),
  single: switchFlag("FOLDER is one student's work"),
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

export const command: Command<typeof FLAGS> = {
  usage: `mark ${OPERANDS}`,
  about:
    "Marks a class, a source file or a command, in any layout. It is no sandbox.",
  flags: FLAGS,
  maxOperands: Infinity,
  examples: [
    `${platform.commandFor("mark")} downloads --sheet grades.csv`,
    `${platform.commandFor("mark")} --json -- python3 game.py`,
  ],
  run: (flags: Flags<typeof FLAGS>): Promise<void> =>
    flags.has("cases") ? writeCases(flags) : mark(flags),
};

async function writeCases(flags: Flags<typeof FLAGS>): Promise<void> {
  flags.forbidTogether("cases", [
    "json",
    "out",
    "sheet",
    "rubric",
    "build",
    "run",
    "single",
  ]);
  if (flags.operands.length > 0) {
    throw new UsageError(
      `--cases marks nothing, so ${quote(flags.operands[0])} is too much`,
    );
  }
  const folder = flags.get("cases")!;
  const rules = CASE_RULES[flags.get("rules")];
  const cases = flags.has("generator")
    ? generatorCaseFiles()
    : await gameCaseFiles(rules, transcriptOf);
  for (const files of cases) writeTexts(folder, files);
  tell(`Wrote ${cases.length} cases in ${folder}`);
}

async function mark(flags: Flags<typeof FLAGS>): Promise<void> {
  const options = optionsFrom(flags);
  if (!platform.mayStartPrograms()) throw noPermission();
  const rubric = await parseFile(flags.get("rubric"), parseRubric) ??
    DEFAULT_RUBRIC;
  const marker = new Marker(platform, { ...options, rubric });
  const [first, ...rest] = flags.operands;
  const entry = rest.length === 0 ? platform.describe(first) : undefined;
  if (entry?.isFolder && !flags.has("single")) {
    return markClass(marker, first, flags);
  }
  if (flags.has("sheet")) {
    throw new UsageError(
      `--sheet needs a class, and ${quote(first)} is no folder of one`,
    );
  }
  const isSubmission = entry &&
    (entry.isFolder || isProgramFile(first) || flags.has("build", "run"));
  const grade = isSubmission
    ? await marker.markPath(first, entry)
    : await markCommand(marker, flags, entry);
  platform.stdout.write(
    flags.has("json") ? gradeJson(grade) : feedbackText(grade),
  );
  const out = flags.get("out");
  if (out) writeTexts(out, studentFiles(grade));
}

/**
 * `entry` is the file that the command names, if the command is a single word.
 */
async function markCommand(
  marker: Marker,
  flags: Flags<typeof FLAGS>,
  entry?: platform.Listed,
): Promise<StudentGrade> {
  if (flags.has("build", "run", "single")) {
    throw new UsageError(
      "--build, --run and --single need one FOLDER or FILE that exists",
    );
  }
  const words = flags.operands;
  if (entry && !entry.isExecutable) throw noProgram(words[0]);
  try {
    return await marker.markCommand(words);
  } catch (error) {
    // A single unknown word is more likely a mistyped folder than a command.
    const isMistyped = words.length === 1 && !entry &&
      error instanceof platform.CannotStart;
    throw isMistyped ? notFound(words[0]) : error;
  }
}

function optionsFrom(
  flags: Flags<typeof FLAGS>,
): Omit<MarkingOptions, "rubric"> {
  if (flags.operands.length === 0) {
    throw new UsageError(
      "name a folder of submissions, a file, or a command after --",
    );
  }
  if (flags.has("rules")) {
    throw new UsageError(
      "--rules goes with --cases only",
      "The marker finds each program's rules by itself.",
    );
  }
  if (flags.has("column") && !flags.has("sheet")) {
    throw new UsageError("--column needs --sheet");
  }
  return {
    kind: flags.has("generator") ? "generator" : "game",
    timeoutMs: 1000 * flags.get("timeout"),
    build: flags.get("build"),
    run: flags.get("run"),
  };
}

function noPermission(): InputError {
  const mark = platform.commandFor("mark");
  return new InputError(
    "marking runs other programs, which this one may not do",
    mark === "mark"
      ? "Use mark (on Windows, mark.exe), which comes with it: mark FOLDER"
      : `Use "${mark}", or run with --allow-run --allow-read --allow-write.`,
  );
}

function noProgram(path: string): InputError {
  return new InputError(
    `${path}: this is neither a source file nor a program that may be run`,
    "If it is a download, unpack it and name the folder.",
  );
}

function notFound(word: string): InputError {
  return new InputError(
    `${word}: no such folder, file or program`,
    "Check the name and folder.",
  );
}
