import type { Size } from "../../board/mod.ts";
import { COLUMNS, ROWS, SIZE } from "../board.ts";
import { expandTabs, tailsOf } from "./transcript.ts";

/** How one program draws its board, learned from the board of a new game. */
export interface PrintedLayout {
  /** The character of a hidden cell. */
  readonly hidden: string;
  /** Whether the program draws the bombs before the game is lost. */
  readonly showsBombs: boolean;
  /** How many lines below the first row each row stands. */
  readonly offsets: readonly number[];
  /** Where in its line each cell stands. */
  readonly columns: readonly number[];
  /**
   * The line of each row on the new board. It shows the labels and borders
   * around the cells.
   */
  readonly frames: readonly string[];
  /**
   * The number of the first row and column, or undefined if they have no
   * numbers.
   */
  readonly rowOrigin?: number;
  readonly columnOrigin?: number;
  /** Whether the row numbers count down, as on a chess board. */
  readonly isUpsideDown: boolean;
  /** What a loop that runs once too often has added to the board. */
  readonly extra?: "row" | "column";
}

/** Lines that have a mark in the same places. */
interface AlignedRows {
  readonly offsets: readonly number[];
  readonly columns: readonly number[];
  readonly rows: readonly string[];
}

/**
 * A grid with a shorter side than this is taken for a banner, and not for a
 * board of the wrong size.
 */
const LEAST_SIDE = 7;
const MAX_STRIDE = 4;
const MAX_LINES = 300;
const MAX_WIDTH = 300;

/**
 * The column numbers, from 0 and from 1. They may be padded, run together, or
 * cut to their last digit.
 */
export const HEADINGS: readonly RegExp[] = [0, 1].map((origin) =>
  new RegExp(
    COLUMNS.map((col) => col + origin)
      .map((label) => label === 10 ? "1?0" : `0?${label}`).join("[^\\d\\n]*"),
  )
);

/**
 * Finds the layout of the new board in a text. If the board has the wrong size,
 * this gives that size instead.
 */
export function learnLayout(text: string): PrintedLayout | Size | undefined {
  const lines = text.split("\n", MAX_LINES).map((l) => l.slice(0, MAX_WIDTH));
  const others = new Set(lines.join("").replace(/[\s.]/g, ""));
  let wrongSize: Size | undefined;
  for (const marks of [".", ".*", ...others]) {
    const grid = matchingRows(lines, marks) ?? largestGrid(lines, marks);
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

/**
 * Finds exactly nine lines that have ten marks in the same columns, however
 * they are spaced or framed.
 */
function matchingRows(lines: string[], marks: string): AlignedRows | undefined {
  const screen = lines.map(expandTabs);
  const patterns = screen.map((line) =>
    line.replace(/\D/g, "").length < SIZE.cols ? placesOf(marks, line) : []
  );
  for (const columns of patterns.filter(({ length }) => length === SIZE.cols)) {
    const ys = [...lines.keys()].filter((y) =>
      `${patterns[y]}` === `${columns}`
    );
    const rows = ys.map((y) => screen[y]);
    for (let y = ys[0] - 1; y >= 0 && ys.length === SIZE.rows - 1; y--) {
      const first = afterQuestion(lines[y], marks, columns, rows[0]);
      if (first === undefined) continue;
      ys.unshift(y);
      rows.unshift(first);
    }
    if (ys.length === SIZE.rows) {
      return { offsets: ys.map((y) => y - ys[0]), columns, rows };
    }
  }
}

/**
 * Finds a first row that is on the same line as the question before it. A tab
 * can line up more than one ending of the line, so the one that starts like the
 * `next` row is best.
 */
function afterQuestion(
  line: string,
  marks: string,
  columns: readonly number[],
  next: string,
): string | undefined {
  const tails = tailsOf(line).slice(1).map(expandTabs).filter((tail) =>
    columns.every((x) => marks.includes(tail[x] ?? " "))
  );
  const labelOf = (row: string): string =>
    row.slice(0, columns[0]).replace(/\d/g, "0");
  return tails.find((tail) => labelOf(tail) === labelOf(next)) ?? tails[0];
}

/**
 * The columns in which a line has marks that may be cells. Full stops after
 * words or labels, and long lines of dots, are left out.
 */
function placesOf(marks: string, line: string): number[] {
  const bare = line.replace(
    /(?<=\p{Ll}{2})\.+/gu,
    (stops) => " ".repeat(stops.length),
  );
  const found: number[] = [];
  for (let x = 0; x < bare.length; x++) {
    if (marks.includes(bare[x])) found.push(x);
  }
  const hasStop = found.length === SIZE.cols + 1 &&
    /\d/.test(line[found[0] - 1] ?? "");
  return found.length > 2 * SIZE.cols ? [] : found.slice(hasStop ? 1 : 0);
}

/**
 * Finds the largest set of evenly spaced lines that have marks in the same
 * columns, whatever is printed beside them.
 */
function largestGrid(lines: string[], marks: string): AlignedRows | undefined {
  const screen = lines.map(expandTabs);
  const places = screen.map((line) => placesOf(marks, line));
  let best: AlignedRows | undefined;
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
      const above = rows.length === SIZE.rows - 1 &&
        afterQuestion(lines[top - stride] ?? "", marks, columns, rows[0]);
      if (above) rows.unshift(above);
      const grid = {
        offsets: rows.map((_, row) => row * stride),
        columns,
        rows,
      };
      if (!best || rankOf(grid) > rankOf(best)) best = grid;
    }
  }
  return best;
}

