// The opening book holds the best guess in the common early positions of Expert.
//
// Early in a game, every open cell is near a corner, and the corners are too far
// apart to share a neighbour. So it does not matter which corner has which
// numbers, or along which edge they lie. One entry serves all these positions,
// and Expert on its side as well.

import { type Cell, cellAt, coordinatesOf, LEVELS } from "../../board/mod.ts";
import type { Position } from "../position.ts";

/**
 * A guess in the book. `corner` counts the corners in the order of the key, and
 * the corner after the key's last is one with no open cell.
 */
export type BookMove = readonly [corner: number, row: number, col: number];

/** For the key of a position, the book gives the cell to open. */
export type Book = Readonly<Record<string, BookMove>>;

/** No position in the book has a longer trail than this. */
export const MAX_BOOK_TRAIL = 60;
/** A corner is a square with this side. Two such squares share no neighbour. */
const CORNER_SIDE = 7;

/** The open cells of one corner, as they are seen from that corner. */
interface Corner {
  /** The cells and their numbers, such as `0,0=1 0,2=3`. */
  readonly numbers: string;
  /** Returns the cell that is this many rows and columns from the corner. */
  readonly cellAt: (row: number, col: number) => Cell;
}

/** A position as the book sees it. */
export class BookPosition {
  /** The corners that have open cells, such as `0,0=2 | 0,0=1 0,2=3`. */
  readonly key: string;

  private constructor(private readonly corners: readonly Corner[]) {
    this.key = corners.map(({ numbers }) => numbers).filter(Boolean)
      .join(" | ");
  }

  /** Returns undefined for a position that no book could hold. */
  static of(position: Position): BookPosition | undefined {
    if (position.trailLength > MAX_BOOK_TRAIL) return undefined;
    if (!isExpertEitherWay(position)) return undefined;
    const open = [...position.trail.subarray(0, position.trailLength)]
      .filter((change) => change < 0).map((change) => ~change);
    const lastRow = position.rows - 1, lastCol = position.cols - 1;
    // Of two empty corners, the one along the long edge is played first.
    const places = position.rows < position.cols
      ? [[0, 0], [0, lastCol], [lastRow, 0], [lastRow, lastCol]]
      : [[0, 0], [lastRow, 0], [0, lastCol], [lastRow, lastCol]];
    const corners: Corner[] = [];
    let inCorners = 0;
    for (const [top, left] of places) {
      const numbers = open.map((cell): NumberAt => {
        const [row, col] = coordinatesOf(position, cell);
        const number = position.numberOn(cell);
        return [Math.abs(row - top), Math.abs(col - left), number];
      }).filter(([row, col]) => row < CORNER_SIDE && col < CORNER_SIDE);
      inCorners += numbers.length;
      corners.push(cornerOf(position, top, left, numbers));
    }
    if (inCorners < open.length) return undefined;
    return new BookPosition(corners.sort((a, b) => byText(b, a)));
  }

  /** Returns the cell that a move of the book opens. */
  cellOf([corner, row, col]: BookMove): Cell {
    return this.corners[corner].cellAt(row, col);
  }

  /** Returns the move that opens a cell, if the cell is in a corner. */
  moveOf(cell: Cell): BookMove | undefined {
    for (let corner = 0; corner < this.corners.length; corner++) {
      for (let row = 0; row < CORNER_SIDE; row++) {
        for (let col = 0; col < CORNER_SIDE; col++) {
          const move = [corner, row, col] as const;
          if (this.cellOf(move) === cell) return move;
        }
      }
    }
    return undefined;
  }
}

/** Returns the book's guess, if it has one for the position. */
export function bookGuess(book: Book, position: Position): Cell | undefined {
  const seen = BookPosition.of(position), move = seen && book[seen.key];
  return move && seen.cellOf(move);
}

type NumberAt = readonly [row: number, col: number, number: number];

/**
 * A corner can be read along either of its edges. This chooses the reading
 * whose text sorts first, so that mirror images get the same text.
 */
function cornerOf(
  position: Position,
  top: number,
  left: number,
  numbers: readonly NumberAt[],
): Corner {
  const textOf = (numbers: readonly NumberAt[]): string =>
    numbers.map(([row, col, number]) => `${row},${col}=${number}`).sort()
      .join(" ");
  const inward = (row: number, col: number): Cell =>
    cellAt(position, Math.abs(top - row), Math.abs(left - col));
  const straight: Corner = { numbers: textOf(numbers), cellAt: inward };
  const turned: Corner = {
    numbers: textOf(numbers.map(([row, col, number]) => [col, row, number])),
    cellAt: (row, col) => inward(col, row),
  };
  return byText(straight, turned) <= 0 ? straight : turned;
}

function byText(a: Corner, b: Corner): number {
  return Number(a.numbers > b.numbers) - Number(a.numbers < b.numbers);
}

function isExpertEitherWay({ rows, cols, mines }: Position): boolean {
  const { expert } = LEVELS;
  return mines === expert.mines && Math.min(rows, cols) === expert.rows &&
    Math.max(rows, cols) === expert.cols;
}
