// Cuts rows into cells. Afterwards a row has one character for each cell.

import { type Line, lineError } from "../../text/mod.ts";
import type { Roles } from "./roles.ts";
import { gridOf, MAP_ADVICE, rewritten, textsOf, touching } from "./grid.ts";
import {
  alphabetOf,
  BLANK,
  isNumber,
  named,
  roleOf,
  symbolFor,
} from "./symbols.ts";

/** Cells stand between separators or spaces, or side by side. */
export function cutAtSeparators(draft: Roles): Roles[] {
  const lines = textsOf(draft.rows);
  const rows = draft.rows.map((line): Line => [cellsOf(line), line[1]]);
  const solid = rows.filter(([cells]) => cells.trim() !== "");
  if (draft.hasSides && rows.some(([cells]) => cells === "")) return [];
  // In a map of one column, 1.0 is one cell and not three.
  if (solid.every(([cells]) => /^[01]\.0+$/.test(cells))) {
    return [{ ...draft, rows: solid.map(([[cell], line]) => [cell, line]) }];
  }
  checkOneBoard(draft.rows);
  const alphabet = alphabetOf(textsOf(rows));
  if (
    alphabet.length === 1 &&
    lines.some((text) =>
      text.trimEnd() !== lines[0].trimEnd() && / {2}/.test(text + lines[0])
    )
  ) {
    throw lineError(
      rows[0][1],
      "a space here may be a cell, or a gap between cells",
      'Write "." or "0" for each cell without a mine.',
    );
  }
  const whole = { ...draft, rows: rows.filter(([cells]) => cells !== "") };
  const hasBlanks = rows.some(([cells]) => cells.includes(BLANK));
  if (!hasBlanks || lines.every((text) => text.includes("|"))) return [whole];
  // The blanks around a sheet's cells are its margins, or they are cells too.
  const symbols = alphabet.filter((s) => s !== BLANK);
  const hasZero = symbols.includes("0");
  // People line up their cells with two or three tabs.
  const isTabbed = !lines.some((text) => /[,;]|\S\t{4,}\S/.test(text));
  const trimmed = withoutMargins(solid, isTabbed && hasZero);
  if (trimmed.some(([cells]) => cells.includes(BLANK))) {
    const gap = solid.find(([cells]) => /[01] +[01]/.test(cells));
    const widths = new Set(trimmed.map(([cells]) => cells.length));
    if (gap && hasZero && widths.size > 1) {
      throw lineError(gap[1], "a value is missing", MAP_ADVICE);
    }
    return [whole];
  }
  const marks = symbols.filter((s) => !isNumber(s) && roleOf(s) !== "flag");
  const endsInSeparator = rows.every(([cells]) => /^[^ ]{2,} $/.test(cells)) &&
    (symbols.length === 1 || rows.some(([cells]) => /\D $/.test(cells)));
  const isBlockOfMines = symbols.join("") === "1" && trimmed.length > 2 &&
    trimmed[0][0].length > 2;
  const areNeedless = marks.length + Number(hasZero) > 1 || endsInSeparator ||
    isBlockOfMines;
  if (!areNeedless && !hasZero) return [whole];
  const doubt = draft.doubt + Number(areNeedless);
  return [{ ...draft, rows: trimmed }, { ...whole, doubt }];
}

/** Posts show "before" beside "after". In our own maps, any spaces are one gap. */
function checkOneBoard(rows: readonly Line[]): void {
  const texts = textsOf(rows), isWide = /\S \S {3,}\S \S/;
  if (rows.length < 2 || !texts.every((text) => isWide.test(text))) return;
  const outline = usedColumns(texts).map((is) => is ? "#" : " ").join("");
  const all = texts.join("");
  if (!isWide.test(outline) || /[,;|\t]/.test(all) || !/[^01 ]/.test(all)) {
    return;
  }
  const cause = "the wide gap in these rows may be the gap between two boards";
  const advice = "Put one board below the other, or close the gap.";
  throw lineError(rows[0][1], cause, advice);
}

function separatorOf(text: string): string | undefined {
  if (text.includes("|")) return "|";
  const hasComma = text.includes(",");
  if (hasComma ? /;\s*[^\s;]/.test(text) : text.includes(";")) return ";";
  if (hasComma) return ",";
  return text.includes("\t") ? "\t" : undefined;
}

function cellsOf([text, line]: Line): string {
  if (!/[^\S ]|[,;|]|\S\S/.test(text)) return text.replaceAll(" ", "");
  const separator = separatorOf(text);
  const fields = separator === undefined
    ? [text]
    : (separator === "," ? text.replaceAll(";", "") : text).split(separator);
  const values: string[] = [];
  for (const field of fields) {
    if (field.length === 1) values.push(field.trim());
    else for (const word of field.trim().split(/\s+/)) values.push(word);
  }
  const filled = values.filter((value) => value !== "");
  if (filled.length === 1 && filled[0].length > 1) return filled[0];
  return values.map((value, i) => {
    const symbol = value.length > 1 ? symbolFor(value) : value || BLANK;
    if (symbol.length === 1) return symbol;
    const cause = `value ${i + 1} is ${named(value)}, which is no cell`;
    throw lineError(line, cause, MAP_ADVICE);
  }).join("");
}

