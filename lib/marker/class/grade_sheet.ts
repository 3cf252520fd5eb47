import { InputError } from "../../board/mod.ts";
import { rounded, type StudentGrade } from "../rubric.ts";
import type { CourseSystem, SheetColumns } from "./course_system.ts";
import { type Csv, makeCsv, parseCsv } from "./csv.ts";
import { COURSE_SYSTEMS } from "./downloads.ts";

/** A downloaded sheet, and where its columns are. */
export interface GradeSheet extends Csv, SheetColumns {
  readonly system: CourseSystem;
}

/** `column` is the heading of the grades, for a sheet that leaves a choice. */
export function parseGradeSheet(text: string, column?: string): GradeSheet {
  if (/[\ufffd\0]/.test(text)) {
    throw new InputError("this is not CSV in UTF-8", 'Save it as "CSV UTF-8".');
  }
  const csv = parseCsv(text);
  // A Canvas header can pass Moodle's loose test too, so we search from the
  // end.
  const systems = csv.rows.map((row, index) =>
    COURSE_SYSTEMS.findLast(({ isHeader }) =>
      isHeader(row, csv.rows[index + 1])
    )
  );
  const top = systems.findIndex(Boolean);
  if (top < 0) {
    throw new InputError(
      "this is neither Moodle's grading worksheet nor Canvas's gradebook",
      'The first has a column "Identifier"; the second "Student" and "ID".',
    );
  }
  const rows = csv.rows.slice(top);
  const system = systems[top]!;
  return { ...csv, rows, system, ...system.findColumns(rows, column) };
}

/**
 * A copy of a sheet with the grades in it, and the students who have no row.
 */
export interface FilledSheet {
  readonly text: string;
  readonly filled: number;
  readonly unlisted: readonly StudentGrade[];
}

/**
 * The row of a grade that is in doubt stays as it was, for a person to fill in.
 */
export function fillGradeSheet(
  sheet: GradeSheet,
  grades: readonly StudentGrade[],
  commentOn: (grade: StudentGrade) => string,
): FilledSheet {
  const { idColumn, gradeColumn, commentColumn, system } = sheet;
  const outOf = Number(sheet.outOf?.replace(",", "."));
  const hasComma = sheet.outOf?.includes(",") ?? sheet.delimiter === ";";
  const unlisted = new Set(grades);
  let filled = 0;
  const rows = sheet.rows.map((old, index) => {
    const row = Array.from(
      { length: Math.max(old.length, sheet.rows[0].length) },
      (_, column) => old[column] ?? "",
    );
    const id = /^\D*(\d+)(?:\.0+)?\s*$/.exec(row[idColumn])?.[1];
    const grade = index > 0 && id && grades.find((grade) => grade.id === id);
    if (!grade) return row;
    unlisted.delete(grade);
    if (grade.doubt) return row;
    const scaled = outOf && grade.max
      ? grade.score * outOf / grade.max
      : grade.score;
    const points = !system.allowsExtraCredit && outOf
      ? Math.min(scaled, outOf)
      : scaled;
    row[gradeColumn] = `${rounded(points)}`.replace(".", hasComma ? "," : ".");
    if (commentColumn !== undefined) row[commentColumn] ||= commentOn(grade);
    filled++;
    return row;
  });
  return { text: makeCsv({ ...sheet, rows }), filled, unlisted: [...unlisted] };
}
