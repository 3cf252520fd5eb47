import {
  CASE_RULES,
  gameCaseFiles,
  generatorCaseFiles,
  importZipLibrary,
  loadedOnce,
  type ZipLoader,
} from "../../marker/mod.ts";
import { commandFor } from "../../platform/mod.ts";
import { quote } from "../../text/mod.ts";
import { type Command, tell } from "../command.ts";
import { UsageError } from "../flags.ts";
import { transcriptOf, writeTexts } from "../marking/files.ts";
import { MARK_FLAGS, type MarkFlags } from "../marking/mark_flags.ts";
import { runMarking } from "../marking/marking_run.ts";

export const OPERANDS = "[FLAGS] FILE.zip | FOLDER | FILE | -- COMMAND...";

/** The command, with a way to load the zip library. */
export function commandWith(loadZip: ZipLoader): Command<typeof MARK_FLAGS> {
  return {
    usage: `mark ${OPERANDS}`,
    about: "Marks the coursework of a whole class, or of one student.",
    flags: MARK_FLAGS,
    maxOperands: Infinity,
    examples: [
      [
        "Mark a class's games and generators, and fill in the grade sheet",
        `${commandFor("mark")} download.zip --sheet grades.csv --both`,
      ],
      ["Mark one source file", `${commandFor("mark")} game.c`],
      [
        "Mark the program that a command starts, and print JSON",
        `${commandFor("mark")} --json -- python3 game.py`,
      ],
    ],
    run: (flags: MarkFlags): Promise<void> =>
      flags.has("cases")
        ? writeCases(flags)
        : runMarking(flags, loadedOnce(loadZip)),
  };
}

export const command: Command<typeof MARK_FLAGS> = commandWith(
  importZipLibrary,
);

async function writeCases(flags: MarkFlags): Promise<void> {
  flags.forbidTogether("cases", [
    "json",
    "out",
    "sheet",
    "rubric",
    "build",
    "run",
    "single",
    "both",
  ]);
  if (flags.operands.length > 0) {
    throw new UsageError(
      `--cases only writes the test cases, so leave out ${
        quote(flags.operands[0])
      }`,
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
