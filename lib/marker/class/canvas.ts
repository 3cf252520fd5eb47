import {
  columnOf,
  type DownloadName,
  idIn,
  noColumn,
  same,
  type SheetContent,
  type SheetSystem,
} from "./course_system.ts";
import type { Csv } from "./csv.ts";
import { readMaximum } from "./maximum.ts";

/** Canvas ends an assignment's heading with its id. */
const ASSIGNMENT_ID = /\s*\(\d+\)\s*$/;
const STUDENT_HEADING =
  /^\s*(student|lastname|firstname|id|sis\s.*id|section|integration\sid|root\saccount)\s*$/i;
const POINTS_POSSIBLE = "Points Possible";
/** What Canvas adds to the name of a file that is handed in again. */
const REPEAT_MARK =
  /(?<=.)-([1-7]|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=(\.\w+)*$)/;

export const CANVAS: SheetSystem = {
  name: "Canvas",
  readName,
  isHeader: (row) =>
    columnOf(row, "ID") !== undefined &&
    (columnOf(row, "Student") ?? columnOf(row, "LastName")) !== undefined,
  readSheet,
  allowsExtraCredit: true,
  skipsUnchangedRows: false,
};

/**
 * A name is NAME_USERID_FILEID_FILENAME. NAME can end with a number, and
 * FILENAME can start with one, so "a_1_2_3_b.c" has two readings.
 */
function readName(text: string): DownloadName[] {
  const fileIn = (rest: string): string | undefined =>
    /^(?:\d+_(?=.)|(?=(text|link)\.html$))(.*)/s.exec(rest)?.[2]
      .replace(REPEAT_MARK, "");
  const anonymous = /^(LATE_)?(anon_[^_]+)_(LATE_)?(.+)/s.exec(text);
  const [, early, code, late, rest] = anonymous ?? [];
  // A student may be called Anon, and then two numbers follow the name.
  if (anonymous && !/^anon_(\d+|late)$/i.test(code) && fileIn(rest)) {
    return [{ name: code, file: fileIn(rest), isLate: Boolean(early ?? late) }];
  }
  return [...text.matchAll(/_(\d+)(?=_)/g)].flatMap((match) => {
    const start = text.slice(0, match.index);
    const name = start.replace(/_late$/i, "");
    const file = fileIn(text.slice(match.index + match[0].length + 1));
    return file ? [{ name, id: match[1], file, isLate: name !== start }] : [];
  });
}

/**
 * Keeps the students' own columns and one assignment. Canvas saves every cell
 * of an upload, so another assignment's column would bring its old grades back.
 */
function readSheet(csv: Csv, column?: string): SheetContent {
  const [header, ...body] = csv.rows;
  const points = body.find((row) =>
    columnOf(row, POINTS_POSSIBLE) !== undefined
  );
  const kept = [...header.keys()].filter((index) =>
    STUDENT_HEADING.test(header[index])
  );
  const chosen = chooseAssignment(header, points, column);
  const cut = (row: string[], grade = row[chosen ?? -1] ?? ""): string[] => [
    ...kept.map((index) => row[index]),
    grade,
  ];
  // Canvas separates cells with semicolons where decimals follow a comma.
  const outOf = readMaximum(points?.[chosen ?? -1] ?? "", {
    thousands: csv.delimiter === ";" ? "." : ",",
  });
  const cell = (row: string[], heading: string): string =>
    row[columnOf(header, heading) ?? -1]?.trim() ?? "";
  const rows = body.flatMap((row) => {
    const id = idIn(cell(row, "ID"));
    const name = cell(row, "Student") ||
      `${cell(row, "LastName")}, ${cell(row, "FirstName")}`;
    // Canvas adds this row for the teacher's own "Student View".
    if (!id || name === "Student, Test") return [];
    const isExcused = same(cut(row).at(-1)!, "EX");
    const closedBecause = isExcused ? "is excused (EX)" : undefined;
    return [{ cells: cut(row), id, names: [name], closedBecause }];
  });
  return {
    top: [
      cut(header, header[chosen ?? -1] ?? column ?? "Minesweeper"),
      // Canvas saves this cell as the maximum, and would read "1,000" as 1.
      ...points && outOf ? [cut(points, outOf.points.toFixed(2))] : [],
    ],
    rows,
    // Canvas does not read tabs.
    delimiter: csv.delimiter === ";" ? ";" : ",",
    gradeColumn: kept.length,
    outOf,
  };
}

/** The column for the grades, or undefined if the sheet has no assignment yet. */
function chooseAssignment(
  header: string[],
  points: string[] | undefined,
  column?: string,
): number | undefined {
  const own = header.filter((heading, index) =>
    heading.trim() && !STUDENT_HEADING.test(heading) &&
    !/read\s+only/i.test(points?.[index] ?? "")
  );
  if (own.length === 0) return undefined;
  const numbered = own.filter((heading) => ASSIGNMENT_ID.test(heading));
  const assignments = numbered.length > 0 ? numbered : own;
  const chosen = column === undefined
    ? assignments
    : own.filter((heading) =>
      same(heading, column) || same(heading.replace(ASSIGNMENT_ID, ""), column)
    );
  // Canvas creates an assignment for a heading that it does not know, so a
  // mistyped heading is refused.
  if (chosen.length === 1) return header.indexOf(chosen[0]);
  throw noColumn(chosen.length === 0 ? column : undefined, assignments);
}
