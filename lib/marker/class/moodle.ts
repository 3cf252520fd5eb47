// The headings of Moodle's worksheet follow the site's language, but the order
// of its columns does not. So where a heading is not in English, we go by order:
// identifier, name, ..., status, group, ..., grade, maximum or scale, ...,
// last modified, comment.

import { InputError } from "../../board/mod.ts";
import { quote } from "../../text/mod.ts";
import {
  columnOf,
  type DownloadName,
  idIn,
  noColumn,
  type SheetContent,
  type SheetSystem,
} from "./course_system.ts";
import type { Csv } from "./csv.ts";
import { isNumber, type Maximum, readMaximum } from "./maximum.ts";

/** This matches "Participant 12" in any site's language. */
const PARTICIPANT = /^\s*\p{L}\D*\d+\s*$/u;
/** The students who are in no group share a folder that has no number. */
const NAME =
  /^(?<start>(?<name>.+?)(?:_(?<id>\d+))?)_assignsubmission_[a-z]+(?:_(?<file>.*))?$/s;
/** The end of a status such as "Submitted for grading - 2 days late". */
const LATE =
  /\s-\s.*\d.*(\blate\b|spät|retard|ritardo|tarde|retraso|atras|te laat)/i;
const NO = /^\s*(no|non|nein|n[ãa]o|nee|ne[ij]?|nie|ei|нет|否|いいえ)\s*$/i;
const DRAFT = /^\s*Draft \(not submitted\)/i;

export const MOODLE: SheetSystem = {
  name: "Moodle",
  readName,
  isHeader: (row, nextRow) =>
    columnOf(row, "Identifier") !== undefined ||
    row.filter(Boolean).length > 2 && nextRow?.length === row.length &&
      PARTICIPANT.test(nextRow[0]),
  readSheet,
  allowsExtraCredit: false,
  skipsUnchangedRows: true,
};

function readName(text: string): DownloadName[] {
  const groups = NAME.exec(text)?.groups;
  if (!groups) return [];
  const { start, name, id, file } = groups;
  const feedbackFolder = id && `${start}_assignsubmission_file_`;
  return [{ name, id, file, feedbackFolder }];
}

function readSheet(csv: Csv, column?: string): SheetContent {
  const [header, ...all] = csv.rows;
  const idColumn = columnOf(header, "Identifier") ?? 0;
  const body = all.filter((row) => idIn(row[idColumn]));
  const isEnglish = ["Identifier", "Grade"].every((heading) =>
    columnOf(header, heading) !== undefined
  );
  const gradeColumn = columnOf(header, column ?? "Grade") ??
    (column === undefined ? gradeColumnByOrder(header, body) : undefined);
  if (gradeColumn === undefined) throw noColumn(column ?? "Grade", header);
  if (isEnglish && gradeColumn !== columnOf(header, "Grade")) {
    throw new InputError(
      `Moodle reads grades from the column "Grade", not from ${quote(column!)}`,
      "Leave out --column.",
    );
  }
  const nameColumn = columnOf(header, "Full name") ??
    (isEnglish || gradeColumn < 2 ? undefined : 1);
  const canChange = columnOf(header, "Grade can be changed") ??
    (isEnglish ? undefined : gradeColumn + 2);
  const rows = body.map((cells) => {
    const status = cells.slice(0, gradeColumn).find((cell) =>
      LATE.test(cell) || DRAFT.test(cell)
    );
    return {
      cells,
      id: idIn(cells[idColumn])!,
      // With anonymous marking, the download calls everybody "Participant".
      names: nameColumn === undefined
        ? []
        : [cells[nameColumn], cells[idColumn].replace(/\d/g, "")],
      closedBecause: NO.test(cells[canChange ?? -1] ?? "")
        ? "has a grade that cannot be changed"
        : undefined,
      note: status && `The status is "${status.trim()}".`,
    };
  });
  return {
    top: [header],
    rows,
    delimiter: csv.delimiter,
    gradeColumn,
    commentColumn: columnOf(header, "Feedback comments") ??
      (isEnglish ? undefined : commentColumnByOrder(body, gradeColumn)),
    groupColumn: columnOf(header, "Group"),
    unknownColumns: isEnglish ? [] : [...header.keys()].slice(2, gradeColumn),
    outOf: maximumOf(header, body, isEnglish ? undefined : gradeColumn + 1),
  };
}

/** The grade stands just before the maximum, which is the same in every row. */
function gradeColumnByOrder(
  header: string[],
  body: string[][],
): number | undefined {
  const found = [...header.keys()].slice(1, -1).filter((index) =>
    body.every((row) =>
      (row[index].trim() === "" || isNumber(row[index])) &&
      /^\d+[.,]\d+$/.test(row[index + 1].trim()) &&
      row[index + 1] === body[0][index + 1]
    )
  );
  return found.length === 1 ? found[0] : undefined;
}

/**
 * The comment is the last column, and follows a time of day or a dash. If
 * comments are turned off, that time is the last column, and is never empty.
 */
function commentColumnByOrder(
  body: string[][],
  gradeColumn: number,
): number | undefined {
  const last = (body[0]?.length ?? 0) - 1;
  const isComment = last > gradeColumn + 2 &&
    body.some((row) => row[last].trim() === "") &&
    body.every((row) => /^\s*-\s*$|\d[:.h]\s?\d\d/.test(row[last - 1]));
  return isComment ? last : undefined;
}

/** `byOrder` is where the maximum or the scale is, if no heading says so. */
function maximumOf(
  header: string[],
  body: string[][],
  byOrder?: number,
): Maximum | undefined {
  const named = columnOf(header, "Maximum Grade");
  const cells = body.map((row) => row[named ?? byOrder ?? -1]?.trim());
  const [cell = "", other] = new Set(cells.filter(Boolean));
  const hasScale = columnOf(header, "Scale") !== undefined ||
    named === undefined && cell !== "" && !isNumber(cell);
  if (hasScale) {
    throw new InputError(
      "this assignment is graded on a scale of words, and the marker gives points",
      "Set its grade type to Point in Moodle, or leave out --sheet and use marks.csv.",
    );
  }
  if (other !== undefined) {
    throw new InputError(
      `the maximum grade is ${quote(cell)} in one row and ${
        quote(other)
      } in another`,
      "Download the sheet again.",
    );
  }
  // Moodle never groups thousands, but a spreadsheet may have put in a comma.
  return readMaximum(cell, { decimals: "." });
}
