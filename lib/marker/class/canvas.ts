import {
  columnOf,
  type CourseSystem,
  maximum,
  noColumn,
  same,
  type SheetColumns,
} from "./course_system.ts";

/** Canvas ends an assignment's heading with its id. */
const ASSIGNMENT_ID = /\s*\(\d+\)\s*$/;

export const CANVAS: CourseSystem = {
  name: "Canvas",
  // The first form is for anonymous marking. In both, a file that was handed in
  // again has a number after its name, which is dropped.
  fileNames: [
    /^(?:LATE_)?(?<name>anon_[^_]+)_(?:LATE_)?\d+_(?<file>.+?)(?:-\d+)?(?<type>\.\w+)?$/s,
    /^(?<name>[^_]*)_(?:LATE_|late_)?(?<id>\d+)_\d+_(?<file>.+?)(?:-\d+)?(?<type>\.\w+)?$/s,
  ],
  isHeader: (row) =>
    columnOf(row, "Student") !== undefined && columnOf(row, "ID") !== undefined,
  findColumns,
  allowsExtraCredit: true,
};

function findColumns(rows: string[][], column?: string): SheetColumns {
  const [header] = rows;
  const own = header.filter((heading) =>
    heading.trim() &&
    !/^\s*(student|id|sis .*|section|integration id|root account)\s*$/i.test(
      heading,
    )
  );
  const numbered = own.filter((heading) => ASSIGNMENT_ID.test(heading));
  const assignments = numbered.length > 0 ? numbered : own;
  const chosen = column === undefined
    ? assignments
    : own.filter((heading) =>
      same(heading, column) || same(heading.replace(ASSIGNMENT_ID, ""), column)
    );
  // Canvas creates an assignment for a heading that it does not know, so a
  // mistyped heading is refused.
  if (own.length > 0 && chosen.length !== 1) {
    throw noColumn(chosen.length === 0 ? column : undefined, assignments);
  }
  if (own.length === 0) header.push(column ?? "Minesweeper");
  const gradeColumn = header.indexOf(chosen[0] ?? header.at(-1));
  const outOf = rows.find((row) =>
    columnOf(row, "Points Possible") !== undefined
  )
    ?.[gradeColumn];
  return {
    idColumn: columnOf(header, "ID")!,
    gradeColumn,
    outOf: maximum(outOf),
  };
}
