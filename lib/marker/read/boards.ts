import { ROWS, SIZE } from "../board.ts";
import { HEADINGS, type PrintedLayout } from "./layout.ts";
import { expandTabs, tailsOf } from "./transcript.ts";

/**
 * Only this many lines at the end are read, because an animation may print many
 * boards.
 */
const MAX_LINES = 300;
/**
 * Brackets count as spaces, because programs put them around the last move, or
 * around hidden cells only.
 */
const BLANK = " []()<>{}";
/**
 * Lines with more kinds of unknown character than this are taken for sentences,
 * and not for a board.
 */
const MAX_STRANGE = 3;

/** A board in a text, and the line of its first row. */
interface FoundBoard {
  readonly board: string;
  readonly top: number;
  /** The part of that line in which the row stands. */
  readonly tail: string;
}

/**
 * Every board that can be read from a text, with one character for each cell.
 */
export function boardsIn(text: string, layout: PrintedLayout): string[] {
  return findBoards(text.split("\n").slice(-MAX_LINES), layout)
    .map(({ board }) => board);
}

/** A text without the cells of its boards, and their row and column numbers. */
export function besideBoards(text: string, layout: PrintedLayout): string {
  const lines = text.split("\n").slice(-MAX_LINES), rest = [...lines];
  for (const { top, tail } of findBoards(lines, layout)) {
    for (const row of ROWS) {
      const y = top + layout.offsets[row], drawn = row === 0 ? tail : lines[y];
      rest[y] = `${lines[y].slice(0, lines[y].length - drawn.length)} ${
        expandTabs(drawn).slice(layout.frames[row].length)
      }`;
    }
  }
  return rest.join("\n").split(HEADINGS[layout.columnOrigin ?? 0]).join(" ");
}

function findBoards(lines: string[], layout: PrintedLayout): FoundBoard[] {
  const screen = lines.map(expandTabs);
  const found: FoundBoard[] = [];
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
      const board = first + rest;
      const strange = new Set(board.replace(/[. 1-8F*]/g, ""));
      if (strange.size <= MAX_STRANGE && /\S/.test(board)) {
        found.push({ board, top, tail });
      }
    }
  }
  return found;
}

function cellsOf(
  line: string,
  row: number,
  layout: PrintedLayout,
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

/**
 * Whether a text has a board's cells in order, whatever columns they stand in.
 */
export function hasCellsOf(
  board: string,
  text: string,
  layout: PrintedLayout,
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
