import { cellAt } from "../../../board/mod.ts";
import { type Area, clamp, type Frame } from "../frame.ts";
import { type BoardLayout, extentOf } from "./board_layout.ts";

/** What goes round a board: a line or a margin, and arrows where it scrolls. */
export function drawBorder(frame: Frame, layout: BoardLayout): void {
  const { board, tile, visible, scroll, area } = layout;
  const { theme, hasColour, hasBlocks } = frame.look;
  const last = area.row + extentOf(visible, tile).rows - 2;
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
    // `analyze` reads what is inside a single line at two characters a cell.
    const [across, side, ...corners] = tile.cols === 2 ? "─│┌┐└┘" : "═║╔╗╚╝";
    const line = across.repeat(area.cols);
    frame.put(top.row, left.col, corners[0] + line + corners[1]);
    frame.put(bottom.row, left.col, corners[2] + line + corners[3]);
    write(left, side);
    write(right, side);
  } else if (hasBlocks && tile.rows > 1 && theme.ground !== theme.back) {
    // Tiles bring the gap on two of their sides; these are the other two.
    frame.fill({ ...left, rows: area.rows }, theme.ground);
    frame.put(top.row, left.col, "▄".repeat(area.cols + 1), {
      fore: theme.ground,
    });
  }

  /** A click on the arrows goes to the middle of the next windowful. */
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
