import { type Line, lineError } from "../../text/mod.ts";
import { blankOut } from "./markup.ts";
import { wordsOf } from "./titles.ts";

// Numbers that count up to the edge of a board are never its cells: all that
// touches the last of them also touches the one before, which cannot be less.

/** A line that numbers or letters the columns. */
export interface Heading {
  readonly line: number;
  readonly columns: number;
  /** The place in its line of the first column. */
  readonly offset: number;
  /** False where it could be a row, such as `0 1`. */
  readonly isSure: boolean;
  /** Whether it has a word in it, as a title has: `col1`, or `ABC`. */
  readonly hasWord: boolean;
}

/** The place of a label in its series: from 0 for digits, 1 for letters. */
function rankOf(label: string): number {
  if (/^\d+$/.test(label)) return Number(label);
  if (!/^[a-z]{1,2}$/i.test(label)) return NaN;
  return [...label].reduce((rank, l) => 26 * rank + parseInt(l, 36) - 9, 0);
}

/** Where a series from 0, 1 or A breaks off, or -1. It may keep last digits only. */
function breakIn(labels: readonly string[]): number {
  const first = rankOf(labels[0]) === 1 ? 1 : 0;
  const isNumeric = /\d/.test(labels[0]);
  return labels.findIndex((label, i) =>
    /\d/.test(label) !== isNumeric ||
    (rankOf(label) !== first + i &&
      !(isNumeric && rankOf(label) === (first + i) % 10))
  );
}

export function headingOf([content, line]: Line): Heading | undefined {
  // c1, V1 or Column 1: the same name before each number.
  const name = /[a-z]{1,12}[ _]?(?=[01]\b)/i.exec(content)?.[0];
  const isNamed = name !== undefined && content.split(name).length > 2 &&
    !/^[hfmxub]\W?$/i.test(name);
  const words = wordsOf(isNamed ? content.replaceAll(name, "") : content);
  if (words.length === 1 && /^[a-z]{2}$/.test(words[0])) return undefined;
  const labels = words.length === 1 ? [...words[0]] : words;
  // The corner, above the rows' own labels.
  if (words.length > 2 && !/^(\d+|a)$/i.test(words[0])) labels.shift();
  if (labels.length === 0 || breakIn(labels) >= 0) return undefined;
  const hasBlankCells = /[,;\t]\s*[,;\t] *$/.test(content.slice(-20));
  const isSure = /\D/.test(labels[0]) || isNamed ||
    (labels.length > 2 && !hasBlankCells);
  const offset = content.indexOf(labels[0]) + labels[0].length - 1;
  const hasWord = isNamed || /[a-z]{2}/i.test(words[0]) && words.length === 1;
  return { line, columns: labels.length, offset, isSure, hasWord };
}

/** The heading at the top of some lines, and how many of them it takes. */
export function topHeading(
  lines: readonly Line[],
): { heading: Heading; height: number } | undefined {
  // Above the units of wide boards stand their tens and hundreds.
  for (let height = Math.min(3, lines.length - 1); height > 0; height--) {
    const heading = headingOf(lines[height - 1]);
    const isStacked = heading && heading.columns >= 10 &&
      lines.slice(0, height - 1).every(([content]) => !/[^\d\s]/.test(content));
    if (heading && (height === 1 || isStacked)) return { heading, height };
  }
  return undefined;
}

const LABEL =
  /^([\s,;]{0,40}[ry]?)(\d{1,4}|[a-z]{1,2})(?: {0,4}[:)]|\.(?= )| {0,8}[,;\t]|(?=[ |]))/i;

/** Rows without their labels. `isSure` is false where those could be cells. */
export interface Unlabelled {
  readonly rows: Line[];
  readonly isSure: boolean;
}

export function withoutLabels(rows: readonly Line[]): Unlabelled | undefined {
  const matches: RegExpExecArray[] = [];
  for (const [content] of rows) {
    const match = LABEL.exec(content);
    if (!match) return undefined;
    matches.push(match);
  }
  const labels = matches.map(([, , label]) => label);
  const isSetOff = rows.every(([content], i) =>
    /[:)]$/.test(matches[i][0]) ||
    /^ *\|(?:[^|]+\| *|[^|]{4,}\|[\w ]*)$/.test(
      content.slice(matches[i][0].length),
    )
  );
  const broken = breakIn(labels);
  if (broken >= 0 && breakIn([...labels].reverse()) >= 0) {
    if (!isSetOff) return undefined;
    const cause = `row ${labels[broken]} is out of order, or one is missing`;
    throw lineError(rows[broken][1], cause);
  }
  const alike = (place: (match: RegExpExecArray) => number): boolean =>
    matches.every((match) => place(match) === place(matches[0]));
  const isColumn = alike(([, lead]) => lead.length) ||
    alike(([, lead, label]) => lead.length + label.length);
  if (!isColumn && !isSetOff) return undefined;
  const isSure = isSetOff || rows.length > 2 || /\D/.test(labels[0]);
  const rests = rows.map(([content], i) =>
    blankOut(matches[i][0]) + content.slice(matches[i][0].length)
  );
  const again = rests.map((rest, i) =>
    new RegExp(`[ ,;\\t]?(?<=[\\s,;|])${labels[i]}$`).exec(rest.trimEnd())
  );
  const isRepeated = isSure && again.every((match) => match) &&
    (rows.length > 2 || rests[0].includes("|"));
  return {
    rows: rests.map((rest, i) => [
      isRepeated ? rest.slice(0, again[i]!.index) : rest,
      rows[i][1],
    ]),
    isSure,
  };
}
