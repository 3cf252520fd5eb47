import {
  type Cell,
  cellAt,
  cellName,
  coordinatesOf,
  levelName,
} from "../../board/mod.ts";
import type { Position } from "../position.ts";
import { BOOK } from "./learned/book.ts";

/** By a position's `bookKey`: the row and column to open. */
export type Book = Readonly<Record<string, readonly [number, number]>>;

/** No position in the book has more cells settled or open than this. */
export const MAX_BOOK_TRAIL = 40;

/** The open cells and their numbers, in reading order: `0,0=1 0,29=2`. */
export function bookKey(
  position: Position,
  mirror = (cell: Cell): Cell => cell,
): string {
  return [...position.trail.subarray(0, position.trailLength)]
    .filter((change) => change < 0).map((change) => mirror(~change))
    .sort((a, b) => a - b)
    .map((cell) =>
      `${cellName(position, cell)}=${position.numberOn(mirror(cell))}`
    )
    .join(" ");
}

/** The book's guess in an Expert position, whichever corner the game began in. */
export function bookGuess(position: Position): Cell | undefined {
  if (position.trailLength > MAX_BOOK_TRAIL) return undefined;
  if (levelName(position) !== "expert") return undefined;
  for (const flipsRows of [false, true]) {
    for (const flipsCols of [false, true]) {
      const mirror = (cell: Cell): Cell => {
        const [row, col] = coordinatesOf(position, cell);
        return cellAt(
          position,
          flipsRows ? position.rows - 1 - row : row,
          flipsCols ? position.cols - 1 - col : col,
        );
      };
      const entry = BOOK[bookKey(position, mirror)];
      if (entry) return mirror(cellAt(position, ...entry));
    }
  }
  return undefined;
}
