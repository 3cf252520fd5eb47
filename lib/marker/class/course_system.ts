import { InputError } from "../../board/mod.ts";
import { listOf, quote } from "../../text/mod.ts";
import type { Csv } from "./csv.ts";
import type { Maximum } from "./maximum.ts";

/** What the name of a file or a folder in a download tells us. */
export interface DownloadName {
  /** The name of the student, or of the group. */
  readonly name: string;
  readonly id?: string;
  /** The name that the student gave to the file. */
  readonly file?: string;
  readonly isLate?: boolean;
  /** When the file was handed in, if the download holds every attempt. */
  readonly attempt?: string;
  /** Whether the course system wrote this file, and not the student. */
  readonly isReceipt?: boolean;
  /** The folder that this student's files have in a zip of feedback. */
  readonly feedbackFolder?: string;
}

/** How one system, such as Moodle, names the files in its download. */
export interface CourseSystem {
  readonly name: string;
  /**
   * Every way to read `name`, with the most likely one first. The list is empty
   * if the name is not from this system. `all` has the download's other names.
   */
  readName(name: string, all: readonly string[]): DownloadName[];
}

/** One student's row of a grade sheet. */
export interface SheetRow {
  readonly cells: readonly string[];
  readonly id: string;
  /** What the sheet calls the student. A download may use any of these names. */
  readonly names: readonly string[];
  /** Why this row must not get a grade, if it must not. */
  readonly closedBecause?: string;
  /** What the teacher should know about this student's work. */
  readonly note?: string;
}

/** The part of a downloaded sheet that may be uploaded again. */
export interface SheetContent {
  /** The header, and any other row that is not a student's. */
  readonly top: readonly string[][];
  readonly rows: readonly SheetRow[];
  readonly delimiter: string;
  readonly gradeColumn: number;
  readonly commentColumn?: number;
  /** The column of the students' groups, if its heading shows that it is one. */
  readonly groupColumn?: number;
  /** Columns that may hold the groups, under a heading that we cannot read. */
  readonly unknownColumns?: readonly number[];
  readonly outOf?: Maximum;
}

/** A system whose grade sheet the marker can fill in. */
export interface SheetSystem extends CourseSystem {
  /** Whether a row is the header of its grade sheet. */
  isHeader(row: string[], nextRow?: string[]): boolean;
  /** `csv` starts at the header. `column` is the heading that the teacher named. */
  readSheet(csv: Csv, column?: string): SheetContent;
  /** Whether it accepts a grade above the maximum. */
  readonly allowsExtraCredit: boolean;
  /**
   * Whether it skips a row that was not changed. If not, such a row would undo
   * any grade that was given after the sheet was downloaded.
   */
  readonly skipsUnchangedRows: boolean;
}

const plain = (text: string): string =>
  text.trim().replace(/\s+/g, " ").toLowerCase();

export const same = (a: string, b: string): boolean => plain(a) === plain(b);

export const columnOf = (
  header: readonly string[],
  name: string,
): number | undefined => {
  const index = header.findIndex((heading) => same(heading, name));
  return index < 0 ? undefined : index;
};

/** The number in a cell such as "12" or "Participant 12". */
export const idIn = (cell: string): string | undefined =>
  /^\D*(\d+)(?:[.,]0{1,2})?\s*$/.exec(cell)?.[1];

export function noColumn(
  name: string | undefined,
  headings: string[],
): InputError {
  return new InputError(
    name === undefined
      ? "more than one column could take the grades"
      : `no column has the heading ${quote(name)}`,
    `Name one with --column: ${listOf(headings.map((h) => `"${h}"`), "or")}.`,
  );
}
