import {
  type Cell,
  cellAt,
  coordinatesOf,
  type Size,
} from "../../../board/mod.ts";
import { type Area, clamp, type Place } from "../frame.ts";
import { symbolPlace, TILE_SIZES } from "./tile.ts";

/** Where a board is in the window. A border of one character goes round `area`. */
export interface BoardLayout {
  readonly board: Size;
  readonly tile: Size;
  /** How many cells are in view, and the first of them. */
  readonly visible: Size;
  readonly scroll: Place;
  readonly area: Area;
  /** Whether there is room on the left of the border to number the rows. */
  readonly hasRowNumbers: boolean;
}

/** Gives the rows and columns of text that these cells take, with their border. */
export function extentOf(cells: Size, tile: Size): Size {
  return {
    // A taller tile ends in a gap, and the last gap can hold the border.
    rows: cells.rows * tile.rows + (tile.rows > 1 ? 1 : 2),
    // With the narrowest tile, the cursor's second bracket needs one more
    // column.
    cols: cells.cols * tile.cols + (tile.cols > 2 ? 2 : 3),
  };
}

/**
 * Gives the largest tile with which the board and its row numbers fit. If none
 * fits, it gives the smallest.
 */
export function tileFor(board: Size, room: Size): Size {
  return TILE_SIZES.find((tile) => {
    const { rows, cols } = extentOf(board, tile);
    return rows <= room.rows && cols + rowNumberCols(board) <= room.cols;
  }) ?? TILE_SIZES[TILE_SIZES.length - 1];
}

/** Gives the columns of text that the row numbers take, with a space after them. */
function rowNumberCols({ rows }: Size): number {
  return `${rows - 1}`.length + 1;
}

/**
 * Centres as much of a board as fits. It scrolls as little as it must to show
 * `focus`. If there is no `scroll` yet, it puts `focus` in the middle.
 */
export function layOutBoard(
  board: Size,
  room: Area,
  scroll?: Place,
  focus?: Cell,
): BoardLayout {
  const tile = tileFor(board, room),
    border = extentOf({ rows: 0, cols: 0 }, tile);
  // The row numbers give way if the board's whole width fits only without them.
  const spare = room.cols - extentOf(board, tile).cols;
  const hasRowNumbers = spare < 0 || spare >= rowNumberCols(board);
  const margin = hasRowNumbers ? rowNumberCols(board) : 0;
  const visible = {
    rows: clamp(
      Math.floor((room.rows - border.rows) / tile.rows),
      1,
      board.rows,
    ),
    cols: clamp(
      Math.floor((room.cols - margin - border.cols) / tile.cols),
      1,
      board.cols,
    ),
  };
  const extent = extentOf(visible, tile);
  const layout = {
    board,
    tile,
    visible,
    hasRowNumbers,
    scroll: scroll ?? { row: 0, col: 0 },
    area: {
      row: room.row + 1 + Math.max(0, (room.rows - extent.rows) >> 1),
      col: room.col + 1 + Math.max(margin, (room.cols - extent.cols) >> 1),
      rows: visible.rows * tile.rows,
      cols: extent.cols - 2,
    },
  };
  return focus === undefined
    ? layout
    : { ...layout, scroll: scrollTo(layout, focus, scroll ? 0 : Infinity) };
}

/** Scrolls as little as it must to show a cell and `margin` cells around it. */
export function scrollTo(
  { board, visible, scroll }: BoardLayout,
  cell: Cell,
  margin: number,
): Place {
  const follow = (
    first: number,
    focus: number,
    shown: number,
    total: number,
  ): number => {
    const around = Math.min(margin, (shown - 1) >> 1);
    return clamp(
      clamp(first, focus + around + 1 - shown, focus - around),
      0,
      total - shown,
    );
  };
  const [row, col] = coordinatesOf(board, cell);
  return {
    row: follow(scroll.row, row, visible.rows, board.rows),
    col: follow(scroll.col, col, visible.cols, board.cols),
  };
}

/** Gives the top left corner of a cell's tile, if the cell is in view. */
export function placeOf(layout: BoardLayout, cell: Cell): Place | undefined {
  const { board, tile, visible, scroll, area } = layout;
  const [row, col] = coordinatesOf(board, cell);
  const down = row - scroll.row, across = col - scroll.col;
  if (
    down < 0 || down >= visible.rows || across < 0 || across >= visible.cols
  ) {
    return undefined;
  }
  return {
    row: area.row + down * tile.rows,
    col: area.col + across * tile.cols,
  };
}

/** Gives the places of the cursor's two brackets, from the corner of its tile. */
export function bracketsAt({ row, col }: Place, tile: Size): [Place, Place] {
  const centre = symbolPlace(tile),
    reach = tile.rows > 3 ? 3 : tile.cols >= 5 ? 2 : 1;
  const at = (side: number): Place => (
    { row: row + centre.row, col: col + centre.col + side * reach }
  );
  return [at(-1), at(1)];
}

/** Gives the cell that is drawn at a place inside `area`. */
export function cellUnder(layout: BoardLayout, { row, col }: Place): Cell {
  const { board, tile, visible, scroll, area } = layout;
  return cellAt(
    board,
    scroll.row + Math.floor((row - area.row) / tile.rows),
    scroll.col +
      Math.min(Math.floor((col - area.col) / tile.cols), visible.cols - 1),
  );
}
