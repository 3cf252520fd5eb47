// Tells the lines of text around a board from its rows.

import { type Line, lineError } from "../../text/mod.ts";
import { type Grid, isSpacer, wordsOf } from "./grid.ts";
import { NOTATIONS } from "./notations.ts";
import { legendIn, totalIn } from "./statements.ts";
import { named, symbolFor } from "./symbols.ts";

/** Letters that stand side by side as cells: the usual sets, and each notation's own. */
const LETTER_SETS = [
  ..."HFMXP hfmF xXoOFP UFMP uf BO YN".split(" "),
  ...NOTATIONS.map(({ marked, clear }) =>
    [...marked, ...clear, "F", "P"].filter((s) => /^[A-Z]$/.test(s)).join("")
  ),
];
const RUN_OF_SYMBOLS = new RegExp(
  `^(?:[${[...new Set(LETTER_SETS)].join("]+|[")}]+|(.)\\1{2,})$`,
);
/** A letter that names a row may stand right before its first cell. */
const GLUED_NAME = /^ {0,40}[A-Za-z](?=[HFMXUPBEYNTxhuf]\S{3,} *$)/;
/** Titles without a word: a seed, a size, a date or a time. */
const FIGURES =
  /^# ?\d{2}(?![\d#]*#)|^[1-9]\d*x[1-9]\d*(?:[\dx/:,]*| [\d\s#/:,-]*)$|^\d{4}-\d\d-\d\d\b/;

/**
 * Whether a line has a word in it. It may still be a damaged row. Letters that
 * are known to be symbols make no word.
 */
export function isProse(content: string, symbols = ""): boolean {
  if (/^ {0,40}[a-z] ?= ?$/i.test(content)) return true;
  for (
    const [word] of content.replace(GLUED_NAME, "").matchAll(
      /\p{L}{2,}|\p{Lo}/gu,
    )
  ) {
    const others = symbols
      ? [...word].filter((l) => !symbols.includes(l)).join("")
      : word;
    if (others !== "" && !RUN_OF_SYMBOLS.test(others)) return true;
  }
  return false;
}

/** Whether two lines are rows like `aXX` and `bXX`, whose names make them look like words. */
export function areLetteredRows(upper = "", lower = ""): boolean {
  if (upper.length !== lower.length) return false;
  const [one, other] = [upper, lower].map((text) => {
    const match = /^ {0,40}([a-z])(\S+)(?: {1,4}\1)? *$/i.exec(text);
    return match && !isProse(match[2]) ? match[1].charCodeAt(0) : NaN;
  });
  return Math.abs(other - one) === 1;
}

/**
 * Whether a line is a title by its figures alone. With `#` or `x` for a hidden
 * cell a row may look the same, but it is as long as the next.
 */
export function isFigures(content: string, next: string): boolean {
  const title = content.trim();
  const cannotBeRow = (/[9 ]/.test(title) && !/^ *# /.test(next)) ||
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

const WORD = /\p{L}(?:\/?\p{L})+/gu;
const SEPARATOR = /[,;|\t]/;

/**
 * Throws if a line of text beside a grid could be a damaged row. To skip such
 * a row would shift the whole board without a sign. `row` is the nearest row.
 */
export function checkProse([text, line]: Line, grid: Grid, row: Line): void {
  const { cols, symbols, lines } = grid, words = wordsOf(text);
  const isMap = symbols.every((symbol) => "01".includes(symbol));
  // Rows may be double-spaced, or ruled.
  const isNext =
    Math.abs(line - row[1]) <= (lines[1] ?? lines[0] + 1) - lines[0];
  if (!isProse(text) || !(isNext || (isMap && line < lines[0]))) return;
  const fields = text.split(SEPARATOR);
  const isInSheet = fields.length > 2 &&
    fields.length === row[0].split(SEPARATOR).length;
  if (isNext && isInSheet && isSpacer(row[0])) {
    throw lineError(
      row[1],
      `this empty row may be part of the board, or a gap beside the text on line ${line}`,
      "Take that text out, and any empty row that is no part of the board.",
    );
  }
  const isCell = (word: string): boolean => symbols.includes(symbolFor(word));
  const areMostlyCells = (cells: string[]): boolean =>
    2 * cells.filter(isCell).length > Math.max(cells.length - 1, cols, 2);
  // If one word stands for a cell, the line may have the shape of a row.
  const shapeOf = (one: string): string =>
    one.replace(WORD, "#").replace(
      /\d+|[^\s,;|]/g,
      (s) => s.length > 2 ? "#".repeat(s.length) : "#",
    ).replace(/ +/g, " ").trim();
  const joined = words.join(""), isOneWord = text.match(WORD)?.length === 1;
  const rest = [...joined.replace(/(?<=\p{L}{4})!$/u, "").replace(WORD, "")];
  const cells = [...joined].filter(isCell).length +
    (isCell(" ") ? cols - 2 : 0);
  const hasShape = shapeOf(text) === shapeOf(row[0]) && words.some(isCell) ||
    (!isMap && rest.length > 0 && cells >= cols - 1 && rest.every(isCell)) ||
    (isInSheet && !isSpacer(fields.slice(1).join("")));
  const isMistyped = words.length === 1 && joined.length === cols && cols > 2 &&
    (new Set(joined).size <= 2 ||
      2 * joined.replace(/[^01OoIl]/g, "").length > cols);
  // Posts name hidden cells with letters, in the order of the alphabet.
  const letters = joined.match(/[a-z]/gi) ?? [];
  const isLettered = !isMap && joined.length === cols &&
    /^(?:[^a-z]+|[^A-Z]+)$/.test(joined) &&
    letters.length > 1 &&
    letters.every((letter, i) => i === 0 || letters[i - 1] < letter);
  // A row may share its line with words. A title has its signs at both ends.
  const [own, usual] = [text, row[0]].map((one) =>
    one.split(/[\s,;|:=]+/).join(" ").trim()
      .replace(/\S/g, (s) => isCell(s) ? "#" : "x")
  );
  const starts = own.startsWith(usual) && own[usual.length] !== "#" &&
    !(line < row[1] && /^#+ \p{L}/u.test(text));
  const holdsRow = isNext && usual.split("#").length > 3 &&
    starts !== own.endsWith(` ${usual}`);
  const isRow = isLettered || holdsRow || areMostlyCells(words) ||
    areMostlyCells([...joined]) ||
    isMistyped ||
    (isOneWord && cols > 2 && hasShape) ||
    (isMap && (isCell(words[0]) || (line > row[1] && words.length === cols)));
  // Among rows with dashes, "X - mine" may be a row with a word in it.
  const isLegend = legendIn(text)[0] && !(isCell("-") && words.includes("-"));
  if (!isRow || isLegend || totalIn(text, grid) !== undefined) return;
  const wrong = Math.max(words.findIndex((word) => !isCell(word)), 0);
  const value = `value ${wrong + 1} is ${named(words[wrong])}`;
  const advice = "Correct the row or, if it is a title, take it out.";
  throw lineError(line, `this looks like a row, but ${value}`, advice);
}
