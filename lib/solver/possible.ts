import { HIDDEN, type View } from "../board/mod.ts";
import { ImpossiblePosition } from "./errors.ts";
import { analyzeWithoutTotal } from "./explain.ts";

/** This many rows of a huge position are enough to reject a wrong reading of it. */
const ROWS_TRIED = 100;

/**
 * Returns false only if no layout of mines fits the numbers, whatever the mine
 * total is. A file reader uses it to choose between two readings of a text.
 */
export function isPossible(view: Omit<View, "mines">): boolean {
  try {
    analyzeWithoutTotal(view.rows > ROWS_TRIED ? someRowsOf(view) : view);
    return true;
  } catch (error) {
    if (error instanceof ImpossiblePosition) return false;
    throw error;
  }
}

/**
 * Cuts out the rows that start at the first number. The top and bottom rows are
 * hidden, because their numbers may count mines in rows that were cut off.
 */
function someRowsOf(
  { rows, cols, cells }: Omit<View, "mines">,
): Omit<View, "mines"> {
  const first = Math.floor(cells.findIndex((shown) => shown > 0) / cols);
  const top = Math.max(Math.min(first - 1, rows - ROWS_TRIED), 0);
  const band = cells.slice(top * cols, (top + ROWS_TRIED) * cols);
  band.fill(HIDDEN, 0, cols).fill(HIDDEN, -cols);
  return { rows: ROWS_TRIED, cols, cells: band };
}
