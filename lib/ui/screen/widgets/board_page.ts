import { type Cell, cellName, type Size } from "../../../board/mod.ts";
import { type CellMark, textWithPlaces } from "../../../coach/mod.ts";
import { wrap } from "../../wrap.ts";
import type { Place, Style } from "../frame.ts";
import {
  type BoardLayout,
  extentOf,
  layOutBoard,
  placeOf,
  tileFor,
} from "./board_layout.ts";
import { buttonRows, type Canvas, drawButtons } from "./page.ts";

/** A paragraph under the board. */
export interface Paragraph extends Style {
  readonly text: string;
  /** The marks on the board that the text speaks of. */
  readonly marks?: readonly CellMark[];
}

/**
 * A page that is built round a board. It has a header row, the board, remarks
 * and buttons.
 */
export interface BoardPage {
  readonly board: Size;
  readonly scroll?: Place;
  /** The cell that must be in view. */
  readonly focus?: Cell;
  readonly remarks: readonly Paragraph[];
  /** The rows to leave above the board, if that does not make its tiles smaller. */
  readonly wantedAbove?: number;
}

export interface PageLayout extends BoardLayout {
  readonly hasRoomAbove: boolean;
  readonly lines: readonly Paragraph[];
  readonly linesTop: number;
  readonly buttonRows: number;
}

/** A line of a paragraph never breaks at this space. */
export const TIE = "\u00a0";

/** Lines longer than this are hard to read. */
const MAX_LINE = 110;

/**
 * A marked cell that is out of view is named by its place instead. That can make
 * the text longer and push more cells out, so the page is then laid out again.
 */
export function layOutPage(window: Size, page: BoardPage): PageLayout {
  const marked = page.remarks.flatMap(({ marks = [] }) => marks);
  const outOfView = new Set<Cell>();
  for (let { remarks } = page;;) {
    const layout = layOutOnce(window, { ...page, remarks });
    const before = outOfView.size;
    for (const { cell } of marked) {
      if (!placeOf(layout, cell)) outOfView.add(cell);
    }
    if (outOfView.size === before) return layout;
    remarks = page.remarks.map(({ text, marks = [], ...style }) => ({
      ...style,
      text: textWithPlaces(
        { text, marks },
        (cell) => cellName(page.board, cell),
        (cell) => !outOfView.has(cell),
      ),
    }));
  }
}

function layOutOnce(window: Size, page: BoardPage): PageLayout {
  const { board, scroll, focus, remarks, wantedAbove = 0 } = page;
  const lines = remarks.flatMap((remark) =>
    wrap(remark.text, Math.min(window.cols - 2, MAX_LINE)).map((text) => ({
      ...remark,
      text: text.replaceAll(TIE, " "),
    }))
  ).slice(0, window.rows - 5);
  // Room for remarks is always kept, so that the board does not move when one
  // appears.
  const held = window.rows >= 20 ? 3 : 1, below = Math.max(lines.length, held);
  const most = { rows: window.rows - 2 - below, cols: window.cols };
  const extent = extentOf(board, tileFor(board, most));
  let spare = Math.max(0, window.rows - 2 - held - extent.rows);
  const take = (rows: number): number =>
    spare < rows ? 0 : (spare -= rows, rows);
  const above = take(wantedAbove), extra = take(window.cols < 120 ? 1 : 0);
  const free = Math.max(0, most.rows - extent.rows);
  const row = 1 + Math.min(above + (spare >> 1), free);
  const room = {
    row,
    col: 0,
    rows: Math.min(extent.rows, most.rows),
    cols: window.cols,
  };
  const left = free - (row - 1), buttonRows = 1 + Math.min(extra, left);
  return {
    ...layOutBoard(board, room, scroll, focus),
    hasRoomAbove: above > 0 && row > above,
    lines,
    linesTop: row + room.rows + Number(left >= buttonRows),
    buttonRows,
  };
}

/** Draws the remarks and the buttons, which stand below the board. */
export function drawPageFoot(canvas: Canvas, layout: PageLayout): void {
  layout.lines.forEach((line, index) =>
    canvas.frame.centre(layout.linesTop + index, line.text, line)
  );
  drawButtons(canvas, buttonRows(canvas, layout.buttonRows));
}
