import { InputError } from "../../board/mod.ts";
import { COURSEWORK_RULES, type Rules } from "../../game/mod.ts";
import {
  DEFAULT_RUBRIC,
  type Grade,
  gradeOf,
  isProgramFile,
  parseRubric,
} from "../../marker/mod.ts";
import {
  CannotStart,
  commandFor,
  describe,
  mayStartPrograms,
  stdout,
} from "../../platform/mod.ts";
import { quote } from "../../text/mod.ts";
import { feedbackText, gradeJson } from "../../ui/reports/mod.ts";
import { type Command, tell } from "../command.ts";
import {
  choiceFlag,
  type Flags,
  secondsFlag,
  switchFlag,
  textFlag,
  UsageError,
} from "../flags.ts";
import {
  writeGameCases,
  writeGeneratorCases,
  writeOne,
} from "../marking/outputs.ts";
import { anchored } from "../marking/runner.ts";
import {
  markCommand,
  markSubmission,
  type Terms,
} from "../marking/submissions.ts";
import { CLASS_FLAGS, markClass, parsed } from "../marking/whole_class.ts";
import { commandFlag } from "../shared_flags/command_line.ts";

const DEFAULT_SECONDS = 3;
const CASE_RULES: Readonly<Record<string, Rules>> = {
  ...COURSEWORK_RULES,
  "bonus-reveal": { reveal: "cascade", win: "flagged" },
  "bonus-win": { reveal: "single", win: "cleared" },
};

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
    `${commandFor("mark")} downloads --sheet grades.csv`,
    `${commandFor("mark")} --json -- python3 game.py`,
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
  const count = flags.has("generator")
    ? writeGeneratorCases(folder)
    : await writeGameCases(folder, rules);
  tell(`Wrote ${count} cases in ${folder}`);
}

async function mark(flags: Flags<typeof FLAGS>): Promise<void> {
  const terms = termsFrom(flags);
  if (!mayStartPrograms()) throw noPermission();
  const rubric = await parsed(flags.get("rubric"), parseRubric) ??
    DEFAULT_RUBRIC;
  const [first, ...rest] = flags.operands;
  const entry = rest.length === 0 ? describe(first) : undefined;
  if (entry?.isFolder && !flags.has("single")) {
    return markClass(first, flags, terms, rubric);
  }
  if (flags.has("sheet")) {
    throw new UsageError(
      `--sheet needs a class, and ${quote(first)} is no folder of one`,
    );
  }
  let grade: Grade;
  if (
    entry &&
    (entry.isFolder || isProgramFile(first) || terms.build || terms.run)
  ) {
    const parts = [{ entry, original: entry.name }];
    const student = { name: entry.name.replace(/(?<=.)\.\w+$/, ""), parts };
    const parent = first.slice(0, first.lastIndexOf(entry.name)) || ".";
    grade = gradeOf(
      student,
      await markSubmission(parent, student, terms),
      rubric,
    );
  } else {
    if (terms.build || terms.run || flags.has("single")) {
      throw new UsageError(
        "--build, --run and --single need one FOLDER or FILE that exists",
      );
    }
    if (rest.length === 0 && entry && !entry.isExecutable) {
      throw noProgram(first);
    }
    const words = anchored(flags.operands);
    grade = gradeOf(
      { name: nameOf(words) },
      await markCommand(words, terms).catch((error) => {
        throw rest.length === 0 && !entry && error instanceof CannotStart
          ? notFound(first)
          : error;
      }),
      rubric,
    );
  }
  stdout.write(flags.has("json") ? gradeJson(grade) : feedbackText(grade));
  const out = flags.get("out");
  if (out) writeOne(out, grade);
}

/** In "python3 game.py" the last file is the program. */
function nameOf(words: readonly string[]): string {
  const file = words.map(describe).findLast((found) =>
    found?.isFolder === false
  );
  return (file?.name ?? words[0]).replace(/(?<=.)\.\w+$/, "");
}

function termsFrom(flags: Flags<typeof FLAGS>): Terms {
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
  const mark = commandFor("mark");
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
