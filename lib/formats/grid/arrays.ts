import { type Line, lineError } from "../../text/mod.ts";
import { headingOf } from "./axes.ts";
import { withoutMarkup } from "./markup.ts";
import { alphabetOf, BLANK } from "./symbols.ts";
import { isProse } from "./prose.ts";

/** What stands between two arrays, so that each is a board of its own. */
const FENCE = "```";
const MAX_ITEMS = 100_000;

const COMMENT = String.raw`(?:\/\/|# ).{0,200}(?=[\r\n])|\/\*[^*]{0,200}\*\/`;
const SKIPPED = String.raw`\s{0,400}(?:(?:${COMMENT})\s{0,400}){0,4}`;
/** What Rust, Java and Kotlin write before a row's bracket. */
const MAKER = String.raw`(?:vec!|new \w{1,8}\[\] ?|\w{0,12}[aA]rrayOf|listOf)?`;
const OPENING = /[[{(]/g;
/** A row: an innermost list, or a string. */
const ITEM = new RegExp(
  String
    .raw`(${SKIPPED})(?:${MAKER}[[{(]([^[\]{}()]*)[\]})]|(["'])(.*?)\3) {0,8},?`,
  "y",
);
const CLOSING = new RegExp(String.raw`${SKIPPED}[\]})]`, "y");
/** MATLAB's rows end in semicolons. */
const MATRIX_ROW = /(\s{0,400})([^[\];\s][^[\];]*)(?:;|(?=\]))/y;

/** A row as the text has it, and where it starts there. */
interface Item {
  readonly content: string;
  readonly isString: boolean;
  /** Whether it has brackets or quotes of its own. */
  readonly isNested: boolean;
  readonly offset: number;
}

/**
 * The rows of the arrays in a piece of source code or JSON, as lines with
 * commas; none if it has no array of rows. The code around them is dropped.
 */
export function arrayLines(text: string): Line[] {
  const lines: Line[] = [];
  const lineAt = lineCounter(text);
  OPENING.lastIndex = 0;
  for (let budget = MAX_ITEMS; budget > 0 && OPENING.test(text);) {
    const { items, end } = itemsFrom(text, OPENING.lastIndex, budget);
    budget -= items.length + 1;
    CLOSING.lastIndex = OPENING.lastIndex = end;
    const isClosed = CLOSING.test(text);
    if (!areRows(items, isClosed)) continue;
    const rows = rowsOf(items);
    items.forEach((item, i) => {
      const line: Line = [rows[i], lineAt(item.offset)];
      // Inside an array of rows, words are no title.
      if (hasWords(item) && !headingOf(line)) {
        throw lineError(line[1], `row ${i} has a word that is no cell`);
      }
      lines.push(line);
    });
    if (!isClosed || budget <= 0) {
      throw lineError(lineAt(end), "the array is cut short or damaged here");
    }
    lines.push([FENCE, lineAt(end)]);
  }
  return lines;
}

function itemsFrom(
  text: string,
  start: number,
  most: number,
): { items: Item[]; end: number } {
  ITEM.lastIndex = start;
  const pattern = ITEM.test(text) || text[start - 1] !== "["
    ? ITEM
    : MATRIX_ROW;
  const items: Item[] = [];
  let end = pattern.lastIndex = start;
  for (let match; items.length < most && (match = pattern.exec(text));) {
    const [, skipped, list, , string] = match;
    const offset = end + skipped.length;
    items.push({
      content: list ?? string,
      isString: list === undefined,
      isNested: pattern === ITEM,
      offset,
    });
    end = pattern.lastIndex;
  }
  return { items, end };
}

/** Titles have brackets too, and a list of single symbols is only one row. */
function areRows(items: readonly Item[], isClosed: boolean): boolean {
  if (items.length < (isClosed ? 1 : 2)) return false;
  const isCell = ({ content, isString }: Item): boolean =>
    isString && content.length < 9 && withoutMarkup(content).length < 2;
  const isMatrix = items.length > 1 || items[0].isNested;
  const isRow = (item: Item): boolean => item.content !== "" && !hasWords(item);
  const areRows = isRow(items[0]) ||
    (items.length > 2 && isRow(items[1]) && isRow(items[2]));
  return isMatrix && areRows && !items.every(isCell);
}

/** A row that is too long for any board is refused later, unread. */
function hasWords({ content }: Item): boolean {
  return content.length < 8000 && /\p{L}{2}/u.test(content) &&
    isProse(withoutMarkup(content.replace(/\s+/g, " ")));
}

function rowsOf(items: readonly Item[]): string[] {
  if (!items[0].isString) {
    // NumPy writes 1. for a 1, and wraps a long row.
    return items.map(({ content }) =>
      content.replace(/(?<=\d)\.(?![^\s,])/g, "").replace(/\s+/g, " ")
        .replace(/, ?$/, "")
    );
  }
  const rows = items.map(({ content }) =>
    content.length > 8000 ? content : withoutMarkup(content)
  );
  const isSeparated = rows.every((row) => row.includes(",")) ||
    (rows.every((row) => !/[^ ]{2}/.test(row)) &&
      alphabetOf(rows).filter((symbol) => symbol !== BLANK).length > 1);
  return isSeparated
    ? rows
    : rows.map((row) => row.replace(/(?<=.)(?=.)/g, ","));
}

/** Gives the line of an offset, for offsets that never go back. */
function lineCounter(text: string): (offset: number) => number {
  let line = 1, at = 0;
  return (offset) => {
    for (; at < offset; at++) {
      if (text[at] === "\n" || (text[at] === "\r" && text[at + 1] !== "\n")) {
        line++;
      }
    }
    return line;
  };
}
