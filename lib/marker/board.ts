// The coursework's board, which every part of the marker works with.

import {
  type Cell,
  coordinatesOf,
  FLAG,
  HIDDEN,
  LEVELS,
} from "../board/mod.ts";
import type { Game } from "../game/mod.ts";

export const SIZE = LEVELS.coursework;
export const ROWS = Array.from({ length: SIZE.rows }, (_, row) => row);
export const COLUMNS = Array.from({ length: SIZE.cols }, (_, col) => col);

export function isOnEdge(cell: Cell): boolean {
  const [row, col] = coordinatesOf(SIZE, cell);
  return row % (SIZE.rows - 1) === 0 || col % (SIZE.cols - 1) === 0;
}

/** The board that the coursework shows, with one character for each cell. */
export function boardOf({ cells, field, status }: Game): string {
  let board = "";
  for (let cell = 0; cell < cells.length; cell++) {
    const shown = cells[cell];
    if (status === "lost" && field.mined[cell]) board += "*";
    else board += shown === HIDDEN ? "." : shown === FLAG ? "F" : shown || " ";
  }
  return board;
}
