import {
  type Cell,
  cellAt,
  coordinatesOf,
  HIDDEN,
  neighbours,
} from "../../../board/mod.ts";
import { mix } from "../../palette/colour.ts";
import type { Theme } from "../../palette/theme.ts";
import type { Frame } from "../frame.ts";
import { type Pointer, pressed } from "../pointer.ts";
import { drawAxes, drawBorder } from "./board_border.ts";
import {
  type BoardLayout,
  bracketsAt,
  cellUnder,
  placeOf,
} from "./board_layout.ts";
import { type BoardPicture, emptyFace, type Face, faceOf } from "./faces.ts";
import { drawTile, letterPlace } from "./tile.ts";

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
  const { cursor } = picture;
  drawBorder(frame, layout);
  if (!picture.isSample) {
    drawAxes(frame, layout, cursor, picture.isTopCovered ? "bottom" : "top");
  }
  if (cursor !== undefined) {
    drawCursor(frame, layout, cursor, finalFace(cursor));
  }
  // The text names cells by their letters, so nothing may be drawn over one. On
  // the narrowest tiles, a letter stands in the gap before the next cell.
  for (const cell of picture.marks?.keys() ?? []) {
    const at = placeOf(layout, cell), face = at && finalFace(cell);
    if (!at || !face?.letter) continue;
    const { row, col } = letterPlace(tile, face, look);
    frame.put(at.row + row, at.col + col, face.letter, face);
  }
}

function sunkCells({ game }: BoardPicture, pointer: Pointer): Cell[] {
  const cell = pressed(pointer)?.cell;
  if (cell === undefined || game.status !== "playing") return [];
  const isChord = pointer.isChording || game.cells[cell] > 0;
  return [cell, ...isChord ? neighbours(game.field, cell) : []]
    .filter((other) => game.cells[other] === HIDDEN);
}

/** A mine, a mark or a risk keeps its own colour under the cursor. */
function underCursor(
  face: Face,
  { cursor, tile, flag, open, heatText }: Theme,
): Face {
  if (face.isRaised && (face.back === tile || face.back === flag.back)) {
    return { ...face, fore: heatText, back: cursor.tile };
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
  } else if (tile.rows > 3) {
    // Beside a large digit, the brackets must be as tall as it is.
    frame.put(left.row - 1, left.col, "┌", style);
    frame.put(left.row + 1, left.col, "└", style);
    frame.put(right.row - 1, right.col, "┐", style);
    frame.put(right.row + 1, right.col, "┘", style);
  }
  frame.put(left.row, left.col, "[", style);
  frame.put(right.row, right.col, "]", style);
  frame.zone({ ...right, rows: 1, cols: 1 }, { cell });
}
