// The numbers or letters that name columns and rows.
//
// Three numbers that count up to the edge of a board are never its cells. Every
// cell that touches the last one also touches the one before it, so the one
// before cannot be smaller.

import { type Line, lineError } from "../../text/mod.ts";
import { type Heading, type Roles, withRole } from "./roles.ts";
import { isSpacer, wordsOf } from "./grid.ts";
import { blankOut } from "./markup.ts";

/** The place of a name in its series: from 0 for digits, from 1 for letters. */
function rankOf(name: string): number {
  if (/^\d+$/.test(name)) return Number(name);
  if (!/^[a-z]{1,2}$/i.test(name)) return NaN;
  return [...name].reduce((rank, l) => 26 * rank + parseInt(l, 36) - 9, 0);
}

/**
 * Where a series from 0, 1 or A breaks off, or -1. After 9 it may show only
 * last digits, or go on with letters.
 */
function breakIn(names: readonly string[]): number {
  const first = rankOf(names[0]) === 1 ? 1 : 0, isNumeric = /\d/.test(names[0]);
  return names.findIndex((name, i) =>
    /\d/.test(name) === isNumeric
      ? rankOf(name) !== first + i &&
        !(isNumeric && rankOf(name) === (first + i) % 10)
      : !isNumeric || rankOf(name) + 9 !== first + i
  );
}

export function headingOf([text, line]: Line): Heading | undefined {
  // c1, V1 or Column 1 has the same word before each number.
  const word = /[a-z]{1,12}[ _]?(?=[01]\b)/i.exec(text)?.[0];
  const isWorded = word !== undefined && text.split(word, 3).length > 2 &&
    !/^(?:[hfmxubep]_?|[a-z] )$/i.test(word);
  const words = wordsOf(
    isWorded ? text.replaceAll(word, "") : text.replace(/^ *!(.*)! *$/, "$1"),
  );
  const names = words.length === 1 ? [...words[0]] : words;
  // The corner above the names of the rows may hold a word or a sign.
  const hasCorner = words.length > 2 && !/^(\d+|a)$/i.test(words[0]);
  if (hasCorner) names.shift();
  if (names.length === 0 || breakIn(names) >= 0) return undefined;
  const hasLetters = /\D/.test(names[0]) || isWorded;
  const isSure = hasLetters || names.length > 2;
  const offset = text.indexOf(names[0]) + names[0].length - 1;
  const hasWord = isWorded || /[a-z]{2}/i.test(words[0]) && words.length === 1;
  const columns = names.length;
  const pitch = (text.trimEnd().length - 1 - offset) / (columns - 1);
  return { line, columns, offset, pitch, isSure, hasLetters, hasWord };
}

/** The first and the last line may name the columns. */
export function takeHeadings(draft: Roles): Roles[] {
  const solid = draft.rows.filter(([text]) => !isSpacer(text));
  const headingAt = (i: number): Heading | undefined => {
    const isCells = wordsOf(solid[i][0]).every((word) =>
      [...word].every((symbol) => draft.named.includes(symbol))
    );
    return isCells ? undefined : headingOf(solid[i]);
  };
  // Above the units of a wide board stand its tens and hundreds.
  const height = [3, 2, 1].find((count) =>
    count < solid.length &&
    (headingAt(count - 1)?.columns ?? 0) >= (count > 1 ? 10 : 1) &&
    solid.slice(0, count - 1).every(([text]) => !/[^\d\s|]/.test(text))
  ) ?? 0;
  const last = solid.length > height + 1 && headingAt(solid.length - 1);
  const top = height > 0 ? headingAt(height - 1) : undefined;
  const bottom = last && last.isSure && (top ?? last).columns === last.columns
    ? last
    : undefined;
  const heading = top ?? bottom;
  // Above rows of nothing but b, the line "a b" is one more row.
  const isRow = heading?.hasLetters &&
    solid.slice(1).every(([text]) => !/[^b\s,;|]/i.test(text));
  if (!heading || isRow) return [draft];
  const lines = draft.rows.filter(([, line]) =>
    (height > 0 && line <= heading.line) || (bottom && line >= bottom.line)
  );
  const doubt = heading.isSure ? 0 : 1;
  return [
    { ...withRole(draft, "column names", lines, doubt), heading },
    heading.hasWord
      ? withRole(draft, "text", lines, 1)
      // Names are rare below a board, so there they are no more likely than a row.
      : { ...draft, doubt: draft.doubt + (top ? 1 - doubt : 0) },
  ];
}

