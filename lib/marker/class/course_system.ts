import { InputError } from "../../board/mod.ts";
import { listOf, quote } from "../../text/mod.ts";

/** Where a sheet keeps what the marker reads and writes. */
export interface SheetColumns {
  readonly idColumn: number;
  readonly gradeColumn: number;
  readonly commentColumn?: number;
  /** What the assignment is marked out of, as the sheet writes it. */
  readonly outOf?: string;
}

/** All that the marker knows about one system, such as Moodle. */
export interface CourseSystem {
  readonly name: string;
  /**
   * The forms of the names in its download. Their groups are the student's
   * `name` and `id`, and the `file` and `type` that the student handed in.
   */
  readonly fileNames: readonly RegExp[];
  /** Whether a row is the header of its grade sheet. */
  isHeader(row: string[], nextRow?: string[]): boolean;
  /**
   * `rows` starts at the header. `column` is the heading that the teacher
   * named.
   */
  findColumns(rows: string[][], column?: string): SheetColumns;
  /** Whether it accepts a grade above the maximum. */
  readonly allowsExtraCredit: boolean;
}

const plain = (text: string): string =>
  text.trim().replace(/\s+/g, " ").toLowerCase();

export const same = (a: string, b: string): boolean => plain(a) === plain(b);

export const columnOf = (
  header: string[],
  name: string,
): number | undefined => {
  const index = header.findIndex((heading) => same(heading, name));
  return index < 0 ? undefined : index;
};

export const isNumber = (text = ""): boolean =>
  /^\s*\d+([.,]\d+)?\s*$/.test(text);

/**
 * Reads the maximum grade. One that is not a number is refused, because
 * ignoring it would put every grade on the wrong scale.
 */
export function maximum(cell = ""): string | undefined {
  if (cell.trim() === "") return undefined;
  if (isNumber(cell)) return cell.trim();
  throw new InputError(
    `the maximum grade is ${quote(cell)}, not a plain number`,
    "Download the sheet again.",
  );
}

export function noColumn(
  name: string | undefined,
  headings: string[],
): InputError {
  return new InputError(
    name === undefined
      ? "more than one column could take the grades"
      : `no column is headed ${quote(name)}`,
    `Name one with --column: ${listOf(headings.map((h) => `"${h}"`), "or")}.`,
  );
}
