import { InputError } from "../../board/mod.ts";
import { listOf, quote } from "../../text/mod.ts";
import { type Grade, rounded } from "../rubric.ts";
import { type Csv, makeCsv, parseCsv } from "./csv.ts";

/** A downloaded sheet, and where in it things are. */
export interface GradeSheet extends Csv {
  readonly system: "Moodle" | "Canvas";
  readonly idColumn: number;
  readonly gradeColumn: number;
  readonly commentColumn?: number;
  /** What the assignment is marked out of, as the sheet writes it. */
  readonly outOf?: string;
}

const plain = (text: string): string =>
  text.trim().replace(/\s+/g, " ").toLowerCase();
const same = (a: string, b: string): boolean => plain(a) === plain(b);
const columnOf = (header: string[], name: string): number | undefined => {
  const index = header.findIndex((heading) => same(heading, name));
  return index < 0 ? undefined : index;
};
const isNumber = (text = ""): boolean => /^\s*\d+([.,]\d+)?\s*$/.test(text);
/** Canvas ends an assignment's heading with its id. */
const ASSIGNMENT_ID = /\s*\(\d+\)\s*$/;
/** "Participant 12", in the site's language. */
const PARTICIPANT = /^\s*\p{L}\D*\d+\s*$/u;

/** `column`: the heading of the grades, where the sheet leaves a choice. */
export function parseGradeSheet(text: string, column?: string): GradeSheet {
  if (/[\ufffd\0]/.test(text)) {
    throw new InputError("this is not CSV in UTF-8", 'Save it as "CSV UTF-8".');
  }
  const csv = parseCsv(text);
  const top = csv.rows.findIndex((row, index) =>
    columnOf(row, "Identifier") !== undefined ||
    (columnOf(row, "Student") ?? -1) >= 0 &&
      columnOf(row, "ID") !== undefined ||
    row.length > 2 && PARTICIPANT.test(csv.rows[index + 1]?.[0] ?? "") &&
      csv.rows[index + 1].length === row.length
  );
  if (top < 0) {
    throw new InputError(
      "this is neither Moodle's grading worksheet nor Canvas's gradebook",
      'The first has a column "Identifier"; the second "Student" and "ID".',
    );
  }
  const rows = csv.rows.slice(top);
  const isCanvas = columnOf(rows[0], "Student") !== undefined &&
    columnOf(rows[0], "ID") !== undefined;
  return { ...csv, rows, ...(isCanvas ? inCanvas : inMoodle)(rows, column) };
}

type Places = Omit<GradeSheet, keyof Csv>;

function inMoodle([header, ...rows]: string[][], column = "Grade"): Places {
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
    system: "Moodle",
    idColumn,
    gradeColumn,
    commentColumn: columnOf(header, "Feedback comments"),
    outOf: named === undefined ? beside : maximum(first[named]),
  };
}

function inCanvas(rows: string[][], column?: string): Places {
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
  // Canvas makes a new assignment of a new heading, so a mistyped one is refused.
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
    system: "Canvas",
    idColumn: columnOf(header, "ID")!,
    gradeColumn,
    outOf: maximum(outOf),
  };
}

/** A maximum that was passed over would put every grade on the wrong scale. */
function maximum(cell = ""): string | undefined {
  if (cell.trim() === "") return undefined;
  if (isNumber(cell)) return cell.trim();
  throw new InputError(
    `the maximum grade is ${quote(cell)}, not a plain number`,
    "Download the sheet again.",
  );
}

function noColumn(name: string | undefined, headings: string[]): InputError {
  return new InputError(
    name === undefined
      ? "more than one column could take the grades"
      : `no column is headed ${quote(name)}`,
    `Name one with --column: ${listOf(headings.map((h) => `"${h}"`), "or")}.`,
  );
}

/** A copy of a sheet with the grades in it, and whom it lacks. */
export interface FilledSheet {
  readonly text: string;
  readonly filled: number;
  readonly unlisted: readonly Grade[];
}

/** A grade in doubt is left for a person: its row stays as it was. */
export function fillGradeSheet(
  sheet: GradeSheet,
  grades: readonly Grade[],
  commentOn: (grade: Grade) => string,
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
    // Moodle refuses a grade above the maximum; Canvas takes it as extra credit.
    const points = system === "Moodle" && outOf
      ? Math.min(scaled, outOf)
      : scaled;
    row[gradeColumn] = `${rounded(points)}`.replace(".", hasComma ? "," : ".");
    if (commentColumn !== undefined) row[commentColumn] ||= commentOn(grade);
    filled++;
    return row;
  });
  return { text: makeCsv({ ...sheet, rows }), filled, unlisted: [...unlisted] };
}
