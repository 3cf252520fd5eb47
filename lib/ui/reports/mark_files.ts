// The files that `mark --out` writes: feedback, and each failure's map and input.

import {
  fileNamesFor,
  type MarkedStudent,
  type OutputFiles,
  type Student,
  type StudentGrade,
  withoutExtension,
} from "../../marker/mod.ts";
import {
  encodeText,
  printable,
  type Shell,
  shellWord,
} from "../../text/mod.ts";
import { marksCsv } from "./mark_class.ts";
import { feedbackText } from "./mark_feedback.ts";
import { gradescopeJson } from "./mark_json.ts";

/** A failed check that a student can try again. */
interface SavedFailure {
  readonly folder: string;
  readonly map?: string;
  readonly input: string;
  /** The file that was marked, without its folders. */
  readonly file?: string;
  readonly java?: StudentGrade["javaProgram"];
}

const INTERPRETERS: Readonly<Record<string, string>> = {
  py: "python3",
  js: "node",
  cjs: "node",
  mjs: "node",
  ts: "deno run --allow-read --allow-write",
};

/** The words that start a student's program, once it is built. */
function commandFor({ file, java }: SavedFailure, shell: Shell): string {
  if (!file) return "YOUR_PROGRAM";
  const word = (text: string): string => shellWord(printable(text), shell);
  if (java) {
    const files = java.files.map((path) => word(`./${path}`)).join(" ");
    return `javac -d . ${files} && java -cp . ${word(java.mainClass)}`;
  }
  const type = file.split(".").at(-1)!.toLowerCase();
  const here = shell === "sh" ? "./" : ".\\";
  if (!Object.hasOwn(INTERPRETERS, type)) {
    return shellWord(here + withoutExtension(file), shell);
  }
  const isWindowsPython = type === "py" && shell !== "sh";
  const interpreter = isWindowsPython ? "python" : INTERPRETERS[type];
  return `${interpreter} ${shellWord(here + file, shell)}`;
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
        file: part.markedFile && printable(part.markedFile).split("/").at(-1),
        java: part.javaProgram,
      };
    })
  );
}

/** The name of a failure's folder has only letters, digits, "_" and "-". */
function runAgainLine(failure: SavedFailure, shell: Shell): string {
  const { folder, map } = failure;
  const path = (name: string): string =>
    `${folder}/${name}`.replaceAll("/", shell === "sh" ? "/" : "\\");
  const copy = `${shell === "sh" ? "cp" : "copy /y"} ${path("map.txt")} . && `;
  return `  ${map ? copy : ""}${commandFor(failure, shell)} < ${
    path("input.txt")
  }`;
}

function runAgainText(failures: readonly SavedFailure[]): string {
  if (failures.length === 0) return "";
  return [
    "",
    "You can see each failure on your own computer. Build your program, and put",
    'the folder "failures" beside it. Then run one of these lines in the folder',
    "of your program. A line that starts with cp or copy replaces your map.txt.",
    "",
    ...failures.map((failure) => runAgainLine(failure, "sh")),
    "",
    "In the Windows Command Prompt, write it like this:",
    "",
    runAgainLine(failures[0], "cmd"),
    "",
    "A program with fflush(stdin), getch or several Scanners cannot take its input",
    'from a file. Then leave out the "<" part, and type the lines yourself.',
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
