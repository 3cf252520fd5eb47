// A few early positions of small boards take seconds to solve. They are solved
// once, by `deno task train small`, and the player looks them up.

import {
  type Cell,
  cellAt,
  cellsWhere,
  coordinatesOf,
  type FirstRule,
  type Size,
} from "../../board/mod.ts";
import { OPEN, type Position } from "../position.ts";

/**
 * For the key of a position, this gives the best cell of the key's image and
 * the chance of winning. The list is empty if the search ran out of steps.
 */
export type SmallBook = Readonly<
  Record<string, readonly [cell: Cell, winChance: number] | readonly []>
>;

/** A position with fewer layouts than this is never slow to solve. */
export const MIN_SLOW_LAYOUTS = 200;

/** A board after it has been mirrored or turned. */
export interface BoardImage {
  /** The size, the mines and the open cells, such as `4x5/4 0,0=1 3,4=2`. */
  readonly key: string;
  /** Returns the place in the image of a cell of the board. */
  readonly placeOf: (cell: Cell) => Cell;
}

/**
 * Returns the one image that stands for a position and for all its mirror
 * images. The rule is part of the key only before the first move.
 */
export function standardImage(
  position: Position,
  first: FirstRule,
): BoardImage {
  const { rows, cols, mines, state } = position;
  const size = { rows: Math.min(rows, cols), cols: Math.max(rows, cols) };
  const open = cellsWhere(position, (cell) => state[cell] === OPEN);
  return mirrorings(position, size).map((placeOf) => {
    const numbers = open.toSorted((a, b) => placeOf(a) - placeOf(b))
      .map((cell) =>
        `${coordinatesOf(size, placeOf(cell))}=${position.numberOn(cell)}`
      );
    const key = `${size.rows}x${size.cols}/${mines} ${
      numbers.join(" ") || first
    }`;
    return { key, placeOf };
  }).reduce((least, image) => image.key < least.key ? image : least);
}

/** Returns every way to lay a board on another of the same shape. */
function mirrorings(from: Size, to: Size): ((cell: Cell) => Cell)[] {
  const turns = from.rows === from.cols
    ? [false, true]
    : [from.rows !== to.rows];
  return turns.flatMap((isTurned) =>
    [false, true].flatMap((flipsRows) =>
      [false, true].map((flipsCols) => (cell: Cell) => {
        const place = coordinatesOf(from, cell);
        const [row, col] = isTurned ? place.toReversed() : place;
        return cellAt(
          to,
          flipsRows ? to.rows - 1 - row : row,
          flipsCols ? to.cols - 1 - col : col,
        );
      })
    )
  );
}
