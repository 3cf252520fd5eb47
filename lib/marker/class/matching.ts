// Decides whose row is whose. A number alone is not enough: a group, or a user
// of another system, can have the same number as an unrelated student.

import type {
  DownloadName,
  SheetContent,
  SheetRow,
  SheetSystem,
} from "./course_system.ts";
import type { Student } from "./downloads.ts";

/** A downloaded sheet, and the system that it is from. */
export interface GradeSheet extends SheetContent {
  readonly system: SheetSystem;
}

/** The rows that get one piece of work's grade. A group has several. */
export interface RowMatch {
  readonly rows: readonly SheetRow[];
  /** If this is set, the rows are only candidates, and must get no grade. */
  readonly uncertainBecause?: string;
}

/** Gives a match for each student, in the same order. */
export function matchRows(
  sheet: GradeSheet,
  students: readonly Student[],
): RowMatch[] {
  // A student's own name may stand in another column too, for example if the
  // student also helps with marking. That does not make it a group's name.
  const strangers = students.filter((student) => !isOnSheet(sheet, student));
  const groupColumn = sheet.groupColumn ??
    sheet.unknownColumns?.find((column) =>
      strangers.some(({ name }) => membersOf(sheet, column, name).length > 0)
    );
  const matches = students.map((student) =>
    matchOne(sheet, student, groupColumn)
  );
  const claims = Map.groupBy(
    matches.flatMap(({ rows, uncertainBecause }) =>
      uncertainBecause ? [] : rows
    ),
    (row) => row,
  );
  return matches.map((match) =>
    !match.uncertainBecause &&
      match.rows.some((row) => claims.get(row)!.length > 1)
      ? {
        ...match,
        uncertainBecause: "another submission fits the same row of the sheet",
      }
      : match
  );
}

function matchOne(
  sheet: GradeSheet,
  student: Student,
  groupColumn?: number,
): RowMatch {
  const uncertain = (reason: string, rows: SheetRow[] = []): RowMatch => ({
    rows,
    uncertainBecause: reason,
  });
  if (student.system !== sheet.system) {
    return uncertain(`the work is not named as ${sheet.system.name} names it`);
  }
  const rows = sheet.rows.filter(({ id }) => id === student.id);
  if (groupColumn !== undefined) {
    const members = membersOf(sheet, groupColumn, student.name);
    const groups = new Set(members.map(({ cells }) => cells[groupColumn]));
    if (groups.size === 1) return { rows: members };
    if (groups.size > 1) return uncertain("two groups fit this name", members);
    // Older versions of Moodle write GROUP-MEMBER, with the member's number.
    const isMember = rows.length === 1 &&
      rows[0].names.slice(0, 1).some((name) => hasWordsOf(student.name, name));
    return isMember ? { rows } : uncertain("the sheet has no such group");
  }
  if (rows.length === 0) {
    return uncertain(
      student.id
        ? `the sheet has no row with the number ${student.id}`
        : "the name of the work has no student's number",
    );
  }
  const other = rows.find((row) => !isNameOf(row, student.name));
  if (!other) return { rows };
  return uncertain(`on the sheet, ${other.id} is ${other.names[0]}`, rows);
}

/** Whether the sheet has a row with both this number and this name. */
export function isOnSheet(sheet: GradeSheet, student: DownloadName): boolean {
  return sheet.rows.some((row) =>
    row.id === student.id && isNameOf(row, student.name)
  );
}

function membersOf(
  sheet: GradeSheet,
  column: number,
  group: string,
): SheetRow[] {
  // Moodle makes these changes when it turns a group's name into a file's name.
  const asFileName = (name: string): string =>
    name.normalize().replace(/[&<>"`|':\\/*?]/g, "").replace(/[_\s]+/g, " ")
      .trim();
  const wanted = asFileName(group);
  return sheet.rows.filter(({ cells }) =>
    wanted && asFileName(cells[column]) === wanted
  );
}

const wordsOf = (text: string): string[] =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** A download may leave out a part of the name, such as a middle name. */
function isNameOf({ names }: SheetRow, name: string): boolean {
  const words = wordsOf(name);
  const isPartOf = (listed: string): boolean =>
    words.length > 0 && words.every((word) => wordsOf(listed).includes(word));
  return names.length === 0 ||
    names.some((listed) => hasWordsOf(name, listed) || isPartOf(listed));
}

/** Downloads drop spaces and punctuation, and may change the order of words. */
function hasWordsOf(text: string, name: string): boolean {
  const letters = wordsOf(text).join(""), words = wordsOf(name);
  return words.length > 0 && words.every((word) => letters.includes(word));
}
