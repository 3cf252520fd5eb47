// The files that `mark --out` writes: feedback, and each failure's map and input.

import {
  fileNamesFor,
  type MarkedStudent,
  type OutputFiles,
  type Student,
  type StudentGrade,
  withoutExtension,
} from "../../marker/mod.ts";
import { encodeText } from "../../text/mod.ts";
import { marksCsv } from "./mark_class.ts";
import { feedbackText } from "./mark_feedback.ts";
import { gradescopeJson } from "./mark_json.ts";

/** A failed check that a student can try again. */
interface SavedFailure {
  readonly folder: string;
  readonly map?: string;
  readonly input: string;
  /** The words that start the student's program. */
  readonly command: string;
}

const INTERPRETERS: Readonly<Record<string, string>> = {
  py: "python3",
  js: "node",
  cjs: "node",
  mjs: "node",
  ts: "deno run --allow-read --allow-write",
  java: "java",
};

/** A name that a shell could take for a command is never put into one. */
const IS_PLAIN = /^[\w.][\w./-]*$/;

function commandFor({ markedFile = "" }: StudentGrade): string {
  const file = markedFile.split("/").at(-1)!;
  if (!IS_PLAIN.test(file)) return "YOUR_PROGRAM";
  const type = file.split(".").at(-1)!.toLowerCase();
  return Object.hasOwn(INTERPRETERS, type)
    ? `${INTERPRETERS[type]} ${file}`
    : `./${withoutExtension(file)}`;
}

function failuresOf(grade: StudentGrade, folder: string): SavedFailure[] {
  return (grade.parts ?? [grade]).flatMap((part) =>
    part.checks.flatMap(({ id, passed, evidence }) => {
      // A program that does not build was never given any input.
      if (passed || !evidence?.input && !evidence?.map) return [];
      const name = part.kind === "game" ? id : `generator-${id}`;
      return {
        folder: `${folder}/${name}`,
        map: part.kind === "game" ? evidence.map : undefined,
        input: evidence.input + (evidence.closing ?? ""),
        command: commandFor(part),
      };
    })
  );
}

function runAgainText(failures: readonly SavedFailure[]): string {
  if (failures.length === 0) return "";
  const lines = failures.map(({ folder, map, command }) =>
    `  ${
      map ? `cp ${folder}/map.txt . && ` : ""
    }${command} < ${folder}/input.txt`
  );
  const onWindows = lines[0].replace(" cp ", " copy ").replaceAll("/", "\\")
    .replace("python3", "python");
  return [
    "",
    'To see a failure again, put the folder "failures" beside your program. Then',
    "run that failure's line there. It replaces your map.txt.",
    "",
    ...lines,
    "",
    "In the Windows Command Prompt, write it like this:",
    "",
    onWindows,
    "",
  ].join("\n");
}

/** The feedback at `path`, and the failures that it tells how to repeat. */
function feedbackFiles(
  grade: StudentGrade,
  path: string,
  failureFolder: string,
): Record<string, string> {
  const failures = failuresOf(grade, failureFolder);
  const files = { [path]: feedbackText(grade) + runAgainText(failures) };
  for (const { folder, map, input } of failures) {
    if (map) files[`${folder}/map.txt`] = map;
    files[`${folder}/input.txt`] = input;
  }
  return files;
}

/** The files for one program. */
export function studentFiles(grade: StudentGrade): OutputFiles {
  return {
    ...feedbackFiles(grade, "feedback.txt", "failures"),
    "results.json": gradescopeJson(grade),
  };
}

/** The files for a class, except those that are uploaded. */
export function classFiles(marked: readonly MarkedStudent[]): OutputFiles {
  const grades = marked.map(({ grade }) => grade);
  const files: Record<string, string> = { "marks.csv": marksCsv(marked) };
  for (const [index, name] of fileNamesFor(grades).entries()) {
    Object.assign(
      files,
      feedbackFiles(grades[index], `feedback/${name}.txt`, `failures/${name}`),
    );
    files[`gradescope/${name}/results.json`] = gradescopeJson(grades[index]);
  }
  return files;
}

/**
 * The entries of Moodle's feedback zip. A student gets none while the mark is
 * not final, or if it is not certain who the student is.
 */
export function feedbackZipEntries(
  marked: readonly MarkedStudent[],
  unmatched: readonly Student[],
): Record<string, Uint8Array> {
  return Object.fromEntries(marked.flatMap(({ student, grade }) => {
    const folder = student.feedbackFolder;
    if (!folder || grade.doubt || unmatched.includes(student)) return [];
    return Object.entries(feedbackFiles(grade, "feedback.txt", "failures"))
      .map(([path, text]) => [`${folder}/${path}`, encodeText(text)]);
  }));
}
