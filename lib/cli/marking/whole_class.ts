import { InputError } from "../../board/mod.ts";
import {
  gradeOf,
  parseGradeSheet,
  type Rubric,
  sortDownload,
  type Submission,
} from "../../marker/mod.ts";
import {
  every,
  isSamePlace,
  listFolder,
  processorCount,
  readInput,
  stdout,
} from "../../platform/mod.ts";
import { at, decodeText, listOf, plural, quote } from "../../text/mod.ts";
import { classTable, gradeJson } from "../../ui/reports/mod.ts";
import { tell } from "../command.ts";
import { type Flags, switchFlag, textFlag, UsageError } from "../flags.ts";
import { ProgressBar } from "../progress.ts";
import { writeClass, writeSheet } from "./outputs.ts";
import { markSubmission, type Terms } from "./submissions.ts";

export const DEFAULT_OUT = "marks";
const REDRAW_MS = 200;

/** The flags that say where the marks go. */
export const CLASS_FLAGS = {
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
};

/** What a file holds, where a flag has named one. */
export async function parsed<T>(
  path: string | undefined,
  parse: (text: string) => T,
): Promise<T | undefined> {
  if (path === undefined) return undefined;
  const text = decodeText(await readInput(path));
  return at(path, () => parse(text));
}

export async function markClass(
  folder: string,
  flags: Flags<typeof CLASS_FLAGS>,
  terms: Terms,
  rubric: Rubric,
): Promise<void> {
  const sheetPath = flags.get("sheet");
  const sheet = await parsed(
    sheetPath,
    (text) => parseGradeSheet(text, flags.get("column")),
  );
  const out = flags.get("out") ?? DEFAULT_OUT;
  const filledPath = `${out}/upload.csv`;
  if (sheetPath && isSamePlace(sheetPath, filledPath)) {
    throw new UsageError(
      `${filledPath} would be overwritten`,
      "Choose another folder with --out.",
    );
  }
  const submissions = submissionsIn(folder, out);
  const bar = new ProgressBar(submissions.length);
  let done = 0;
  // On a timer, so that it is there while the first students take their time.
  const stopRedrawing = every(
    REDRAW_MS,
    () => bar.show(done, `${done} of ${submissions.length}`),
  );
  // Much of the time goes in waiting, for a start or for a hang.
  const grades = await inParallel(
    submissions,
    2 * processorCount(),
    async (student) => {
      const verdict = await markSubmission(folder, student, terms);
      done++;
      return gradeOf(student, verdict, rubric);
    },
  ).finally(() => {
    stopRedrawing();
    bar.clear();
  });
  const isKept = !flags.has("json") || flags.has("out") || sheet;
  try {
    stdout.write(
      flags.has("json") ? grades.map(gradeJson).join("") : classTable(grades),
    );
  } finally {
    // A closed pipe must not cost the files.
    if (isKept) writeClass(out, grades);
    if (sheet) await writeSheet(filledPath, sheet, grades);
  }
}

function submissionsIn(folder: string, out: string): Submission[] {
  const { submissions, skipped } = sortDownload(
    listFolder(folder, true).filter(({ name }) =>
      !isSamePlace(`${folder}/${name}`, out)
    ),
  );
  if (submissions.length === 0) {
    throw new InputError(
      `${folder}: no submission is in this folder`,
      "Unpack the download first: each student is a source file or a folder.",
    );
  }
  if (skipped.length > 0) {
    const names = listOf(skipped.slice(0, 3).map(quote), "and");
    tell(
      `Passed over ${
        plural(skipped.length, "file")
      } with no program, such as ${names}`,
    );
  }
  return submissions;
}

/** Maps over items, `width` of them at a time. */
async function inParallel<Item, Result>(
  items: readonly Item[],
  width: number,
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const queue = items.entries();
  await Promise.all(Array.from({ length: width }, async () => {
    for (const [index, item] of queue) results[index] = await work(item);
  }));
  return results;
}
