import { checkSize } from "../board/grid.ts";
import type { View } from "../board/view.ts";
import { makePosition, viewOfRows } from "./position_json.ts";
import { at, lineError, quote, trimmedLines } from "./text.ts";

/** The first line of JSMinesweeper's `.mine`: width, height and mine total. */
export const MINE_HEADER = /^\s*(\d+)x(\d+)x(\d+)[ \t]*(?:[\r\n]|$)/i;

/** A position as JSMinesweeper's `.mine`. */
export function makeMine(view: View): string {
  const rows = makePosition(view).board.map((row) => row.replaceAll(".", "H"));
  return `${[`${view.cols}x${view.rows}x${view.mines}`, ...rows].join("\n")}\n`;
}

/** Reads a `.mine`. Its marks for known mines are only hidden cells here. */
export function parseMine(text: string): View {
  const [[header, headerLine] = ["", 1], ...lines] = trimmedLines(text);
  const match = MINE_HEADER.exec(header);
  if (!match) throw lineError(headerLine, "expected WIDTHxHEIGHTxMINES");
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
    const row = content.trim().slice(0, cols).toUpperCase();
    const wrong = /[^0-8HFM?]/.exec(row);
    if (wrong) {
      throw lineError(line, `${quote(wrong[0])} is none of 0-8, H, F, M and ?`);
    }
    if (row.length !== cols) {
      throw lineError(line, `${row.length} cells, but the width is ${cols}`);
    }
    return row;
  });
  return at(`line ${headerLine}`, () => viewOfRows(board, mines));
}
