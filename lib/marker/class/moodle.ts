import {
  columnOf,
  type CourseSystem,
  isNumber,
  maximum,
  noColumn,
  type SheetColumns,
} from "./course_system.ts";

/** This matches "Participant 12" in any site's language. */
const PARTICIPANT = /^\s*\p{L}\D*\d+\s*$/u;

export const MOODLE: CourseSystem = {
  name: "Moodle",
  fileNames: [
    /^(?<name>.+?)_(?<id>\d+)_assignsubmission_[a-z]+(?:_(?<file>.*))?$/s,
  ],
  isHeader: (row, nextRow) =>
    columnOf(row, "Identifier") !== undefined ||
    row.length > 2 && nextRow?.length === row.length &&
      PARTICIPANT.test(nextRow[0]),
  findColumns,
  allowsExtraCredit: false,
};

function findColumns(
  [header, ...rows]: string[][],
  column = "Grade",
): SheetColumns {
  const gradeColumn = columnOf(header, column);
  if (gradeColumn === undefined) throw noColumn(column, header);
  const idColumn = columnOf(header, "Identifier") ?? 0;
  const first = rows.find((row) => /\d/.test(row[idColumn] ?? "")) ?? [];
  const named = columnOf(header, "Maximum Grade");
  // In any language, the maximum stands just after the grade.
  const beside = isNumber(first[gradeColumn + 1])
    ? first[gradeColumn + 1]
    : undefined;
  return {
    idColumn,
    gradeColumn,
    commentColumn: columnOf(header, "Feedback comments"),
    outOf: named === undefined ? beside : maximum(first[named]),
  };
}
