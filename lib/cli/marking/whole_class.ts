import {
  fillGradeSheet,
  type GradeSheet,
  keepEditedSheet,
  markAll,
  type Marker,
  parseGradeSheet,
  readDownload,
  type StudentGrade,
} from "../../marker/mod.ts";
import * as platform from "../../platform/mod.ts";
import {
  classFiles,
  classTable,
  gradeJson,
  skippedFilesText,
  summaryOf,
  uploadLines,
} from "../../ui/reports/mod.ts";
import { tell } from "../command.ts";
import { type Flags, switchFlag, textFlag, UsageError } from "../flags.ts";
import { ProgressBar } from "../progress.ts";
import { parseFile, writeTexts } from "./files.ts";

const DEFAULT_OUT = "marks";
const UPLOAD = "upload.csv";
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

export async function markClass(
  marker: Marker,
  folder: string,
  flags: Flags<typeof CLASS_FLAGS>,
): Promise<void> {
  const sheetPath = flags.get("sheet");
  const sheet = await parseFile(
    sheetPath,
    (text) => parseGradeSheet(text, flags.get("column")),
  );
  const out = flags.get("out") ?? DEFAULT_OUT;
  if (sheetPath && platform.isSamePlace(sheetPath, `${out}/${UPLOAD}`)) {
    throw new UsageError(
      `${out}/${UPLOAD} would be overwritten`,
      "Choose another folder with --out.",
    );
  }
  const { submissions, skipped } = readDownload(platform, folder, out);
  if (skipped.length > 0) tell(skippedFilesText(skipped));

  const bar = new ProgressBar(submissions.length);
  let done = 0;
  // A timer draws the bar, so that it shows before the first student is done.
  const stopRedrawing = platform.every(
    REDRAW_MS,
    () => bar.show(done, `${done} of ${submissions.length}`),
  );
  const grades = await markAll(
    platform,
    submissions,
    (submission) =>
      marker.markSubmission(folder, submission).finally(() => done++),
  ).finally(() => {
    stopRedrawing();
    bar.clear();
  });

  try {
    platform.stdout.write(
      flags.has("json") ? grades.map(gradeJson).join("") : classTable(grades),
    );
  } finally {
    // The files are written even if the reader of our output has closed the
    // pipe.
    if (!flags.has("json") || flags.has("out") || sheet) {
      writeTexts(out, classFiles(grades));
      tell(`Wrote marks.csv, feedback/ and gradescope/ in ${out}`);
    }
    if (sheet) await writeUpload(out, sheet, grades);
  }
}

async function writeUpload(
  out: string,
  sheet: GradeSheet,
  grades: readonly StudentGrade[],
): Promise<void> {
  const path = `${out}/${UPLOAD}`;
  const filled = fillGradeSheet(sheet, grades, summaryOf);
  const copy = await keepEditedSheet(platform, path, filled.text);
  if (copy) tell(`The last ${path} was different; it is kept as ${copy}`);
  writeTexts(out, { [UPLOAD]: filled.text });
  for (const line of uploadLines(path, sheet, filled)) tell(line);
}
