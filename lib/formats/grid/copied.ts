import { InputError } from "../../board/mod.ts";
import { type Line, lineError, quote, trimmedLines } from "../../text/mod.ts";
import type { PositionContent } from "../content.ts";
import { gridOf } from "./cut.ts";
import { positionWith } from "./position.ts";

// Text from our own games has prompts, a cursor and earlier boards in it. A
// Windows console hands over what is not ASCII as something else, so the frame
// and the full screen's hidden cell may be a replacement character or a question mark.

/** A row of the prompt game or the full screen: each cell follows a gap. */
const BOXED_ROW =
  /^(?:(\d+) )?[|│<?\ufffd]((?:[ [\]()].){1,1000}[ \])])[|│>?\ufffd]$/;
const BORDER = /^[+?\x80-\uffff][-^v\d ?\x80-\uffff]+[+?\x80-\uffff]$/;
/** The small counters and the face, or the labels of the large counters. */
const SCREEN_HEADER =
  /Mines left(?: -?\d+ +\S\S +(?:Time|Help) \d| {2}.{1,1000} Time\b)/;
const COUNTER = /(?:Flags remaining|Mines left):? {1,8}(-?\d+)/;
/** The end of a game, or the border of a window that scrolls. */
const OTHER_MARKS = /You win!|Game over\.|-[v^]-[v^]-/;
const OUR_CELLS = /^[0-8.F *@Xa-jox]*$/;
/** Enough for the largest board, and all that a game prints after it. */
const LINES_KEPT = 3000;

/** A board's rows in the `analyze` protocol's symbols, and the lines around. */
interface Found {
  readonly rows: Line[];
  readonly near: (Line | undefined)[];
}

/**
 * The last board in text copied from one of our games, if that is what the text
 * is. Without `mines`, the total is the counter beside it plus its flags.
 */
export function copiedPosition(
  text: string,
  mines?: number,
): PositionContent | undefined {
  const isMarked = [COUNTER, SCREEN_HEADER, OTHER_MARKS].some((mark) =>
    mark.test(text)
  );
  if (!isMarked && !/\[.\]/.test(text)) return undefined;
  const lines = lastLines(text);
  const hasCursor = lines.some(([line]) =>
    line.includes("[") && BOXED_ROW.test(line)
  );
  if (!isMarked && !hasCursor) return undefined;
  const lastBoxed = lines.findLastIndex(([line]) => BOXED_ROW.test(line));
  const lastMenu = lines.findLastIndex((_, i) => startsMenuBoard(lines, i));
  if (lastBoxed < 0 && lastMenu < 0) {
    if (!SCREEN_HEADER.test(text)) return undefined;
    throw new InputError(
      "the full screen's tiles do not copy as a position",
      "Press c during the game, and copy what that shows.",
    );
  }
  const found = lastBoxed > lastMenu
    ? boxedBoard(lines, lastBoxed)
    : menuBoard(lines, lastMenu);
  if (!found) return undefined;
  const { rows, near } = found;
  const cells = rows.map(([row]) => row).join("");
  const hasOnlyCrosses = cells.includes("x") && !/[.a-jo]/.test(cells);
  if (!OUR_CELLS.test(cells) || hasOnlyCrosses) return undefined;
  for (const [row, line] of rows) {
    const wrong = /[^0-8.F ]/.exec(row);
    if (!wrong) continue;
    throw lineError(
      line,
      `${quote(wrong[0])} is no cell of a game in progress`,
      "Copy the board before the game ends, with no overlay on it.",
    );
  }
  const left = COUNTER.exec(near.map((line) => line?.[0]).join("\n"))?.[1];
  const flags = cells.split("F").length - 1;
  const counted = left === undefined ? undefined : Number(left) + flags;
  return positionWith(gridOf(rows), ["."], mines ?? counted);
}

function lastLines(text: string): Line[] {
  let lines: Line[] = [];
  for (const [content, number] of trimmedLines(text)) {
    const line: Line = [content.replace(/^(?:> *){1,20}/, ""), number];
    if (line[0] === "") continue;
    if (lines.push(line) > 2 * LINES_KEPT) lines = lines.slice(-LINES_KEPT);
  }
  return lines;
}

function boxedBoard(lines: Line[], last: number): Found | undefined {
  let first = last;
  while (first > 0 && BOXED_ROW.test(lines[first - 1][0])) first--;
  const borders = [lines[first - 1], lines[last + 1]]
    .filter((line) => line && line[0].length < 3000 && BORDER.test(line[0]));
  const isMangled = /[?\ufffd]$/.test(lines[last][0]);
  // Without its borders, that is a row with question marks for hidden cells.
  if (isMangled && !borders.some(([line]) => !line.includes(" "))) {
    return undefined;
  }
  const rows = lines.slice(first, last + 1).map(
    ([content, line], row): Line => {
      const [, label, inside] = BOXED_ROW.exec(content)!;
      if (/[<>]/.test(content) || borders.some(([line]) => /[v^]/.test(line))) {
        throw lineError(line, "the window shows only part of this board");
      }
      if (label !== undefined && Number(label) !== row) {
        throw lineError(line, `row ${row} is missing`);
      }
      // Every other character is a gap, which may hold the cursor or a mark.
      const cells = [...inside].filter((_, i) => i % 2 === 1).join("");
      return [cells.replaceAll(isMangled ? /[?\ufffd]/g : "·", "."), line];
    },
  );
  if (borders.length === 1 && borders[0] === lines[first - 1]) {
    throw lineError(lines[last][1], "the board is cut short after this row");
  }
  return { rows, near: [lines[last + 2], lines[last + 1], lines[first - 2]] };
}

/** The menu game's column numbers, or their last digits, stand above row 1. */
function startsMenuBoard(lines: Line[], i: number): boolean {
  return /^1 +:/.test(lines[i + 1]?.[0] ?? "") &&
    lines[i][0].split(/\s+/).every((word, col) =>
      word === `${col + 1}` || word === `${(col + 1) % 10}`
    );
}

function menuBoard(lines: Line[], heading: number): Found {
  const rows: Line[] = [];
  for (const [content, line] of lines.slice(heading + 1)) {
    const match = /^(\d+) +:(.*)$/.exec(content);
    if (!match) break;
    if (Number(match[1]) !== rows.length + 1) {
      throw lineError(line, `row ${rows.length + 1} is missing`);
    }
    rows.push([match[2].replace(/\s/g, "").replaceAll("*", "."), line]);
  }
  return { rows, near: [lines[heading + rows.length + 1]] };
}
