import type { Size } from "../../../board/mod.ts";
import { mix } from "../../palette/colour.ts";
import type { Look } from "../../palette/theme.ts";
import type { Frame, Place } from "../frame.ts";
import type { Face } from "./faces.ts";
import { largeSymbol } from "./large_symbols.ts";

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

/** Gives the place of the coach's letter, which follows the symbol, within a tile. */
export function letterPlace(size: Size, face: Face, look: Look): Place {
  const { row, col } = symbolPlace(size);
  const lines = largeSymbol(face.symbol, size, look);
  if (!lines) return { row, col: col + 1 };
  // The middle row is kept free for the cursor's brackets.
  return { row: size.rows > 3 ? 2 : 0, col: col + 1 + (lines[0].length >> 1) };
}

/** `isOdd` alternates as on a chessboard. */
export function drawTile(
  frame: Frame,
  at: Place,
  size: Size,
  face: Face,
  isOdd: boolean,
): void {
  const { look } = frame, text = textOf(face, size);
  const centre = symbolPlace(size);
  const row = at.row + centre.row, col = at.col + centre.col;
  if (size.rows === 1) {
    const { theme, hasBlocks, depth } = look;
    const isStud = text === "·" && hasBlocks && face.back === theme.tile;
    const plain = isStud ? theme.aroundStud : face.back;
    // Small tiles touch, so every second one is a little darker. Only true colour
    // has steps so fine: with 256 colours, the next step is another hue.
    const back = isOdd && depth === "true"
      ? mix(plain, 0, face.risk && !isStud ? 0.14 : 0.04)
      : plain;
    const fore = isStud ? theme.lit : face.fore;
    const line = (isStud ? "■" : text).padStart(2).padEnd(size.cols);
    frame.put(row, at.col, line, { fore, back, isBold: face.isBold });
    return;
  }
  drawKey(frame, at, size, face);
  if (text === " " || text === "·" && !needsDot(face, look)) return;
  const lines = largeSymbol(text, size, look);
  if (!lines) return void frame.put(row, col - (text.length >> 1), text, face);
  const style = { fore: face.fore, isBold: face.isBold };
  lines.forEach((line, down) => {
    for (let across = 0; across < line.length; across++) {
      if (line[across] === " ") continue;
      frame.put(
        at.row + down,
        col - (line.length >> 1) + across,
        line[across],
        style,
      );
    }
  });
}

/** A tall hidden tile needs a dot only where it has no shaded front and no pattern. */
function needsDot(face: Face, look: Look): boolean {
  return look.hasColour
    ? look.ascii || look.depth === "16"
    : !hasPattern(face, look);
}

/** Without colour a hidden tile is filled, but not under the cursor, which that would hide. */
function hasPattern({ symbol, back }: Face, { theme }: Look): boolean {
  return symbol === "·" && back === theme.tile;
}

/** A risk is always written so that it cannot be read together with the next. */
function textOf({ symbol, risk }: Face, { cols }: Size): string {
  if (!risk) return symbol;
  const { percent, isFar } = risk;
  if (cols >= 4) return `${percent}%`.padStart(3);
  if (isFar) return "·";
  // One digit alone would look like the number of an open cell.
  if (cols === 3) return `${percent}%`.slice(0, 2);
  // These tiles have no gap, so a figure would join the number before it.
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
    const fill = !hasPattern(face, frame.look) ? " " : ascii ? "." : "▒";
    for (let row = at.row; row < bottom; row++) {
      frame.put(row, at.col, fill.repeat(width));
    }
    return;
  }
  const { row, col } = at, { rows, cols } = size;
  if (theme.ground !== theme.back) {
    frame.fill({ row, col, rows, cols }, theme.ground);
  }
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
