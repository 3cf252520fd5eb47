import type { Size } from "../../../board/mod.ts";
import { mix } from "../../palette/colour.ts";
import type { Frame, Place } from "../frame.ts";
import type { Face } from "./faces.ts";

/**
 * The sizes of a cell in characters, largest first. A character is about twice
 * as tall as wide. An even width leaves, after the gap, a middle for the symbol.
 */
export const TILE_SIZES: readonly Size[] = [
  { rows: 4, cols: 10 },
  { rows: 4, cols: 8 },
  { rows: 3, cols: 8 },
  { rows: 3, cols: 6 },
  { rows: 2, cols: 6 },
  { rows: 2, cols: 4 },
  { rows: 1, cols: 3 },
  { rows: 1, cols: 2 },
];

/** Gives the place of the symbol within a tile. */
export function symbolPlace({ rows, cols }: Size): Place {
  return { row: (rows - 1) >> 1, col: Math.max(1, (cols - 1) >> 1) };
}

/**
 * `isOdd` alternates as on a chessboard, so that tiles with no gap can be told
 * apart.
 */
export function drawTile(
  frame: Frame,
  at: Place,
  size: Size,
  face: Face,
  isOdd: boolean,
): void {
  const { theme, hasColour, hasBlocks } = frame.look, { fore, isBold } = face;
  const text = textOf(face, size, hasColour), centre = symbolPlace(size);
  const isStud = text === "·" && size.rows === 1 && hasBlocks;
  const top = isStud ? mix(face.back, theme.shaded, 0.4) : face.back;
  const back = size.rows === 1 && isOdd
    ? mix(
      top,
      face.isRaised ? 0 : theme.tile,
      face.risk && !isStud ? 0.18 : 0.07,
    )
    : top;
  if (size.rows > 1) drawKey(frame, at, size, face);
  else frame.put(at.row, at.col, " ".repeat(size.cols), { back });
  if (text === "·" && size.rows > 1 && !hasColour) return;
  const col = at.col + centre.col - (text.length >> 1);
  const lit = face.back === theme.tile
    ? theme.lit
    : mix(face.back, 0xffffff, 0.2);
  frame.put(at.row + centre.row, col, isStud ? "■" : text, {
    fore: isStud ? lit : fore,
    back,
    isBold,
  });
}

function textOf(face: Face, { cols }: Size, hasColour: boolean): string {
  const { symbol, risk } = face;
  if (risk && cols >= 4) return `${risk.percent}%`.padStart(3);
  // Small tiles touch, so only those beside a number have figures, and only
  // where a colour tells these from the numbers of open cells.
  if (risk?.isFar) return "·";
  if (risk && hasColour) return `${risk.percent}`.padStart(2);
  return symbol;
}

/**
 * A taller tile is drawn like a key on a keyboard. It has a top, a shaded front
 * if it is raised, and a gap.
 */
function drawKey(frame: Frame, at: Place, size: Size, face: Face): void {
  const { theme, hasColour, hasBlocks, ascii } = frame.look;
  const { back, isRaised } = face, width = size.cols - 1;
  const bottom = at.row + size.rows - 1;
  if (!hasColour) {
    const fill = face.symbol !== "·" ? " " : ascii ? "." : "▒";
    for (let row = at.row; row < bottom; row++) {
      frame.put(row, at.col, fill.repeat(width));
    }
    return;
  }
  const { row, col } = at, { rows, cols } = size;
  frame.fill({ row, col, rows, cols }, theme.ground);
  frame.fill({ row, col, rows: rows - 1, cols: width }, back);
  if (!hasBlocks) return;
  const front = back === theme.tile ? theme.shaded : mix(back, 0, 0.36);
  const foot = { row: bottom, col, rows: 1, cols: width };
  const hasFront = isRaised && front !== back;
  // A narrow key draws its front in place of the last half row of its top, so
  // that it stays square.
  if (hasFront && width > 3) frame.fill(foot, front, "▀", back);
  else frame.fill(foot, theme.ground, "▀", hasFront ? front : back);
}
