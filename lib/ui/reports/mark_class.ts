import {
  fileNamesFor,
  type FilledSheet,
  type GradeSheet,
  makeCsv,
  rounded,
  type StudentGrade,
} from "../../marker/mod.ts";
import { listOf, plural, printable, quote } from "../../text/mod.ts";
import { feedbackText, summaryOf } from "./mark_feedback.ts";
import { gradescopeJson } from "./mark_json.ts";

const MAX_NAME = 28;

/**
 * Shortens the names to fit the table. Where two would then be the same, each
 * gets its student's number.
 */
function distinctNames(grades: readonly StudentGrade[]): string[] {
  const cut = grades.map(({ name }) =>
    name.length > MAX_NAME ? `${name.slice(0, MAX_NAME - 3)}...` : name
  );
  return grades.map(({ name, id }, index) => {
    const isAlone = cut.indexOf(cut[index]) === cut.lastIndexOf(cut[index]);
    return printable(
      isAlone ? cut[index] : id ? `${cut[index]} (${id})` : name,
    );
  });
}

/** On a terminal an accent takes no column, and an East Asian letter two. */
const columnsOf = (text: string): number =>
  text.normalize().replace(/\p{Mn}/gu, "")
    .replace(/[\p{sc=Han}\p{sc=Hangul}\u3000-\u30ff]/gu, "  ").length;

/** A table of the class's marks, and a summary. */
export function classTable(grades: readonly StudentGrade[]): string {
  const isGame = grades[0].kind === "game";
  const names = distinctNames(grades);
  const rows = grades.map(({ score, doubt, reveal, win, checks }, index) => [
    names[index],
    doubt ? "?" : `${score}`,
    ...isGame ? [reveal ?? "-", win ?? "-"] : [],
    doubt
      ? "needs a person"
      : checks.filter(({ passed }) => passed === false).map(({ id }) => id)
        .join(", "),
  ]);
  rows.unshift([
    "Name",
    `Of ${grades[0].max}`,
    ...isGame ? ["Reveal", "Win"] : [],
    "Failed",
  ]);
  const widths = rows[0].map((_, column) =>
    Math.max(...rows.map((row) => columnsOf(row[column])))
  );
  const lines = rows.map((row) =>
    row.map((cell, column) => {
      const gap = " ".repeat(widths[column] - columnsOf(cell));
      return column === 1 ? gap + cell : cell + gap;
    }).join("  ").trimEnd()
  );
  const scores = grades.filter(({ doubt }) => !doubt).map(({ score }) => score);
  const doubts = grades.length - scores.length;
  const mean = rounded(scores.reduce((a, b) => a + b, 0) / scores.length);
  const summary = [
    `${scores.length} marked${scores.length > 0 ? `, mean ${mean}` : ""}`,
    ...doubts > 0 ? [`${plural(doubts, "needs", "need")} a person`] : [],
  ];
  const reasons = grades.flatMap(({ doubt }, index) =>
    doubt ? printable(`  ${names[index]}: ${doubt}`) : []
  );
  return [
    ...lines,
    "",
    summary.join("; ") + (doubts > 0 ? ":" : "."),
    ...reasons,
    "",
  ].join("\n");
}

/**
 * The text of `marks.csv`, with a row for each student and a column for each
 * check. A mark that is in doubt is left empty.
 */
function marksCsv(grades: readonly StudentGrade[]): string {
  const header = [
    "name",
    "id",
    "score",
    "max",
    "needs a person",
    "reveal rule",
    "win rule",
  ];
  const rows = grades.map((grade) =>
    [
      grade.name,
      grade.id,
      grade.doubt ? "" : grade.score,
      grade.max,
      grade.doubt,
      grade.reveal,
      grade.win,
      ...grade.checks.map(({ passed, score }) =>
        passed === null && grade.doubt ? "" : score
      ),
      rounded(grade.bonuses.reduce((sum, { score }) => sum + score, 0)),
      grade.doubt ? "" : summaryOf(grade),
    ].map((cell) => printable(`${cell ?? ""}`))
  );
  const checks = grades[0].checks.map(({ id }) => id);
  return makeCsv({
    rows: [[...header, ...checks, "bonus", "comment"], ...rows],
    delimiter: ",",
  });
}

/** The files that `--out` gets for a class: their texts by their paths. */
export function classFiles(
  grades: readonly StudentGrade[],
): Record<string, string> {
  const files: Record<string, string> = { "marks.csv": marksCsv(grades) };
  for (const [index, name] of fileNamesFor(grades).entries()) {
    files[`feedback/${name}.txt`] = feedbackText(grades[index]);
    files[`gradescope/${name}/results.json`] = gradescopeJson(grades[index]);
  }
  return files;
}

export function skippedFilesText(names: readonly string[]): string {
  const count = plural(names.length, "file");
  const examples = listOf(names.slice(0, 3).map(quote), "and");
  return `Passed over ${count} with no program, such as ${examples}`;
}

/** What the teacher is told about the filled sheet at `path`. */
export function uploadLines(
  path: string,
  { system, outOf }: GradeSheet,
  { filled, unlisted }: FilledSheet,
): string[] {
  const scale = outOf
    ? `, out of ${outOf}`
    : ", not scaled: it gives no maximum";
  const names = unlisted.map(({ name }) => name);
  return [
    `Wrote ${path} for ${system.name}: ${plural(filled, "grade")}${scale}`,
    ...names.length > 0
      ? [`The sheet has no row with the number of ${listOf(names, "and")}.`]
      : [],
  ];
}
