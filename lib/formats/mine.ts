import { checkSize, MAX_SIDE, type View } from "../board/mod.ts";
import { at, type Line, lineError, quote, trimmedLines } from "../text/mod.ts";
import { makePosition, viewOfRows } from "./position_json.ts";

/** The first line of JSMinesweeper's `.mine`: width, height and mine total. */
const MINE_HEADER = /^\s*(\d+)x(\d+)x(\d+)[ \t]*(?:[\r\n]|$)/i;

/**
 * The header is not enough, because the same line may be the title of a map or
 * of another kind of grid.
 */
export function isMine(text: string): boolean {
  const header = MINE_HEADER.exec(text);
  if (!header) return false;
  const body = text.slice(header[0].length);
  const [[first] = [""]] = trimmedLines(body);
  // With x for a cell, the first row of a drawn board may look like the header.
  const isRow = first.length === header[0].trim().length &&
    first.length !== Number(header[1]);
  if (isRow) return false;
  const isMap = !/[^01\s]/.test(body) && body.includes("1");
  return !isMap && !/[^0-8HFM?]/i.test(first.slice(0, Number(header[1]))) &&
    !/^[0-8HFM?]*[.*#]/im.test(body);
}

/** A position as JSMinesweeper's `.mine`. */
export function makeMine(view: View): string {
  const rows = makePosition(view).board.map((row) => row.replaceAll(".", "H"));
  return `${[`${view.cols}x${view.rows}x${view.mines}`, ...rows].join("\n")}\n`;
}

/**
 * Reads a `.mine` file. `total`, if given, replaces the mine total in its
 * header. Cells that it marks as known mines are read as hidden cells.
 */
export function parseMine(text: string, total?: number): View {
  const lines: Line[] = [];
  for (const line of trimmedLines(text)) {
    if (lines.push(line) > MAX_SIDE) break;
  }
  const [header, headerLine] = lines.shift() ?? ["", 1];
  const match = MINE_HEADER.exec(header);
  if (!match) {
    throw lineError(
      headerLine,
      "this must be WIDTHxHEIGHTxMINES, such as 9x9x10",
    );
  }
  const [cols, rows, mines] = match.slice(1).map(Number);
  at(`line ${headerLine}`, () => checkSize({ rows, cols }));
  if (lines.length < rows) {
    const last = lines.at(-1)?.[1] ?? headerLine;
    throw lineError(
      last,
      `the file ends after ${lines.length} of ${rows} rows`,
    );
  }
  // The format ignores whatever follows the last column or the last row.
  const board = lines.slice(0, rows).map(([content, line]) => {
    const row = content.slice(0, cols).toUpperCase();
    const wrong = /[^0-8HFM?]/.exec(row);
    if (wrong) {
      throw lineError(
        line,
        `${quote(wrong[0])} is not a cell: use 0-8, H, F, M or ?`,
      );
    }
    if (row.length !== cols) {
      throw lineError(
        line,
        `the length of this row is ${row.length}, but the width is ${cols}`,
      );
    }
    return row;
  });
  return at(`line ${headerLine}`, () => viewOfRows(board, total ?? mines));
}
