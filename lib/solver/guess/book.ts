import {
  type Cell,
  cellAt,
  cellName,
  coordinatesOf,
  levelName,
} from "../../board/mod.ts";
import type { Position } from "../position.ts";

/**
 * The opening book. For the `bookKey` of a position, it gives the row and
 * column to open.
 */
export type Book = Readonly<Record<string, readonly [number, number]>>;

/** No position in the book has a longer trail than this. */
export const MAX_BOOK_TRAIL = 40;

/**
 * Lists the open cells and their numbers in reading order, such as `0,0=1
 * 0,29=2`.
 */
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

/**
 * Looks up an Expert position in the book. It tries all four mirror images, so
 * the game may have begun in any corner.
 */
export function bookGuess(book: Book, position: Position): Cell | undefined {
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
      const entry = book[bookKey(position, mirror)];
      if (entry) return mirror(cellAt(position, ...entry));
    }
  }
  return undefined;
}
