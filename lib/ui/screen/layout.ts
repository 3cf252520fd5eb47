import {
  type Cell,
  coordinatesOf,
  findCell,
  type Size,
} from "../../board/grid.ts";
import { wrap } from "./frame.ts";

/** The first row and column of the board that are in view. */
export interface Scroll {
  readonly row: number;
  readonly col: number;
}

/** What a page is made of, from top to bottom. */
export interface Page {
  readonly window: Size;
  readonly board: Size;
  /** The cell that must be in view. */
  readonly focus: Cell;
  readonly scroll: Scroll;
  readonly message: string;
  /** Reminders of keys, the most needed first. */
  readonly keys: readonly string[];
}

export interface Layout {
  /** How much of the board is in view. */
  readonly visible: Size;
  readonly scroll: Scroll;
  readonly messageLines: readonly string[];
  readonly keyLines: readonly string[];
}

export const MIN_WINDOW: Size = { rows: 8, cols: 24 };
/** The status line and the top border are above the board. */
export const BOARD_TOP = 2;
/** A cell is a gap and a symbol; the left border comes before the first. */
export const BOARD_LEFT = 1;

export function isTooSmall(window: Size): boolean {
  return window.rows < MIN_WINDOW.rows || window.cols < MIN_WINDOW.cols;
}

export function layOut(
  { window, board, focus, scroll, message, keys }: Page,
): Layout {
  const isRoomy = window.rows >= 20;
  const allKeyLines = wrap(keys.join("  "), window.cols - 1, "  ");
  const keyLines = allKeyLines.slice(0, isRoomy ? 2 : 1);
  const room = window.rows - BOARD_TOP - 1 - keyLines.length;
  const messageLines = wrap(message, window.cols - 1)
    .slice(0, room - 1);
  // Holding room for a message keeps a scrolled board still when one comes.
  const reserved = Math.max(messageLines.length, isRoomy ? 3 : 1);
  const visible = {
    rows: Math.min(board.rows, room - reserved),
    cols: Math.min(board.cols, (window.cols - 3) >> 1),
  };
  const [row, col] = coordinatesOf(board, focus);
  return {
    visible,
    scroll: {
      row: follow(scroll.row, row, visible.rows, board.rows),
      col: follow(scroll.col, col, visible.cols, board.cols),
    },
    messageLines,
    keyLines,
  };
}

/** Scrolls as little as keeps the focus and its neighbours in view. */
function follow(
  first: number,
  focus: number,
  visible: number,
  total: number,
): number {
  const margin = visible >= 3 ? 1 : 0;
  const wanted = Math.min(
    Math.max(first, focus + margin + 1 - visible),
    focus - margin,
  );
  return Math.max(0, Math.min(wanted, total - visible));
}

/** The cell drawn at a place of the window. */
export function cellUnder(
  { visible, scroll }: Layout,
  board: Size,
  place: { row: number; col: number },
): Cell | undefined {
  const row = place.row - BOARD_TOP, col = (place.col - BOARD_LEFT) >> 1;
  if (findCell(visible, row, col) === undefined) return undefined;
  return findCell(board, scroll.row + row, scroll.col + col);
}