/** Takes out the empty columns at the sides or, if asked, anywhere. */
function withoutMargins(rows: readonly Line[], anywhere: boolean): Line[] {
  const isUsed = usedColumns(textsOf(rows));
  const first = isUsed.indexOf(true), last = isUsed.lastIndexOf(true);
  return rows.map(([cells, line]) => [
    anywhere
      ? cells.replace(/ /g, (blank, col) => isUsed[col] ? blank : "")
      : cells.slice(first, last + 1),
    line,
  ]);
}

function usedColumns(texts: readonly string[]): boolean[] {
  const isUsed: boolean[] = [];
  for (const text of texts) {
    for (let col = 0; col < text.length; col++) {
      isUsed[col] ||= text[col] !== BLANK;
    }
  }
  return isUsed;
}

/** The first and the last column of text that hold cells, and its doubt. */
type Extent = readonly [from: number, to: number, doubt?: number];

/** So many symbols hardly keep to every other column by chance. */
const SYMBOLS_THAT_SHOW_GAPS = 10;

/** A space may be a cell, so only its column tells a cell from a gap. */
export function cutAtColumns(draft: Roles): Roles[] {
  const texts = textsOf(draft.rows), { heading, hasSides } = draft;
  if (texts.some((text) => /[,;|\t]/.test(text))) return [];
  const all = alphabetOf(texts), symbols = all.filter((s) => s !== BLANK);
  const marks = symbols.filter((s) => !isNumber(s) && roleOf(s) !== "flag");
  const hasZero = symbols.includes("0"),
    isBounded = hasSides || heading?.isSure;
  // Blanks are cells only if no other symbols say all that there is to say.
  const isComplete = marks.length + Number(hasZero) > 1 &&
    (hasZero || !symbols.some(isNumber));
  if (all.length === symbols.length || isComplete) return [];
  if (!isBounded && marks.length === 0) return [];
  if (!hasSides && /^[01]+$/.test(symbols.join(""))) return [];
  const used = usedColumns(texts).flatMap((is, col) => is ? [col] : []);
  const step = used.reduce((found, col) => divisor(col - used[0], found), 0);
  const count = texts.join("").replaceAll(BLANK, "").length;
  const isFew = symbols.length === 1 &&
    (count < SYMBOLS_THAT_SHOW_GAPS || used.length < 3 || step > 2);
  const pitches = isFew || step === 0
    ? [1, 2, 3, 4].filter((pitch) => step % pitch === 0)
    : [step];
  const underNames = pitches.filter((pitch) => pitch === heading?.pitch);
  const drafts = (underNames[0] ? underNames : pitches).flatMap((pitch) =>
    extentsOf(draft, used, pitch).map(([from, to, doubt = 0]) => ({
      ...draft,
      rows: rewritten(draft.rows, (text) => {
        const cells: string[] = [];
        for (let i = from; i <= to; i += pitch) cells.push(text[i] ?? BLANK);
        return cells.join("");
      }),
      // If the columns fit, to skip every space would lose cells.
      doubt: draft.doubt + doubt - 0.5,
    }))
  );
  // Without a frame, a blank beside a hidden cell or a mine is a typing mistake,
  // or the end of a row that is too short.
  return drafts.filter(({ rows }) =>
    isBounded || touching(gridOf(rows), [BLANK], marks) === 0
  );
}

function divisor(one: number, other: number): number {
  return other === 0 ? one : divisor(other, one % other);
}

/** Where the rows may start and end, if blanks at their ends can be cells. */
function extentsOf(draft: Roles, used: number[], pitch: number): Extent[] {
  const { heading, rows, afterNames } = draft;
  const first = used[0] ?? pitch - 1, last = used.at(-1) ?? first;
  const holdsAll = ([from, to]: Extent): boolean =>
    from <= first && last <= to && (first - from) % pitch === 0;
  const width = rows[0][0].length;
  const isEven = rows.every(([text]) => text.length === width);
  if (draft.hasSides && !isEven) return [];
  if (heading) {
    const { offset, columns } = heading, to = offset + pitch * (columns - 1);
    const isInside = draft.hasSides
      ? offset >= 0 && to < width
      : offset >= (afterNames ?? 0);
    if (holdsAll([offset, to]) && isInside) return [[offset, to]];
  }
  if (draft.hasSides) {
    // There may be one space of padding, usually on both sides or on neither.
    return [[0, 0], [1, 1], [0, 1], [1, 0]].map(([left, right]): Extent => [
      left + (first - left + pitch) % pitch,
      width - 1 - right,
      Number(left !== right),
    ]).filter(holdsAll);
  }
  const rule = draft.leftOut.find(([role]) => role === "frame")?.[1][0] ?? "";
  const ruled: Extent = [rule.search(/\S/), rule.trimEnd().length - 1];
  const isOverCells = ruled[0] >= (afterNames ?? 0) && holdsAll(ruled) &&
    (ruled[0] === first || ruled[1] === last);
  // One space after the name of a row is a gap.
  const origin = Math.min(afterNames ? afterNames + 1 : 0, first);
  const starts = [first, origin + (first - origin) % pitch];
  const ends = isEven ? [last, width - 1] : [last];
  const doubt = Number(isOverCells);
  return [
    ...isOverCells ? [ruled] : [],
    ...starts.flatMap((from) =>
      ends.map((
        to,
      ): Extent => [from, to, doubt + Number(draft.hasTabs && from >= pitch)])
    ),
  ];
}
