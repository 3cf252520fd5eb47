import { type Cell, cellAt, coordinatesOf } from "../../../board/mod.ts";
import { type Area, clamp, type Frame, type Style } from "../frame.ts";
import { type BoardLayout, extentOf } from "./board_layout.ts";
import { symbolPlace } from "./tile.ts";

/** Where columns are too narrow for a number each, every second or fifth has one. */
const STEPS = [1, 2, 5];

/**
 * Draws a line or a margin round a board, with arrows on the sides where it can
 * scroll.
 */
export function drawBorder(frame: Frame, layout: BoardLayout): void {
  const { board, tile, visible, scroll, area } = layout;
  const { theme, hasColour } = frame.look;
  const last = bottomRowOf(layout);
  const top = { ...area, row: area.row - 1, rows: 1 };
  const bottom = { ...top, row: last };
  const left = { ...area, col: area.col - 1, rows: last - area.row, cols: 1 };
  const right = { ...left, col: area.col + area.cols };
  const write = (edge: Area, text: string, fore?: number): void => {
    for (let down = 0; down < edge.rows; down++) {
      frame.put(edge.row + down, edge.col, text, { fore });
    }
  };

  if (!hasColour) {
    // `analyze` reads a board inside a single line as two characters a cell, so
    // wider tiles get a double line.
    const [across, side, ...corners] = tile.cols === 2 ? "─│┌┐└┘" : "═║╔╗╚╝";
    const line = across.repeat(area.cols);
    frame.put(top.row, left.col, corners[0] + line + corners[1]);
    frame.put(bottom.row, left.col, corners[2] + line + corners[3]);
    write(left, side);
    write(right, side);
  } else if (hasMargin(frame, layout)) {
    // Each tile draws the gap on its right and below it, so the left and top
    // gaps are drawn here.
    frame.fill({ ...left, rows: area.rows }, theme.ground);
    frame.fill({ ...top, col: left.col, cols: area.cols + 1 }, theme.ground);
  }

  /** A click on the arrows scrolls by one whole window. */
  const offer = (
    edge: Area,
    arrows: string,
    down: number,
    across: number,
  ): void => {
    write(edge, arrows, theme.accent);
    const row = scroll.row + (visible.rows >> 1) + down * visible.rows;
    const col = scroll.col + (visible.cols >> 1) + across * visible.cols;
    const value = cellAt(
      board,
      clamp(row, 0, board.rows - 1),
      clamp(col, 0, board.cols - 1),
    );
    frame.zone(edge, { action: "scroll", value });
  };
  if (scroll.row > 0) offer(top, " ^".repeat(visible.cols), -1, 0);
  if (scroll.row + visible.rows < board.rows) {
    offer(bottom, " v".repeat(visible.cols), 1, 0);
  }
  if (scroll.col > 0) offer(left, "<", 0, -1);
  if (scroll.col + visible.cols < board.cols) offer(right, ">", 0, 1);
}

/**
 * Numbers the rows and columns from 0, as the name of a cell does. The numbers
 * of the cursor's cell stand out.
 */
export function drawAxes(
  frame: Frame,
  layout: BoardLayout,
  cursor: Cell | undefined,
  edge: "top" | "bottom",
): void {
  const { board, tile, visible, scroll, area } = layout;
  const { theme, hasColour } = frame.look, centre = symbolPlace(tile);
  const [cursorRow, cursorCol] = cursor === undefined
    ? []
    : coordinatesOf(board, cursor);
  const styleOf = (isCursor: boolean, fore = theme.dim): Style =>
    isCursor ? { fore: theme.accent, isBold: true } : { fore };

  for (let down = 0; down < visible.rows && layout.hasRowNumbers; down++) {
    const row = scroll.row + down, label = `${row}`;
    frame.put(
      area.row + down * tile.rows + centre.row,
      area.col - 2 - label.length,
      label,
      styleOf(row === cursorRow),
    );
  }

  const row = edge === "top" ? area.row - 1 : bottomRowOf(layout);
  if (edge === "bottom" && tile.rows > 1 && hasColour) {
    frame.fill(
      { row, col: area.col - 1, rows: 1, cols: area.cols + 1 },
      theme.ground,
    );
  }
  const fore = hasMargin(frame, layout) ? theme.tileText : theme.dim;
  // The arrows of a board that scrolls must still show between the numbers.
  const gap = visible.rows < board.rows ? 4 : 1;
  const needed = `${board.cols - 1}`.length + gap;
  const step = STEPS.find((step) => step * tile.cols >= needed) ?? 10;
  for (let across = 0; across < visible.cols; across++) {
    const col = scroll.col + across, label = `${col}`;
    const start = across * tile.cols + centre.col - (label.length >> 1);
    if (col % step !== 0 || start + label.length > area.cols) continue;
    frame.put(row, area.col + start, label, styleOf(col === cursorCol, fore));
  }
}

/** Tall tiles stand on a ground, which in some themes is not the page's colour. */
function hasMargin({ look }: Frame, { tile }: BoardLayout): boolean {
  return tile.rows > 1 && look.theme.ground !== look.theme.back;
}

function bottomRowOf({ area, visible, tile }: BoardLayout): number {
  return area.row + extentOf(visible, tile).rows - 2;
}