/**
 * A grid with full rows ranks highest. Among those, more rows rank higher, so
 * that a part of a board is not taken for the whole.
 */
function rankOf({ rows, columns }: AlignedRows): number {
  return rows.length + (columns.length >= SIZE.cols ? MAX_LINES : 0);
}

function layoutOf(
  grid: AlignedRows,
  marks: string,
  lines: string[],
): PrintedLayout {
  const { offsets, columns, rows } = grid;
  const end = columns.at(-1)! + 1;
  // Text beside only some rows, such as a counter, may change during the game.
  // So the frame keeps only what all rows share.
  const [first, ...others] = rows.map((row) =>
    row.slice(end).replace(/\d/g, "0")
  );
  let shared = 0;
  while (
    shared < first.length &&
    others.every((tail) => tail[shared] === first[shared])
  ) shared++;
  const frames = rows.map((row) => row.slice(0, end + shared).trimEnd());
  const originOf = (lines: readonly string[]): number | undefined =>
    [0, 1].find((origin) =>
      ROWS.every((row) => numbersIn(lines[row]).includes(row + origin))
    );
  const rowOrigin = originOf(rows);
  const isUpsideDown = rowOrigin === undefined &&
    originOf(rows.toReversed()) !== undefined;
  const columnOrigin = [rowOrigin ?? 0, 0, 1].find((origin) =>
    lines.some((line) => HEADINGS[origin].test(line))
  );
  const hidden = marks[0], showsBombs = marks.length > 1;
  return {
    hidden,
    showsBombs,
    offsets,
    columns,
    frames,
    rowOrigin,
    columnOrigin,
    isUpsideDown,
    extra: extraOf(grid, hidden, lines, rowOrigin ?? 0),
  };
}

/**
 * A row or column too many is read from outside the program's array. It may hold
 * anything, so the search for a grid does not always count it.
 */
function extraOf(
  { offsets, columns, rows }: AlignedRows,
  hidden: string,
  lines: string[],
  origin: number,
): PrintedLayout["extra"] {
  const screen = lines.map(expandTabs);
  const below = screen[screen.lastIndexOf(rows.at(-1)!) + offsets[1]] ?? "";
  const label = numbersIn(below.slice(0, columns[0]));
  const isRow = below.length > columns.at(-1)! && !/\p{L}{2}/u.test(below);
  if (isRow && `${label}` === `${SIZE.rows + origin}`) return "row";
  const beside = columns.at(-1)! + columns[1] - columns[0];
  const hasCells = rows.filter((row) => row[beside] === hidden).length ===
    SIZE.rows - 1;
  const labels = [...COLUMNS, SIZE.cols].map((col) => col + origin);
  const hasLabel = lines.some((line) => `${numbersIn(line)}` === `${labels}`);
  return hasCells || hasLabel ? "column" : undefined;
}

function numbersIn(line: string): number[] {
  return line.match(/\d+/g)?.map(Number) ?? [];
}