/** Each finds a row's name: what leads it, the name itself, and what follows. */
const LEFT_NAMES = [
  /^([\s,;]{0,40}[ry[(]?)(\d{1,4}|[a-z]{1,2})(?: {0,4}[:)\]>]|\.(?= )| {0,8}[,;\t]|(?=[ |!]|$))/i,
  /^( {0,40})([a-z\d])/i,
];
const RIGHT_NAME = /([,;\t] ?|(?<=[ |!]))(\d{1,4}|[a-z]{1,2}) *$/i;
const SET_APART =
  /^[^:|]{1,48}(?:[:)]|\|(?:[^|]+\| *|(?! *\S\d? *\|)[^|]{4,}\|[\w ]*)$)/;

/** The first column, the last column or both may name the rows. */
export function takeRowNames(draft: Roles): Roles[] {
  // Between two sides, a line of blanks is a row, and it has no name.
  const rows = draft.rows.filter(([text]) => draft.hasSides || !isSpacer(text));
  if (draft.afterNames !== undefined || rows.length === 0) return [draft];
  const isSetApart =
    rows.every(([text]) => SET_APART.test(text) && LEFT_NAMES[0].test(text)) &&
    !draft.hasSides;
  const left = LEFT_NAMES.map((pattern) => namesIn(rows, pattern, draft.named))
    .find((found, i) => found && (i === 0 || rows.length > 2));
  if (!left && isSetApart) checkSeries(rows);
  const rests = rows.map(([text, line], i): Line => [
    left ? blankOut(left[i][0]) + text.slice(left[i][0].length) : text,
    line,
  ]);
  if (rests.every(([text]) => isSpacer(text))) return [draft];
  const found = namesIn(rests, RIGHT_NAME, draft.named);
  // Two rows are a short series. It needs letters, or a bar, to be sure.
  const areSure = (names?: RegExpExecArray[]): boolean =>
    names !== undefined && (rows.length > 2 ||
      (/\D/.test(names[1]?.[2] ?? "") &&
        rests.some(([text]) => /[^ab\s,;]/i.test(text))));
  const isAlike = !left || left[0][2] === found?.[0][2];
  // If bars part all the cells, the outer ones do not show that 0 and 1 are names.
  const box = left && !(isAlike && found?.some(([, , name]) => name > "1"))
    ? /^ *\|[^|]*\| *\w+ *$/
    : /^ *\|.*\| *\w+ *$/;
  const isBoxed = rests.every(([text]) => box.test(text));
  const right = isBoxed || areSure(found) || (!left && rows.length > 1)
    ? found
    : undefined;
  const isSure = isSetApart || areSure(left) ||
    (isAlike && (areSure(right) || (isBoxed && right)));
  if (!(left ?? right) || !(isSure || draft.heading || draft.header)) {
    return [draft];
  }
  const unnamed: Roles = {
    ...draft,
    rows: rests.map(([text, line], i) => {
      const rest = right ? text.slice(0, -right[i][0].length) : text;
      if (!draft.hasSides) return [rest, line];
      const cells = left ? rest.replace(/^ *\|/, "") : rest;
      return [right ? cells.replace(/\| *$/, "") : cells, line];
    }),
    afterNames: left ? left[0][0].length : 0,
    unproved: undefined,
  };
  // If a sheet's empty rows are hidden cells, a series does not reach the edge.
  const isInside = !draft.heading && left && /^[,;\t]/.test(left[0][0]) &&
    rows.length < draft.rows.length;
  if (isInside) return [draft, unnamed];
  return isSure ? [unnamed] : [draft, { ...unnamed, doubt: draft.doubt + 1 }];
}

/** The matches of a pattern, if they are a series that stands in one column. */
function namesIn(
  rows: readonly Line[],
  pattern: RegExp,
  cellSymbols: string,
): RegExpExecArray[] | undefined {
  const found: RegExpExecArray[] = [],
    places = [new Set(), new Set(), new Set()];
  for (const [text] of rows) {
    const from = pattern === RIGHT_NAME ? Math.max(text.length - 40, 0) : 0;
    const match = pattern.exec(text.slice(from));
    if (!match) return undefined;
    const start = from + match.index + match[1].length;
    found.push(match);
    const fields =
      text.slice(0, start).replace(/^ +/, "").split(/ *[,;|\t] *| +/).length;
    places[0].add(start);
    places[1].add(start + match[2].length);
    places[2].add(pattern === RIGHT_NAME ? fields : start);
  }
  const names = found.map(([, , name]) => name);
  const isSeries = breakIn(names) < 0 || breakIn(names.toReversed()) < 0;
  const isColumn = places.some(({ size }) => size === 1);
  const areCells = names.every((name) => cellSymbols.includes(name));
  return isSeries && isColumn && !areCells ? found : undefined;
}

function checkSeries(rows: readonly Line[]): void {
  const names = rows.map(([text]) => LEFT_NAMES[0].exec(text)![2]);
  const broken = breakIn(names);
  if (broken < 0) return;
  const cause = `row ${names[broken]} is out of order, or one is missing`;
  throw lineError(rows[broken][1], cause);
}
