import { wrap } from "../../wrap.ts";
import type { Area } from "../frame.ts";
import type { Canvas } from "../scene.ts";
import { buttonRows, drawButtons } from "./buttons.ts";

/**
 * Draws what surrounds every scene without a board: the title, the buttons and
 * any notice. Gives the area left for content of the size that it would like.
 */
export function drawPage(
  canvas: Canvas,
  title: string,
  wanted: { readonly rows: number; readonly cols: number },
): Area {
  const { frame, app } = canvas, { theme } = frame.look;
  frame.fill({ row: 0, col: 0, rows: 1, cols: frame.cols }, theme.panel);
  frame.centre(0, title, { fore: theme.accent, isBold: true });
  drawButtons(canvas, buttonRows(canvas, 1));
  const notice = wrap(app.notice, frame.cols - 2).slice(0, frame.rows - 4);
  notice.forEach((line, i) =>
    frame.centre(frame.rows - 1 - notice.length + i, line, {
      fore: theme.accent,
    })
  );
  const rows = Math.min(wanted.rows, frame.rows - 2 - notice.length);
  const cols = Math.min(wanted.cols, frame.cols - 2);
  // A little above the middle, and there it stays while a notice has room.
  const row = 1 + Math.min(
    Math.round(0.4 * (frame.rows - 2 - rows)),
    frame.rows - 2 - notice.length - rows,
  );
  return { row, col: frame.leftOf(cols), rows, cols };
}

/** The first `rows` of an area, and the rest. */
export function splitRows(area: Area, rows: number): [Area, Area] {
  const taken = Math.max(0, Math.min(rows, area.rows));
  return [
    { ...area, rows: taken },
    { ...area, row: area.row + taken, rows: area.rows - taken },
  ];
}
