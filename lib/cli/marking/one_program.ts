import { InputError } from "../../board/mod.ts";
import {
  type DownloadReader,
  type MarkingPlan,
  markStudent,
  OutputFolder,
  type StudentGrade,
  withoutExtension,
} from "../../marker/mod.ts";
import * as platform from "../../platform/mod.ts";
import { shellWord } from "../../text/mod.ts";
import { feedbackText, gradeJson, studentFiles } from "../../ui/reports/mod.ts";
import { tell } from "../command.ts";
import { UsageError } from "../flags.ts";
import { replaceOutput } from "./files.ts";
import type { MarkFlags } from "./mark_flags.ts";
import type { NamedWork } from "./operands.ts";

/** Checks `--out`, runs `mark`, and then prints and writes the result. */
export async function reportOne(
  flags: MarkFlags,
  mark: () => Promise<StudentGrade>,
): Promise<void> {
  const out = flags.get("out");
  const folder = out && new OutputFolder(platform, out, ".feedback-files");
  if (folder) folder.check(["feedback.txt", "results.json", "failures/"]);
  const grade = await mark();
  try {
    platform.stdout.write(
      flags.has("json") ? gradeJson(grade) : feedbackText(grade),
    );
  } finally {
    if (folder) await replaceOutput(folder, studentFiles(grade));
  }
}

/** Marks the files of `work` as one student's. */
export async function markWork(
  plan: MarkingPlan,
  reader: DownloadReader,
  work: NamedWork,
  flags: MarkFlags,
): Promise<StudentGrade> {
  const { parent, entries } = work;
  const grade = await markStudent(
    platform,
    plan,
    reader.openEntries(parent, entries),
    {
      name: withoutExtension(entries[0].name),
      parts: entries.map((entry) => ({ entry, original: entry.name })),
    },
  );
  const mistake = await wrongKind(plan, work, grade);
  if (!mistake) return grade;
  // A script that asked for JSON or for files still gets them.
  if (!flags.has("json", "out")) throw mistake;
  tell(`Note: ${mistake.message}. ${mistake.advice}`);
  return grade;
}

/**
 * Explains the mistake if a generator was marked as a game, or the other way
 * round. The source alone could mislead us, so the marking must have failed too.
 */
async function wrongKind(
  { marker }: MarkingPlan,
  { paths, entries }: NamedWork,
  grade: StudentGrade,
): Promise<UsageError | undefined> {
  const [path] = paths, [entry] = entries;
  const hasWorked = grade.checks.some(({ id, passed }) =>
    passed && id !== "runs"
  );
  if (hasWorked || paths.length > 1 || entry.isFolder) return undefined;
  const kinds = await marker.kindsAt(path, entry);
  if (kinds.length !== 1 || kinds[0] === grade.kind) return undefined;
  const isGenerator = kinds[0] === "generator";
  const words = [
    platform.commandFor("mark"),
    ...isGenerator ? ["--generator"] : [],
    shellWord(path, platform.IS_WINDOWS ? "cmd" : "sh"),
  ];
  return new UsageError(
    isGenerator
      ? `${path} looks like a map generator, not a game`
      : `${path} looks like a game, not a map generator`,
    `To mark it, type: ${words.join(" ")}`,
  );
}

export async function markCommand(
  { marker }: MarkingPlan,
  words: readonly string[],
): Promise<StudentGrade> {
  const entry = words.length === 1 ? platform.describe(words[0]) : undefined;
  if (entry && !entry.isExecutable) {
    throw new InputError(
      `${
        words[0]
      }: this is not a source file, a zip or a program that can be run`,
      "If it is another kind of archive, unpack it and name the folder.",
    );
  }
  try {
    return await marker.markCommand(words);
  } catch (error) {
    // A single unknown word is more likely a mistyped folder than a command.
    const isMistyped = words.length === 1 && !entry &&
      error instanceof platform.CannotStart;
    throw isMistyped ? notFound(words[0]) : error;
  }
}

export function notFound(word: string): InputError {
  return new InputError(
    `${word}: no such folder, file or program`,
    "Check the name and folder.",
  );
}
