import { InputError } from "../../board/mod.ts";
import {
  type Download,
  type FilledSheet,
  fillGradeSheet,
  type GradeSheet,
  markAll,
  type MarkedStudent,
  type MarkingPlan,
  type OutputFiles,
  OutputFolder,
  type ZipLoader,
} from "../../marker/mod.ts";
import * as platform from "../../platform/mod.ts";
import {
  checkTheseLines,
  classFiles,
  classTable,
  commentOn,
  feedbackZipEntries,
  gradeJson,
  uploadLine,
} from "../../ui/reports/mod.ts";
import { tell } from "../command.ts";
import { UsageError } from "../flags.ts";
import { ProgressBar } from "../progress.ts";
import { replaceOutput } from "./files.ts";

const UPLOAD = "upload.csv";
const FEEDBACK_ZIP = "feedback.zip";
const FILES = ["marks.csv", UPLOAD, FEEDBACK_ZIP];
const FOLDERS = ["feedback/", "failures/", "gradescope/"];
const REDRAW_MS = 200;

/** Where the marks of a class go. */
export interface ClassOutput {
  readonly isJson: boolean;
  /** If there is no folder, no file is written. */
  readonly folder?: OutputFolder;
  readonly sheet?: GradeSheet;
  readonly loadZip: ZipLoader;
}

/**
 * Gets the folder `out` ready, so that a problem with it shows before any
 * marking. `inputs` are the paths that the run reads.
 */
export function classFolder(
  out: string,
  inputs: readonly string[],
): OutputFolder {
  const places = [out, ...[...FILES, ...FOLDERS].map((n) => `${out}/${n}`)];
  const clash = inputs.find((input) =>
    places.some((place) => platform.isSamePlace(input, place))
  );
  if (clash) {
    throw new UsageError(
      `${clash} would be overwritten by the marks`,
      "Choose another folder with --out.",
    );
  }
  const folder = new OutputFolder(platform, out, ".class-files");
  folder.check([...FILES, ...FOLDERS]);
  return folder;
}

export async function markClass(
  plan: MarkingPlan,
  download: Download,
  output: ClassOutput,
): Promise<void> {
  const marked = await markWithProgress(plan, download);
  const grades = marked.map(({ grade }) => grade);
  const { isJson, sheet } = output;
  const filled = sheet && fillGradeSheet(sheet, marked, commentOn);
  try {
    platform.stdout.write(
      isJson ? grades.map(gradeJson).join("") : classTable(grades),
    );
  } finally {
    // The files are written even if the reader of our output has closed the
    // pipe.
    await writeClassFiles(output, marked, filled);
  }
  const lines = checkTheseLines(marked, download.skipped, filled);
  if (isJson) lines.forEach(tell);
  else if (lines.length > 0) platform.stdout.write(`\n${lines.join("\n")}\n`);
}

function markWithProgress(
  plan: MarkingPlan,
  download: Download,
): Promise<MarkedStudent[]> {
  const total = download.students.length;
  const bar = new ProgressBar(total);
  let done = 0;
  // A timer draws the bar, so that it shows before the first student is done.
  const stopRedrawing = platform.every(
    REDRAW_MS,
    () => bar.show(done, `${done} of ${total}`),
  );
  return markAll(platform, plan, download, () => done++).finally(() => {
    stopRedrawing();
    bar.clear();
  });
}

async function writeClassFiles(
  { folder, sheet, loadZip }: ClassOutput,
  marked: readonly MarkedStudent[],
  filled?: FilledSheet,
): Promise<void> {
  if (!folder) return;
  const upload = `${folder.path}/${UPLOAD}`;
  const copy = filled && folder.keepDifferent(UPLOAD, filled.text);
  if (copy) tell(`The last ${upload} was different; it is kept as ${copy}`);
  const zip = await feedbackZip(loadZip, marked, filled);
  await replaceOutput(folder, {
    ...filled && { [UPLOAD]: filled.text },
    ...classFiles(marked),
    ...zip,
  });
  tell(`Wrote marks.csv and each student's feedback in ${folder.path}`);
  if (sheet && filled) tell(uploadLine(upload, sheet, filled));
  if (zip) tell(`Wrote ${folder.path}/${FEEDBACK_ZIP} for Moodle`);
}

/** The marks matter more than this zip, so a missing library is only reported. */
async function feedbackZip(
  loadZip: ZipLoader,
  marked: readonly MarkedStudent[],
  filled?: FilledSheet,
): Promise<OutputFiles | undefined> {
  const entries = feedbackZipEntries(marked, filled?.unmatched ?? []);
  if (Object.keys(entries).length === 0) return undefined;
  try {
    return { [FEEDBACK_ZIP]: (await loadZip()).zipSync(entries) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    tell(`There is no ${FEEDBACK_ZIP}, because ${error.message}.`);
  }
}
