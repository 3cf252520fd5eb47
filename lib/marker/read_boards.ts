import type { Layout } from "./layout.ts";
import { expandTabs, tailsOf } from "./screen_text.ts";
import { ROWS, SIZE } from "./script.ts";

/** Of an animation, only the last frames are read. */
const MAX_LINES = 300;
/** Programs bracket a cell to stress it, or bracket only the hidden ones. */
const BLANK = " []()<>{}";
/** More kinds of unknown character than this are prose, not a board. */
const MAX_STRANGE = 3;

/** Every way to read a board out of a text, a character a cell. */
export function boardsIn(text: string, layout: Layout): string[] {
  const lines = text.split("\n").slice(-MAX_LINES);
  const screen = lines.map(expandTabs);
  const boards: string[] = [];
  for (let top = 0; top + layout.offsets.at(-1)! < lines.length; top++) {
    let rest = "";
    const isFramed = ROWS.slice(1).every((row) => {
      const cells = cellsOf(screen[top + layout.offsets[row]], row, layout);
      rest += cells;
      return cells !== undefined;
    });
    if (!isFramed) continue;
    for (const tail of tailsOf(lines[top])) {
      const first = cellsOf(expandTabs(tail), 0, layout);
      if (first === undefined) continue;
      const strange = new Set((first + rest).replace(/[. 1-8F*]/g, ""));
      if (strange.size <= MAX_STRANGE && /\S/.test(first + rest)) {
        boards.push(first + rest);
      }
    }
  }
  return boards;
}

function cellsOf(
  line: string,
  row: number,
  layout: Layout,
): string | undefined {
  const frame = layout.frames[row];
  let cells = "";
  for (let x = 0; x < frame.length; x++) {
    const mark = line[x] ?? " ";
    if (x === layout.columns[cells.length]) cells += mark;
    else if (mark === frame[x]) continue;
    else if (!BLANK.includes(mark) || !BLANK.includes(frame[x])) return;
  }
  return cells;
}

/** Whether a text has a board's cells in order, whatever columns they stand in. */
export function hasCellsOf(
  board: string,
  text: string,
  layout: Layout,
): boolean {
  const marksOf = (line: string): string => line.replace(/[^.\dF]/g, "");
  const lines = text.split("\n").slice(-MAX_LINES).map(marksOf);
  const { frames, columns, offsets } = layout;
  const rows = ROWS.map((row) =>
    marksOf(
      frames[row].slice(0, columns[0]) +
        board.slice(row * SIZE.cols, (row + 1) * SIZE.cols) +
        frames[row].slice(columns.at(-1)! + 1),
    )
  );
  return lines.some((_, top) =>
    rows.every((marks, row) => lines[top + offsets[row]] === marks)
  );
}
