import {
  type FilledSheet,
  type GradeSheet,
  makeCsv,
  type MarkedStudent,
  rounded,
  type StudentGrade,
} from "../../marker/mod.ts";
import { listOf, plural, printable, quote } from "../../text/mod.ts";
import { wrap } from "../wrap.ts";
import { leftOutFiles, scoreText, summaryOf } from "./mark_feedback.ts";

const MAX_NAME = 28;
const WIDTH = 76;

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

const idsWith = ({ checks }: StudentGrade, passed: false | null): string[] =>
  checks.filter((check) => check.passed === passed).map(({ id }) => id);

/** The checks that have their points, although a fault stopped some tests. */
const partlyTested = ({ checks, doubt }: StudentGrade): string[] =>
  doubt
    ? []
    : checks.filter((check) => check.isPartlyTested).map(({ id }) => id);

function failedText(grade: StudentGrade): string {
  if (grade.doubt) return "needs a person";
  const unseen = idsWith(grade, null).join(", ");
  return [idsWith(grade, false).join(", "), unseen && `not tested: ${unseen}`]
    .filter(Boolean).join("; ");
}

/** A table of the class's marks, and their mean. */
export function classTable(grades: readonly StudentGrade[]): string {
  const hasGame = grades[0].kind !== "generator";
  const names = distinctNames(grades);
  const rows = grades.map((grade, index) => {
    const { base, bonus, doubt, reveal, win } = grade;
    const extra = bonus > 0 && !doubt ? `+${bonus}` : "";
    return [
      names[index],
      doubt ? "?" : `${base}`,
      ...hasGame ? [extra, reveal ?? "-", win ?? "-"] : [],
      failedText(grade),
    ];
  });
  rows.unshift([
    "Name",
    `Of ${grades[0].max}`,
    ...hasGame ? ["Bonus", "Reveal", "Win"] : [],
    "Failed",
  ]);
  const widths = rows[0].map((_, column) =>
    Math.max(...rows.map((row) => columnsOf(row[column])))
  );
  const lines = rows.map((row) =>
    row.map((cell, column) => {
      const gap = " ".repeat(widths[column] - columnsOf(cell));
      const isNumber = column === 1 || hasGame && column === 2;
      return isNumber ? gap + cell : cell + gap;
    }).join("  ").trimEnd()
  );
  return [...lines, "", meanText(grades), ""].join("\n");
}

function meanText(grades: readonly StudentGrade[]): string {
  const sure = grades.filter(({ doubt }) => !doubt);
  const doubts = grades.length - sure.length;
  const mean = rounded(
    sure.reduce((sum, { base }) => sum + base, 0) / sure.length,
  );
  return [
    `${sure.length} marked`,
    sure.length > 0 ? `, mean ${mean}` : "",
    sure.some(({ bonus }) => bonus > 0) ? " before bonuses" : "",
    doubts > 0 ? `; ${plural(doubts, "needs", "need")} a person.` : ".",
  ].join("");
}

/** What a teacher should know about one grade, in whole sentences. */
function notesOn({ student, grade }: MarkedStudent): string[] {
  const unseen = idsWith(grade, null);
  const excused = grade.checks.filter((check) => check.isExcused)
    .map(({ id }) => id);
  return [
    ...grade.doubt
      ? [`It needs a person, because ${grade.doubt}.`]
      : unseen.length > 0
      ? [
        `There are no points for ${
          listOf(unseen, "and")
        }, because a fault stopped the tests.`,
      ]
      : [],
    ...excused.length > 0 && !grade.doubt
      ? [
        `A test of ${
          listOf(excused, "and")
        } went wrong too, but it costs no points, because another fault may be the cause.`,
      ]
      : [],
    ...leftOutFiles(grade),
    ...student.notes,
  ];
}

/** The lines of the "check these" list. There are none if it is empty. */
export function checkTheseLines(
  marked: readonly MarkedStudent[],
  skipped: readonly string[],
  filled?: FilledSheet,
): string[] {
  const names = distinctNames(marked.map(({ grade }) => grade));
  const items = marked.flatMap((one, index) => {
    const notes = [...notesOn(one), ...filled?.notes[index] ?? []];
    return notes.length > 0 ? `${names[index]}: ${notes.join(" ")}` : [];
  });
  // Most faults stop some tests, so a line for each student would fill the list.
  const partly = marked.filter(({ grade }) => partlyTested(grade).length > 0);
  if (partly.length > 0) {
    items.push(
      `For ${
        plural(partly.length, "student")
      }, a fault stopped some tests of checks that still have their points. The column "partly tested" in marks.csv names those checks.`,
    );
  }
  if (filled?.absent.length) {
    items.push(`Handed in nothing: ${filled.absent.join("; ")}.`);
  }
  if (skipped.length > 0) {
    const more = skipped.length > 3 ? [`${skipped.length - 3} more`] : [];
    const files = listOf([...skipped.slice(0, 3).map(quote), ...more], "and");
    items.push(
      `Not marked, because no student or program was found: ${files}.`,
    );
  }
  return items.length === 0 ? [] : [
    "Check these:",
    ...items.flatMap((item) =>
      wrap(printable(item), WIDTH, "keep").map((line, index) =>
        index === 0 ? `  ${line}` : `    ${line}`
      )
    ),
  ];
}

/** The comment in a grade sheet, where one number would hide what was lost. */
export const commentOn = (grade: StudentGrade): string =>
  `${scoreText(grade)}. ${summaryOf(grade)}`;

/**
 * The text of `marks.csv`, with a row for each student and a column for each
 * check. A mark that is in doubt is left empty.
 */
export function marksCsv(marked: readonly MarkedStudent[]): string {
  const header = [
    ...["name", "id", "score", "max", "needs a person"],
    ...["reveal rule", "win rule"],
    ...marked[0].grade.checks.map(({ id }) => id),
    ...["bonus", "comment", "base", "marked file", "notes", "partly tested"],
  ];
  const rows = marked.map(({ student, grade }) =>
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
      grade.bonus,
      grade.doubt ? "" : summaryOf(grade),
      grade.doubt ? "" : grade.base,
      grade.markedFile,
      student.notes.join(" "),
      partlyTested(grade).join(" "),
    ].map((cell) => printable(`${cell ?? ""}`))
  );
  return makeCsv({ rows: [header, ...rows], delimiter: "," });
}

/** What the teacher is told about the filled sheet at `path`. */
export function uploadLine(
  path: string,
  { system, outOf }: GradeSheet,
  { filled }: FilledSheet,
): string {
  const scale = outOf
    ? `, out of ${outOf.points}`
    : ", not scaled, because the sheet gives no maximum";
  return `Wrote ${path} for ${system.name}: ${plural(filled, "grade")}${scale}`;
}
