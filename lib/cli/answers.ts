import { HIDDEN } from "../board/mod.ts";
import type { Position } from "../formats/mod.ts";
import { analyzeWithoutTotal, ImpossiblePosition } from "../solver/mod.ts";

// What `analyze` says of one board or position.

/** Enough of a huge position to tell two readings of its symbols apart. */
const ROWS_TRIED = 100;

/** False only if no mines fit a position, whatever their total. */
export function isPossible(position: Position): boolean {
  try {
    analyzeWithoutTotal(
      position.rows > ROWS_TRIED ? bandOf(position) : position,
    );
    return true;
  } catch (error) {
    if (error instanceof ImpossiblePosition) return false;
    throw error;
  }
}

/** Some rows from the first number on. The outer two only hold mines for the rest. */
function bandOf({ rows, cols, cells }: Position): Position {
  const first = Math.floor(cells.findIndex((shown) => shown > 0) / cols);
  const top = Math.max(Math.min(first - 1, rows - ROWS_TRIED), 0);
  const band = cells.slice(top * cols, (top + ROWS_TRIED) * cols);
  band.fill(HIDDEN, 0, cols).fill(HIDDEN, -cols);
  return { rows: ROWS_TRIED, cols, cells: band };
}
