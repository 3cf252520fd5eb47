import { type Line, lineError } from "../../text/mod.ts";
import type { Heading } from "./axes.ts";
import { alphabetOf, BLANK, isNumber, roleOf } from "./symbols.ts";

/**
 * Rows in which a space may be a cell, so that only its column tells a cell from
 * a gap. Undefined where that is not how they are written.
 */
export function byColumns(
  lines: readonly Line[],
  isFramed: boolean,
  heading?: Heading,
): Line[] | undefined {
  const texts = lines.map(([content]) => content);
  if (texts.some((text) => /[0,;|\t]/.test(text))) return undefined;
  if (!texts.some((text) => text.includes(BLANK))) return undefined;
  const symbols = alphabetOf(texts).filter((symbol) => symbol !== BLANK);
  const marks = symbols.filter((symbol) => !isNumber(symbol));
  const hasNumbers = marks.length < symbols.length;
  // Without numbers, two symbols say all that there is to say.
  const unflagged = marks.filter((symbol) => roleOf(symbol) !== "flag");
  if (!hasNumbers && unflagged.length > 1) return undefined;
  if (!isFramed && marks.length === 0) return undefined;
  const isSparse = symbols.length === 1 && roleOf(symbols[0]) !== "plain";
  const rows = !isFramed
    ? withoutFrame(texts, heading)
    : isSparse && !heading
    ? minesInFrame(lines)
    : insideFrame(texts, heading);
  if (!rows) return undefined;
  const blankAt = rows.findIndex((row) => row.includes(BLANK));
  if (!isFramed && blankAt >= 0) {
    if (isSparse) {
      throw unclearSpaces(lines[blankAt][1]);
    }
    // Such a blank is a slip of the hand, or the end of a row that is too short.
    if (blankTouches(rows, unflagged)) return undefined;
  }
  return rows.map((row, i) => [row, lines[i][1]]);
}

/** The first and last columns in use, and the step that all of them keep. */
function spacingOf(texts: readonly string[]): [number, number, number] {
  let first = Infinity, last = -1, pitch = 0, origin = -1;
  for (const text of texts) {
    for (let col = 0; col < text.length; col++) {
      if (text[col] === BLANK) continue;
      if (origin < 0) origin = col;
      first = Math.min(first, col);
      last = Math.max(last, col);
      if (pitch !== 1) pitch = divisor(Math.abs(col - origin), pitch);
    }
  }
  return [last < 0 ? 1 : first, last, pitch];
}

function divisor(one: number, other: number): number {
  return other === 0 ? one : divisor(other, one % other);
}

function pick(text: string, from: number, to: number, pitch: number): string {
  const cells: string[] = [];
  for (let col = from; col < to; col += pitch) cells.push(text[col] ?? BLANK);
  return cells.join("");
}

function unclearSpaces(line: number): Error {
  return lineError(
    line,
    "a space here may be a cell without a mine, or a gap between cells",
    'Write "." or "0" for each cell without a mine.',
  );
}

/** So many mines hardly keep to every other column by chance. */
const MINES_THAT_SHOW_GAPS = 6;

/** Mines among spaces, which stand side by side unless they all keep gaps. */
function minesInFrame(lines: readonly Line[]): string[] {
  const texts = lines.map(([content]) => content), width = texts[0].length;
  const [first, , pitch] = spacingOf(texts);
  if (pitch % 2 === 1 || first % 2 === 0 || width % 2 === 0) return texts;
  const mines = texts.join("").replaceAll(BLANK, "").length;
  const rows = texts.map((text) => pick(text, 1, text.length, 2));
  if (mines >= MINES_THAT_SHOW_GAPS || mines === rows.join("").length) {
    return rows;
  }
  throw unclearSpaces(lines[0][1]);
}

function insideFrame(
  texts: readonly string[],
  heading?: Heading,
): string[] | undefined {
  const width = texts[0].length;
  if (texts.some((text) => text.length !== width)) return undefined;
  const [first, , found] = spacingOf(texts);
  const headed = heading ? Math.floor(width / heading.columns) : 0;
  const pitch = headed > 0 && found % headed === 0
    ? headed
    : found || (first % 2 === 1 && width % 2 === 1 ? 2 : 1);
  const rows = texts.map((text) => pick(text, first % pitch, width, pitch));
  const hasMargins = first % pitch === 0 && rows[0].length > 2 &&
    rows.every((row) => row[0] === BLANK && row.at(-1) === BLANK);
  // An empty cell touches only numbers, so next to anything else it is padding.
  const isPadded = hasMargins &&
    (heading
      ? rows[0].length === heading.columns + 2
      : rows.some((row) => /[^\d ]/.test(row[1] + row.at(-2))));
  return isPadded ? rows.map((row) => row.slice(1, -1)) : rows;
}

function withoutFrame(texts: readonly string[], heading?: Heading): string[] {
  const [first, last, found] = spacingOf(texts), pitch = found || 1;
  const end = heading ? heading.offset + pitch * heading.columns : 0;
  const isHeaded = heading && heading.offset <= first && last < end &&
    (first - heading.offset) % pitch === 0;
  const [from, to] = isHeaded ? [heading.offset, end] : [first, last + 1];
  return texts.map((text) => pick(text, from, to, pitch));
}

function blankTouches(rows: readonly string[], marks: string[]): boolean {
  return rows.some((row, r) => {
    for (let c = row.indexOf(BLANK); c >= 0; c = row.indexOf(BLANK, c + 1)) {
      for (let i = 0; i < 9; i++) {
        const symbol = rows[r - 1 + Math.floor(i / 3)]?.[c - 1 + i % 3];
        if (marks.includes(symbol)) return true;
      }
    }
    return false;
  });
}
