import { InputError } from "../board/errors.ts";
import type { View } from "../board/view.ts";
import { viewOfRows } from "./position_json.ts";
import { type Line, lineError, quote, trimmedLines } from "./text.ts";

/** A row of the prompt game or the full-screen game, between its borders. */
const BOXED_ROW = /^(?:(\d+) )?[|│<](.{3,})[|│>]$/;
const BORDER = /^[+┌└][-─^v ]+[+┐┘]$/;
const COUNTER = /(?:Flags remaining|Mines left):? +(-?\d+)/;

/** Whether a text holds a board as one of our three games draws it. */
export function isPastedBoard(text: string): boolean {
  const lines = [...trimmedLines(text)];
  return lines.some(([line]) => BOXED_ROW.test(line)) ||
    lines.some((_, i) => startsMenuBoard(lines, i));
}

/**
 * Reads the last board in text copied from one of our games. Without `mines`,
 * the total is the counter beside that board plus its flags.
 */
export function parsePastedBoard(text: string, mines?: number): View {
  const lines = [...trimmedLines(text)];
  const lastBoxed = lines.findLastIndex(([line]) => BOXED_ROW.test(line));
  const lastMenu = lines.findLastIndex((_, i) => startsMenuBoard(lines, i));
  if (lastBoxed < 0 && lastMenu < 0) {
    throw new InputError("no board in the text");
  }
  const { rows, near } = lastBoxed > lastMenu
    ? boxedBoard(lines, lastBoxed)
    : menuBoard(lines, lastMenu);
  for (const [row, line] of rows) {
    const wrong = /[^0-8.F ]/.exec(row);
    if (wrong) {
      throw lineError(
        line,
        `${quote(wrong[0])} is no cell of a game in progress`,
        "Copy the board before the game ends, with no overlay on it.",
      );
    }
    if (row.length !== rows[0][0].length) {
      throw lineError(
        line,
        `${row.length} cells, but the first row has ${rows[0][0].length}`,
      );
    }
  }
  const board = rows.map(([row]) => row);
  return viewOfRows(board, mines ?? countedMines(board, near));
}

/** A board's rows in the `analyze` protocol's symbols, and the lines around. */
interface Found {
  readonly rows: Line[];
  readonly near: (Line | undefined)[];
}

function boxedBoard(lines: Line[], last: number): Found {
  let first = last;
  while (first > 0 && BOXED_ROW.test(lines[first - 1][0])) first--;
  const borders = [lines[first - 1], lines[last + 1]]
    .filter((line) => line && BORDER.test(line[0]));
  const rows = lines.slice(first, last + 1).map(
    ([content, line], row): Line => {
      const [, label, inside] = BOXED_ROW.exec(content)!;
      if (label !== undefined && Number(label) !== row) {
        throw lineError(line, `row ${row} is missing`);
      }
      if (/[<>]/.test(content) || borders.some(([line]) => /[v^]/.test(line))) {
        throw lineError(line, "the window shows only part of this board");
      }
      // Every other character is a gap, which may hold the cursor or a mark.
      const cells = [...inside].filter((_, i) => i % 2 === 1).join("");
      return [cells.replaceAll("·", "."), line];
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

function countedMines(board: string[], near: Found["near"]): number {
  const counter = COUNTER.exec(near.map((line) => line?.[0]).join("\n"));
  if (counter) return Number(counter[1]) + board.join("").split("F").length - 1;
  throw new InputError(
    "the mine total is not in the text",
    "Copy the counter along with the board, or give --mines.",
  );
}
