import {
  type Cell,
  cellAt,
  coordinatesOf,
  HIDDEN,
  neighbours,
} from "../../../board/mod.ts";
import { mix } from "../../palette/colour.ts";
import type { Theme } from "../../palette/theme.ts";
import { type Area, clamp, type Frame } from "../frame.ts";
import { type Pointer, pressed } from "../pointer.ts";
import {
  type BoardLayout,
  bracketsAt,
  cellUnder,
  extentOf,
  placeOf,
} from "./board_layout.ts";
import { type BoardPicture, emptyFace, type Face, faceOf } from "./faces.ts";
import { drawTile, symbolPlace } from "./tile.ts";

/** The width of the wave at the end of a game, as a share of the board. */
const WAVE_WIDTH = 0.25;

/**
 * Draws a board that answers to the mouse. Its cells ask for the actions
 * `open`, `flag` and `chord`, and the arrows of a scrolled board ask for
 * `scroll`. Cells look pressed in under `pointer`.
 */
export function drawBoard(
  frame: Frame,
  layout: BoardLayout,
  picture: BoardPicture,
  pointer: Pointer = {},
): void {
  const { board, tile, visible, scroll, area } = layout, { look } = frame;
  const sunk = sunkCells(picture, pointer);
  const finalFace = (cell: Cell): Face => {
    const face = sunk.includes(cell)
      ? emptyFace(look.theme)
      : faceOf(picture, cell, look);
    return cell === picture.cursor
      ? underCursor(face, look.theme)
      : inWave(face, picture, cell, look.theme);
  };
  for (let down = 0; down < visible.rows; down++) {
    for (let across = 0; across < visible.cols; across++) {
      const row = scroll.row + down, col = scroll.col + across;
      const at = {
        row: area.row + down * tile.rows,
        col: area.col + across * tile.cols,
      };
      drawTile(
        frame,
        at,
        tile,
        finalFace(cellAt(board, row, col)),
        (row + col) % 2 === 1,
      );
    }
  }
  frame.zone(area, (place) => ({ cell: cellUnder(layout, place) }));
  drawBorder(frame, layout);
  const { cursor } = picture;
  if (cursor !== undefined) {
    drawCursor(frame, layout, cursor, finalFace(cursor));
  }
  // The text names cells by their letters, so nothing may be drawn over one. On
  // the narrowest tiles, a letter stands in the gap before the next cell.
  for (const cell of picture.marks?.keys() ?? []) {
    const at = placeOf(layout, cell), centre = symbolPlace(tile);
    const face = at && finalFace(cell);
    if (!face?.letter) continue;
    const { fore, back } = face, style = { fore, back, isBold: true };
    frame.put(
      at!.row + centre.row,
      at!.col + centre.col + 1,
      face.letter,
      style,
    );
  }
}

function sunkCells({ game }: BoardPicture, pointer: Pointer): Cell[] {
  const cell = pressed(pointer)?.cell;
  if (cell === undefined || game.status !== "playing") return [];
  const isChord = pointer.isChording || game.cells[cell] > 0;
  return [cell, ...isChord ? neighbours(game.field, cell) : []]
    .filter((other) => game.cells[other] === HIDDEN);
}

/** Only a plain tile changes colour: a mine, a flag, a mark or a risk keeps its own. */
function underCursor(
  face: Face,
  { cursor, tile, open, heatText }: Theme,
): Face {
  if (face.symbol === "·" && face.back === tile) {
    return {
      ...face,
      fore: heatText,
      back: cursor.tile,
    };
  }
  return face.back === open ? { ...face, back: cursor.open } : face;
}

function inWave(
  face: Face,
  picture: BoardPicture,
  cell: Cell,
  theme: Theme,
): Face {
  const { game, wave, cursor = 0 } = picture;
  if (wave === undefined || cell === game.exploded) return face;
  const [row, col] = coordinatesOf(game.field, cell);
  const [fromRow, fromCol] = coordinatesOf(game.field, cursor);
  const distance = Math.hypot(row - fromRow, col - fromCol) /
    Math.hypot(game.field.rows, game.field.cols);
  const behind = (wave * (1 + WAVE_WIDTH) - distance) / WAVE_WIDTH;
  if (behind < 0 || behind > 1) return face;
  const colour = game.status === "won" ? theme.good : theme.blast.back;
  return { ...face, back: mix(face.back, colour, 0.8 * (1 - behind)) };
}

/**
 * The cursor is a pair of brackets, so that it needs no colour. A click on
 * either counts for its cell.
 */
function drawCursor(
  frame: Frame,
  layout: BoardLayout,
  cell: Cell,
  face: Face,
): void {
  const at = placeOf(layout, cell), { theme } = frame.look;
  if (!at) return;
  const { tile } = layout, [left, right] = bracketsAt(at, tile);
  const fore = face.back === theme.cursor.open ? theme.cursor.fore : face.fore;
  const style = { fore, back: face.back, isBold: true };
  if (tile.cols < 5) {
    // A bracket can cover one digit of a percentage, and the rest would read as
    // a different number.
    const symbol = face.risk ? "·" : face.symbol;
    frame.put(left.row, left.col + 1, symbol, { ...style, fore: face.fore });
    const beyond = right.row * frame.cols + right.col + 1;
    if (
      tile.cols === 2 && frame.look.hasColour &&
      frame.fores[beyond] === theme.heatText
    ) {
      frame.put(right.row, right.col + 1, " ");
    }
  }
  frame.put(left.row, left.col, "[", style);
  frame.put(right.row, right.col, "]", style);
  frame.zone({ ...right, rows: 1, cols: 1 }, { cell });
}

/**
 * Draws a line or a margin round a board, with arrows on the sides where it can
 * scroll.
 */
function drawBorder(frame: Frame, layout: BoardLayout): void {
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
    // `analyze` reads a board inside a single line as two characters a cell, so
    // wider tiles get a double line.
    const [across, side, ...corners] = tile.cols === 2 ? "─│┌┐└┘" : "═║╔╗╚╝";
    const line = across.repeat(area.cols);
    frame.put(top.row, left.col, corners[0] + line + corners[1]);
    frame.put(bottom.row, left.col, corners[2] + line + corners[3]);
    write(left, side);
    write(right, side);
  } else if (hasBlocks && tile.rows > 1 && theme.ground !== theme.back) {
    // Each tile draws the gap on its right and below it, so the left and top
    // gaps are drawn here.
    frame.fill({ ...left, rows: area.rows }, theme.ground);
    frame.put(top.row, left.col, "▄".repeat(area.cols + 1), {
      fore: theme.ground,
    });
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
