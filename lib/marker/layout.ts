import type { Size } from "../board/grid.ts";
import { expandTabs, tailsOf } from "./screen_text.ts";
import { COLUMNS, ROWS, SIZE } from "./script.ts";

/** How one program draws its board, learned from the board of a new game. */
export interface Layout {
  /** The character of a hidden cell. */
  readonly hidden: string;
  /** It draws the bombs before the game is lost. */
  readonly showsBombs: boolean;
  /** Lines from one row to the next. */
  readonly stride: number;
  /** Where in its line each cell stands. */
  readonly columns: readonly number[];
  /** Each row's line, for what stands around its cells. */
  readonly frames: readonly string[];
  /** The number of the first row and column; undefined if they have none. */
  readonly rowOrigin?: number;
  readonly columnOrigin?: number;
}

/** Lines that have a mark in the same places. */
interface Grid {
  readonly stride: number;
  readonly columns: readonly number[];
  readonly rows: readonly string[];
}

/** The least that is taken for a board of the wrong size, and not for a banner. */
const LEAST_SIDE = 7;
const MAX_STRIDE = 4;
const MAX_LINES = 300;
const MAX_WIDTH = 300;

/** The layout of the new board in a text, or the size of a board that is wrong. */
export function learnLayout(text: string): Layout | Size | undefined {
  const lines = text.split("\n", MAX_LINES).map((l) => l.slice(0, MAX_WIDTH));
  const others = new Set(lines.join("").replace(/[\s.]/g, ""));
  let wrongSize: Size | undefined;
  for (const marks of [".", ".*", ...others]) {
    const grid = largestGrid(lines, marks);
    if (!grid) continue;
    const size = { rows: grid.rows.length, cols: grid.columns.length };
    if (size.rows === SIZE.rows && size.cols === SIZE.cols) {
      return layoutOf(grid, marks, lines);
    }
    if (marks === ".") wrongSize = size;
    if (wrongSize && marks === ".*") break;
  }
  return wrongSize;
}

function largestGrid(lines: string[], marks: string): Grid | undefined {
  const screen = lines.map(expandTabs);
  const places = screen.map((line) => {
    const found: number[] = [];
    for (let x = 0; x < line.length; x++) {
      if (marks.includes(line[x])) found.push(x);
    }
    return found;
  });
  let best: Grid | undefined;
  for (let stride = 1; stride <= MAX_STRIDE; stride++) {
    for (let top = 0; top < lines.length; top++) {
      let columns = places[top];
      const rows: string[] = [];
      for (let y = top; y < lines.length; y += stride) {
        const shared = columns.filter((x) => places[y].includes(x));
        const least = rows.length < 3 ? LEAST_SIDE : columns.length;
        if (shared.length < Math.min(least, SIZE.cols)) break;
        columns = shared;
        rows.push(screen[y]);
      }
      if (rows.length < LEAST_SIDE) continue;
      // The stop of a row number written "3." is no cell.
      const isStop = columns.length > SIZE.cols &&
        rows.every((row) => /\d/.test(row[columns[0] - 1] ?? ""));
      if (isStop) columns = columns.slice(1);
      const above = rows.length === SIZE.rows - 1 &&
        tailsOf(lines[top - stride] ?? "").map(expandTabs).find((tail) =>
          columns.every((x) => marks.includes(tail[x] ?? " "))
        );
      if (above) rows.unshift(above);
      const grid = { stride, columns, rows };
      if (!best || rankOf(grid) > rankOf(best)) best = grid;
    }
  }
  return best;
}

/** Full rows first; then more rows, lest a part be taken for the whole. */
function rankOf({ rows, columns }: Grid): number {
  return rows.length + (columns.length >= SIZE.cols ? MAX_LINES : 0);
}

function layoutOf(grid: Grid, marks: string, lines: string[]): Layout {
  const { stride, columns, rows } = grid;
  const end = columns.at(-1)! + 1;
  // What stands beside only some rows may change; a frame or a label does not.
  const [first, ...others] = rows.map((row) =>
    row.slice(end).replace(/\d/g, "0")
  );
  let shared = 0;
  while (
    shared < first.length &&
    others.every((tail) => tail[shared] === first[shared])
  ) shared++;
  const frames = rows.map((row) => row.slice(0, end + shared).trimEnd());
  const numbersIn = (line: string): number[] =>
    line.match(/\d+/g)?.map(Number) ?? [];
  // Column numbers may be padded, run together, or cut to their last digit.
  const isHeading = (line: string, origin: number): boolean => {
    const labels = COLUMNS.map((col) => col + origin);
    const digits = line.replace(/\D/g, "");
    return numbersIn(line).join().includes(labels.join()) ||
      digits.includes(labels.join("")) ||
      digits.includes(labels.map((label) => label % 10).join(""));
  };
  const rowOrigin = [0, 1].find((origin) =>
    ROWS.every((row) => numbersIn(rows[row]).includes(row + origin))
  );
  const columnOrigin = [rowOrigin ?? 0, 0, 1].find((origin) =>
    lines.some((line) => isHeading(line, origin))
  );
  const hidden = marks[0], showsBombs = marks.length > 1;
  return {
    hidden,
    showsBombs,
    stride,
    columns,
    frames,
    rowOrigin,
    columnOrigin,
  };
}

/** Programs bracket a cell to stress it, or bracket only the hidden ones. */
const BLANK = " []()<>{}";
/** More kinds of unknown character than this are prose, not a board. */
const MAX_STRANGE = 3;

/** Every way to read a board out of a text, a character a cell. */
export function boardsIn(text: string, layout: Layout): string[] {
  const lines = text.split("\n").slice(-MAX_LINES);
  const screen = lines.map(expandTabs);
  const boards: string[] = [];
  for (let top = 0; top + layout.stride * 8 < lines.length; top++) {
    let rest = "";
    const isFramed = ROWS.slice(1).every((row) => {
      const cells = cellsOf(screen[top + row * layout.stride], row, layout);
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
