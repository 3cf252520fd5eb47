// The lines of numbers that exercises and programs write above a board.

import type { Size } from "../../board/mod.ts";
import { type Line, lineError, plural } from "../../text/mod.ts";
import { type Roles, type SizeHeader, withRole } from "./roles.ts";
import { isSpacer, wordsOf } from "./grid.ts";

/**
 * The forms of a header, with a slash between lines. `s` is a side, `m` is the
 * mine total, and `xx` is a start cell. One side with a total is a square. The
 * start is not used, because nothing says whether it counts from 0 or from 1.
 */
const FORMS =
  "s ss ssm s/s s/m s/s/m ss/m ss/xx ssm/xx ss/m/xx ss/xx/m s/s/xx s/s/m/xx";

const NUMBERS = /^ *\d{1,7}(?:(?: +|\t|[,;] ?| [x×] )\d{1,7}){0,2}[\s,;]*$/;

/** The numbers of a line that has one to three of them, and nothing else. */
export function numbersIn(text = ""): number[] {
  const isHeader = text.length < 200 && NUMBERS.test(text);
  return isHeader && !/\b0\d/.test(text) ? text.match(/\d+/g)!.map(Number) : [];
}

/** The top lines are rows, or a header of one of the forms. */
export function takeHeader(draft: Roles): Roles[] {
  // A title above the header may be underlined.
  const top = draft.rows.slice(0, 9).filter(([text], i) =>
    !isSpacer(text) && (i > 0 || !/^ *=+$/.test(text))
  );
  const numbers = top.map(([text]) => numbersIn(text));
  // Numbers above 1 tell a header from the first row of a map.
  const isMapRow = top.every(([text]) => !/[^01\s,;]/.test(text)) &&
    !(numbers[0]?.length > 1 && numbers[0][0] > 1);
  if (!numbers[0]?.[0] || isMapRow) return [draft];
  // A line without the separators of the rows below it is hardly a row.
  const isApart = top.findIndex(([text]) => /[,;|\t]/.test(text)) > 0;
  const drafts = formsThatFit(numbers, top).map((form) => {
    const letters = form.join(""), values = numbers.flat();
    const header = {
      line: top[0][1],
      sides: values.slice(0, letters.lastIndexOf("s") + 1),
      mines: values[letters.indexOf("m")],
    };
    const lines = top.slice(0, form.length);
    return { ...withRole(draft, "header", lines, isApart ? -0.25 : 0), header };
  });
  return [draft, ...drafts];
}

function formsThatFit(numbers: number[][], top: Line[]): string[][] {
  return FORMS.split(" ").map((form) => form.split("/")).filter((form) => {
    const row = top[form.length]?.[0];
    if (row === undefined) return false;
    const words = wordsOf(row);
    // Only the first line is checked against the board. So a later line must
    // not look like a row, or a row could be lost without a sign.
    const isLikeRow = (i: number): boolean =>
      numbers[i].length === words.length &&
      (words.length > 1 || top[i][0].trim().length === words[0].length);
    return form.every((letters, i) =>
      letters.length === numbers[i].length && (i === 0 || !isLikeRow(i))
    );
  });
}

/** Reads a title such as `4x6`. */
export function headerInTitle([text, line]: Line): SizeHeader | undefined {
  const match = /^ *(\d{1,4})x(\d{1,4})(?:x\d+)? *$/.exec(text);
  return match ? { line, sides: match.slice(1).map(Number) } : undefined;
}

export function checkSides(header: SizeHeader, { rows, cols }: Size): void {
  const [first, second] = header.sides;
  const fits = second === undefined
    ? first === rows && (header.mines === undefined || first === cols)
    : [`${rows},${cols}`, `${cols},${rows}`].includes(`${header.sides}`);
  if (fits) return;
  const said = second ? `${first}x${second}` : plural(first, "row");
  throw lineError(
    header.line,
    `the size is given as ${said}, but the board below is ${rows}x${cols}`,
  );
}
