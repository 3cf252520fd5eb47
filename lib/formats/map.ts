import { InputError } from "../board/errors.ts";
import { mapRows, MAX_SIDE } from "../board/grid.ts";
import { createMinefield, type Minefield } from "../board/minefield.ts";
import { lineError, plural, quote, trimmedLines } from "./text.ts";

const ADVICE = "A map is rows of equal length: 1 for a bomb, 0 for none.";
const SEPARATORS = /[\s,;"']+/;
/** The tail of 1.0 or 1.00E+00, as spreadsheets and NumPy write a 1. */
const ZERO_FRACTION =
  /(?<=(?:^|[\s,;"'])[01])\.0+(?:e[+-]?0+)?(?=$|[\s,;"'])/gi;
/** A full row, quoted and generously padded, is far shorter than this. */
const MAX_ROW_CHARACTERS = 64 * MAX_SIDE;

/** The coursework file: a space after every value, LF after every row. */
export function makeMap(field: Minefield): string {
  if (field.mines === 0) {
    throw new InputError(
      "a map needs a bomb, and this board has none",
      undefined,
      "does-not-fit",
    );
  }
  return mapRows(field, (cell) => field.mined[cell] ? "1 " : "0 ")
    .map((row) => `${row.join("")}\n`).join("");
}

/** Reads a map, however an editor or a spreadsheet separated its values. */
export function parseMap(text: string): Minefield {
  const rows: string[] = [];
  const above: [string, number][] = [];
  let firstRowLine = 0;
  for (const [content, line] of trimmedLines(text)) {
    const values = valuesOf(content, line);
    if (values.length === 0) continue;
    const fault = faultIn(content, values);
    if (fault && rows.length === 0 && above.length < MAX_SIDE) {
      above.push([content, line]);
      continue;
    }
    if (fault) throw lineError(line, fault, ADVICE);
    const row = values.join("");
    if (rows.length === 0) {
      firstRowLine = line;
      for (const [title, at] of above) checkTitle(title, at, row.length);
    }
    if (row.length > MAX_SIDE) throw tooLarge(line, "columns");
    if (rows.length === MAX_SIDE) throw tooLarge(line, "rows");
    if (rows.length > 0 && row.length !== rows[0].length) {
      const cause = `${plural(row.length, "value")}, ` +
        `but line ${firstRowLine} has ${rows[0].length}`;
      throw lineError(line, cause, ADVICE);
    }
    rows.push(row);
  }
  if (rows.length === 0) {
    for (const [title, at] of above) checkTitle(title, at, Infinity);
    const cause = above.length > 0
      ? `line ${above[0][1]}: ${
        quote(above[0][0])
      } has no row of a map below it`
      : "the file is empty";
    throw new InputError(cause, ADVICE);
  }
  const field = minefieldOfRows(rows);
  if (field.mines === 0) throw new InputError("the map has no bomb", ADVICE);
  return field;
}

/** The minefield of equal rows that hold only the digits 0 and 1. */
export function minefieldOfRows(rows: readonly string[]): Minefield {
  const size = { rows: rows.length, cols: rows[0]?.length ?? 0 };
  const mined = new Uint8Array(size.rows * size.cols);
  rows.forEach((digits, row) => {
    for (let col = 0; col < size.cols; col++) {
      if (digits[col] === "1") mined[row * size.cols + col] = 1;
    }
  });
  return createMinefield(size, mined);
}

function tooLarge(line: number, what: string): InputError {
  return lineError(line, `more than ${MAX_SIDE} ${what}, which is the limit`);
}

function valuesOf(content: string, line: number): string[] {
  const trimmed = content.trim();
  if (trimmed.length > MAX_ROW_CHARACTERS) throw tooLarge(line, "columns");
  return trimmed.replace(ZERO_FRACTION, "").split(SEPARATORS)
    .filter((value) => value !== "");
}

/** Why a line is no row of a map, or undefined if it is one. */
function faultIn(content: string, values: string[]): string | undefined {
  const cells = values.length === 1 ? [...values[0]] : values;
  const wrong = cells.findIndex((value) => value !== "0" && value !== "1");
  if (wrong >= 0) {
    return `value ${wrong + 1} is ${quote(cells[wrong])}, not 0 or 1`;
  }
  const hasGap = /[01][\s"']*[,;][\s"']*[,;][\s,;"']*[01]/.test(content);
  return hasGap ? "a value is missing between two separators" : undefined;
}

/**
 * Throws unless a line above the first good row is a title. Skipping a damaged
 * row instead would silently shift the whole map, so doubt counts against it.
 */
function checkTitle(content: string, line: number, cols: number): void {
  const values = valuesOf(content, line);
  if (isTitle(values, cols)) return;
  throw lineError(line, faultIn(content, values)!, ADVICE);
}

function isTitle(values: string[], cols: number): boolean {
  const joined = values.join("");
  const isUnderline = /^(-{3,}|={3,})$/.test(joined) && values.length === 1;
  if (isUnderline) return joined.length !== cols;
  const count = (pattern: RegExp): number => joined.match(pattern)?.length ?? 0;
  const bits =
    values.filter((value) => /^([01]|true|false|yes|no)$/i.test(value)).length;
  const looksLikeRow = /^[01]$/.test(values[0]) ||
    2 * bits >= Math.max(values.length, Math.min(cols, 4)) ||
    (bits > 0 && values.length === cols &&
      values.every((value) => value.length <= 2)) ||
    2 * count(/[01]/g) >= Math.max(joined.length, cols) ||
    (values.length === 1 && 2 * count(/[01OoIl]/g) >= joined.length &&
      joined.length === cols);
  return !looksLikeRow && /\p{L}{2}|^# ?\d{2}|^\d+x\d+/u.test(values.join(" "));
}
