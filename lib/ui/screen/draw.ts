import { type Cell, cellAt, type Size } from "../../board/grid.ts";
import { FLAG, HIDDEN } from "../../board/view.ts";
import { type Game, isSatisfied } from "../../game/game.ts";
import {
  FLAG_INK,
  type Ink,
  inkCodes,
  MINE_INK,
  numberInk,
  PAPER,
} from "../colour.ts";
import type { Heat } from "../heat.ts";
import { displayed, MINE } from "../symbols.ts";
import { Frame, wrap } from "./frame.ts";
import { BOARD_LEFT, BOARD_TOP, type Layout, MIN_WINDOW } from "./layout.ts";

/** What the terminal can show. */
export interface Look {
  readonly colour: boolean;
  readonly ascii: boolean;
}

/** A board, and what is laid over it. */
export interface BoardPicture {
  readonly game: Game;
  readonly cursor?: Cell;
  readonly marks: readonly Cell[];
  readonly heat?: (cell: Cell) => Heat;
}

export const HIDDEN_INK: Ink = { fore: 236, back: 248 };
export const SATISFIED_INK: Ink = { fore: 243, back: PAPER };
export const CURSOR_BACK = 159;
export const MARK_BACK = 225;
const BLAST_INK: Ink = { fore: 16, back: 196 };

/** The status line, the board in its box, the message and the keys. */
export function drawPage(
  window: Size,
  layout: Layout,
  status: string,
  picture: BoardPicture,
  look: Look,
): Frame {
  const frame = new Frame(window);
  frame.put(0, 0, status);
  drawBox(frame, layout, picture.game.field, look);
  for (let row = 0; row < layout.visible.rows; row++) {
    drawRow(frame, row, layout, picture, look);
  }
  const below = BOARD_TOP + layout.visible.rows + 1;
  layout.messageLines.forEach((line, i) => frame.put(below + i, 0, line));
  const keysTop = window.rows - layout.keyLines.length;
  layout.keyLines.forEach((line, i) => frame.put(keysTop + i, 0, line));
  return frame;
}

export function drawText(window: Size, lines: readonly string[]): Frame {
  const frame = new Frame(window);
  lines.forEach((line, row) => frame.put(row, 0, line));
  return frame;
}

export function drawTooSmall(window: Size): Frame {
  const notice = `Too small: needs ${MIN_WINDOW.cols}x${MIN_WINDOW.rows}`;
  return drawText(window, wrap(notice, window.cols));
}

/** Arrows in the border show on which sides there is more of the board. */
function drawBox(
  frame: Frame,
  { visible, scroll }: Layout,
  board: Size,
  look: Look,
): void {
  const [across, side, ...corners] = look.ascii ? "-|++++" : "─│┌┐└┘";
  const edge = (arrow: string | false): string =>
    `${across}${arrow || across}`.repeat(visible.cols) + across;
  const hasMoreBelow = scroll.row + visible.rows < board.rows;
  const hasMoreRight = scroll.col + visible.cols < board.cols;
  frame.put(
    BOARD_TOP - 1,
    0,
    corners[0] + edge(scroll.row > 0 && "^") + corners[1],
  );
  for (let row = BOARD_TOP; row < BOARD_TOP + visible.rows; row++) {
    frame.put(row, 0, scroll.col > 0 ? "<" : side);
    frame.put(row, 2 * visible.cols + 2, hasMoreRight ? ">" : side);
  }
  frame.put(
    BOARD_TOP + visible.rows,
    0,
    corners[2] + edge(hasMoreBelow && "v") + corners[3],
  );
}

function drawRow(
  frame: Frame,
  row: number,
  { visible, scroll }: Layout,
  picture: BoardPicture,
  look: Look,
): void {
  const { game, cursor, marks } = picture;
  const first = cellAt(game.field, scroll.row + row, scroll.col);
  const put = (offset: number, text: string, ink: Ink): void =>
    frame.put(
      BOARD_TOP + row,
      BOARD_LEFT + offset,
      text,
      look.colour ? inkCodes(ink) : "",
    );
  for (let col = 0; col < visible.cols; col++) {
    const { symbol, ink } = faceOf(picture, first + col, look);
    put(2 * col, col === visible.cols - 1 ? ` ${symbol} ` : ` ${symbol}`, ink);
  }
  // Brackets in the gaps, so that the cursor and the marks need no colour.
  const enclose = (cell: Cell, [open, close]: string, back: number): void => {
    const col = cell - first;
    if (col < 0 || col >= visible.cols) return;
    const { symbol } = faceOf(picture, cell, look);
    const { fore } = numberInk(Math.max(game.cells[cell], 0));
    put(2 * col, open + symbol + close, { fore, back });
  };
  for (const cell of marks) enclose(cell, "()", MARK_BACK);
  if (cursor !== undefined) enclose(cursor, "[]", CURSOR_BACK);
}

function faceOf(
  { game, heat }: BoardPicture,
  cell: Cell,
  look: Look,
): { symbol: string; ink: Ink } {
  const shown = displayed(game, cell);
  if (shown === 0) return { symbol: " ", ink: numberInk(0) };
  if (shown > 0) {
    const ink = isSatisfied(game, cell) ? SATISFIED_INK : numberInk(shown);
    return { symbol: `${shown}`, ink };
  }
  if (cell === game.exploded) return { symbol: "@", ink: BLAST_INK };
  if (shown === HIDDEN) {
    return heat?.(cell) ?? { symbol: look.ascii ? "." : "·", ink: HIDDEN_INK };
  }
  if (shown === MINE && game.cells[cell] !== FLAG) {
    return { symbol: "*", ink: MINE_INK };
  }
  const isWrong = shown === FLAG &&
    (game.status === "lost" || heat?.(cell).symbol === "o");
  return { symbol: isWrong ? "X" : "F", ink: FLAG_INK };
}
