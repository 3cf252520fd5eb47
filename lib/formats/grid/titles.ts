import { type Line, lineError } from "../../text/mod.ts";
import { type Grid, MAP_ADVICE } from "./grid.ts";
import { named, symbolFor } from "./symbols.ts";

/** Letters that one notation writes side by side: a row of them is no word. */
const RUN_OF_SYMBOLS =
  /^(?:[HFMX]+|[hfmF]+|[xXoOF]+|[EMBX]+|[UFM]+|[uf]+|[BO]+)$/;
/** Titles without a word: a seed, a size, a date or a time. */
const FIGURES =
  /^# ?\d{2}(?![\d#]*#)|^\d+x\d+(?:[\dx/:,]*| [\d\s#/:,-]*)$|^\d{4}-\d\d-\d\d\b/;

/** The pieces of a line between spaces and separators. */
export function wordsOf(content: string): string[] {
  return content.split(/[\s,;|]+/).filter((word) => word !== "");
}

/** Whether a line has a word in it. It may still be a damaged row. */
export function isProse(content: string): boolean {
  if (/^ {0,40}[a-z] ?= ?$/i.test(content)) return true;
  for (const [word] of content.matchAll(/\p{L}{2,}|\p{Lo}/gu)) {
    if (!RUN_OF_SYMBOLS.test(word)) return true;
  }
  return false;
}

/**
 * Whether a line is a title by its figures alone. With `#` or `x` for a hidden
 * cell a row may look the same, but it is as long as the next.
 */
export function isFigures(content: string, next: string): boolean {
  const title = content.trim();
  const cannotBeRow = /[9 ]/.test(title) ||
    (title.includes("x") && !next.includes("x") &&
      (/^[3-8]/.test(title) || !/\d/.test(next)));
  return FIGURES.test(title) &&
    (cannotBeRow || title.length !== next.trim().length);
}

/** Whether `BOB` or `No 5`, though made of symbols, is far too short for a row. */
export function isShortName(content: string, next: string): boolean {
  const name = /^ *([a-z]{2,4}|[\ue000-\ue0ff](?= \d|$))(?: \d+)?[\s,;]*$/i
    .exec(content)?.[1];
  return name !== undefined && !/[^01\s,;]/.test(next) &&
    wordsOf(next).join("").length >= name.length + 2;
}

/**
 * Throws if a line beside a grid could be one of its rows. Skipping a damaged
 * row would silently shift the whole board, so doubt counts against it.
 */
export function checkTitle([content, line]: Line, grid: Grid): void {
  const words = wordsOf(content);
  const isMap = grid.symbols.every((symbol) => "01".includes(symbol));
  const isBelow = line > grid.lines[0];
  const isNext = line === grid.lines[0] - 1 || line === grid.lines.at(-1)! + 1;
  const isRow = isMap && (isNext || !isBelow)
    ? looksLikeMapRow(words, grid.cols) || isBelow && words.length === grid.cols
    : isNext && looksLikeRow(words, grid);
  if (!isRow || totalIn(content)) return;
  const cells = words.length === 1 ? [...words[0]] : words;
  const known = isMap ? ["0", "1"] : grid.symbols;
  const wrong = Math.max(cells.findIndex((cell) => !known.includes(cell)), 0);
  const value = `value ${wrong + 1} is ${named(cells[wrong])}`;
  throw isMap
    ? lineError(line, `${value}, not 0 or 1`, MAP_ADVICE)
    : lineError(line, `${value}, which is no cell of the rows beside it`);
}

function looksLikeMapRow(words: string[], cols: number): boolean {
  const joined = words.join("");
  const count = (pattern: RegExp): number => joined.match(pattern)?.length ?? 0;
  const bits = words.filter((word) => word === "0" || word === "1").length;
  const isOneAWord = words.length === cols &&
    words.every((word) => word.length <= 2);
  const isOneALetter = words.length === 1 && joined.length === cols &&
    (2 * count(/[01OoIl]/g) >= cols || cols > 2 && new Set(joined).size <= 2);
  return /^[01]$/.test(words[0]) || (bits > 0 && isOneAWord) || isOneALetter ||
    2 * bits >= Math.max(words.length, Math.min(cols, 4)) ||
    2 * count(/[01]/g) >= Math.max(joined.length, cols);
}

function looksLikeRow(words: string[], { cols, symbols }: Grid): boolean {
  const cells = words.length === 1 ? [...words[0]] : words;
  const known = cells.filter((cell) => symbols.includes(symbolFor(cell)));
  const startsAsRow = cells.length > 2 && symbols.includes(cells[0]) &&
    symbols.includes(cells[1]) && known.length >= cols / 2;
  return startsAsRow ||
    2 * known.length > Math.max(cells.length, cols - 1, 2) ||
    (cells.length === cols && cols > 3 && new Set(cells).size <= 2);
}

/** A count of mines in a text: the total, or what the flags leave of it. */
export interface Total {
  readonly mines: number;
  readonly isLeft: boolean;
}

const NOUN = String.raw`(?:mines?|bombs?|flags)`;
const LEFT = /left|remaining|flags/i;
/** A sentence may speak of some of the mines, so only a label counts. */
const TOTALS = [
  String
    .raw`^\W*(?:total |number of |remaining )?${NOUN}(?: total| count| left| remaining)? ?[:=] *(-?\d+)[\s,;.]*$`,
  String
    .raw`^\W*(\d+) ${NOUN}(?: in all| in total| total| left| remaining)?\W*$`,
  String
    .raw`^\D{0,30}\d+ ?[x×] ?\d+\D{1,12}(\d+) ${NOUN}(?: left| remaining)?\W*$`,
  String.raw`^\D{0,60}(\d+) (?:mines|bombs) (?:in )?total\W*$`,
  String.raw`^ *\d+x\d+[x/](\d+) *$`,
].map((pattern) => new RegExp(pattern, "i"));

export function totalIn(content: string): Total | undefined {
  if (content.length > 200) return undefined;
  for (const pattern of TOTALS) {
    const mines = pattern.exec(content)?.[1];
    if (mines === undefined) continue;
    const isLeft = LEFT.test(content);
    // "Flags: 3" counts the flags that are placed as often as those to come.
    if (/flags/i.test(content) && !/left|remaining/i.test(content)) continue;
    return { mines: Number(mines), isLeft };
  }
  return undefined;
}
