import { InputError } from "../../board/mod.ts";
import { rounded, type StudentGrade } from "../rubric.ts";
import { CANVAS } from "./canvas.ts";
import type { SheetRow } from "./course_system.ts";
import { asText, makeCsv, parseCsv } from "./csv.ts";
import type { Student } from "./downloads.ts";
import { type GradeSheet, matchRows } from "./matching.ts";
import { MOODLE } from "./moodle.ts";

/** A Canvas header can pass Moodle's loose test too, so Canvas is tried first. */
const SHEET_SYSTEMS = [CANVAS, MOODLE];

/** `column` is the heading of the grades, for a sheet that leaves a choice. */
export function parseGradeSheet(text: string, column?: string): GradeSheet {
  if (/[\ufffd\0]/.test(text)) {
    throw new InputError(
      "this file is not CSV in UTF-8",
      'Save it as "CSV UTF-8".',
    );
  }
  const csv = parseCsv(text);
  const systems = csv.rows.map((row, index) =>
    SHEET_SYSTEMS.find(({ isHeader }) => isHeader(row, csv.rows[index + 1]))
  );
  const top = systems.findIndex(Boolean);
  if (top < 0) {
    throw new InputError(
      "this is neither Moodle's grading worksheet nor Canvas's gradebook",
      'The Moodle sheet has a column "Identifier". The Canvas sheet has the columns "Student" and "ID".',
    );
  }
  const header = csv.rows[top];
  const rows = csv.rows.slice(top).map((row) => {
    if (!/\S/.test(row.slice(header.length).join(""))) {
      return header.map((_, index) => row[index] ?? "");
    }
    // Its cells have moved, so a grade would go into the wrong column.
    throw new InputError(
      `the row of "${row[0]}" has more cells than the header`,
      "Download the sheet again.",
    );
  });
  const system = systems[top]!;
  const content = system.readSheet({ ...csv, rows }, column);
  if (content.rows.length > 0) return { ...content, system };
  throw new InputError("no student is on this sheet", "Download it again.");
}

export interface MarkedStudent {
  readonly student: Student;
  readonly grade: StudentGrade;
}

/** A sheet to upload, and what the teacher must know about it. */
export interface FilledSheet {
  readonly text: string;
  /** How many rows got a grade. */
  readonly filled: number;
  /** Sentences about each piece of work, in the order of the students. */
  readonly notes: readonly (readonly string[])[];
  /** The students whose row is not certain. Nothing of theirs is uploaded. */
  readonly unmatched: readonly Student[];
  /** The names on the sheet for which the download has no work. */
  readonly absent: readonly string[];
}

/** Only a sure grade goes into the sheet, and only into a row that is certain. */
export function fillGradeSheet(
  sheet: GradeSheet,
  marked: readonly MarkedStudent[],
  commentOn: (grade: StudentGrade) => string,
): FilledSheet {
  const { gradeColumn, commentColumn, system } = sheet;
  const students = marked.map(({ student }) => student);
  const matches = matchRows(sheet, students);
  const graded = new Map<SheetRow, StudentGrade>();
  const notes = matches.map(({ rows, uncertainBecause }, index) => {
    if (uncertainBecause) return [leftOut(uncertainBecause)];
    const { grade } = marked[index];
    const sentences = rows.flatMap((row) => {
      if (row.closedBecause) {
        return [leftOut(`${labelOf(row)} ${row.closedBecause}`)];
      }
      if (!grade.doubt) graded.set(row, grade);
      return [row.note ?? [], gradeNotes(sheet, row, grade)].flat();
    });
    return [...new Set(sentences)];
  });
  const matched = new Set(matches.flatMap(({ rows }) => rows));
  const certain = new Set(
    matches.flatMap((match) => match.uncertainBecause ? [] : match.rows),
  );
  const rows = sheet.rows.filter((row) =>
    graded.has(row) ||
    system.skipsUnchangedRows && (certain.has(row) || !matched.has(row))
  ).map((row) => {
    const grade = graded.get(row);
    return row.cells.map((cell, column) => {
      if (column === gradeColumn && grade) return gradeText(sheet, grade);
      if (column !== commentColumn) return asText(cell);
      // Moodle would save any change to a teacher's comment, even a ' in front.
      return grade && cell.trim() === "" ? asText(commentOn(grade)) : cell;
    });
  });
  return {
    text: makeCsv({ ...sheet, rows: [...sheet.top, ...rows] }, (cell) => cell),
    filled: graded.size,
    notes,
    unmatched: students.filter((_, index) => matches[index].uncertainBecause),
    absent: sheet.rows.filter((row) => !matched.has(row) && !row.closedBecause)
      .map(labelOf),
  };
}

const leftOut = (reason: string): string =>
  `The grade is not in the upload, because ${reason}.`;

const labelOf = ({ names, id }: SheetRow): string =>
  names[0]?.trim() || `number ${id}`;

function pointsOn({ outOf, system }: GradeSheet, grade: StudentGrade): number {
  if (!outOf) return grade.score;
  const scaled = grade.max ? grade.score * outOf.points / grade.max : 0;
  const most = system.allowsExtraCredit ? Infinity : outOf.points;
  return Math.min(rounded(scaled), most);
}

function gradeText(sheet: GradeSheet, grade: StudentGrade): string {
  const mark = sheet.outOf?.decimalMark ??
    (sheet.delimiter === ";" ? "," : ".");
  return `${pointsOn(sheet, grade)}`.replace(".", mark);
}

/** What the number in the upload does not show by itself. */
function gradeNotes(
  sheet: GradeSheet,
  row: SheetRow,
  grade: StudentGrade,
): string[] {
  if (grade.doubt) return [];
  const old = row.cells[sheet.gradeColumn].trim();
  const isReplaced = old !== "" &&
    Number(old.replace(",", ".")) !== pointsOn(sheet, grade);
  return [
    ...isReplaced
      ? [
        `The upload replaces the grade ${old} with ${gradeText(sheet, grade)}.`,
      ]
      : [],
    ...grade.base < grade.max && grade.score >= grade.max
      ? ["The upload shows full marks only because of the bonus."]
      : [],
  ];
}
