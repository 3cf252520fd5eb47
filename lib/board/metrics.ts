import { type Cell, neighbours } from "./grid.ts";
import { hintAt, type Minefield } from "./minefield.ts";

/** Measures of how much work it takes to clear a board. */
export interface BoardMetrics {
  /**
   * The 3BV, which is the fewest reveals that clear the board. Each opening
   * takes one, and so does each number that touches no opening.
   */
  readonly threeBV: number;
  /** How many connected areas of empty cells it has. */
  readonly openings: number;
}

/** The 3BV and the openings of a board. */
export function measure(field: Minefield): BoardMetrics {
  const isDone = field.mined.slice();
  const isEmpty = (cell: Cell): boolean => hintAt(field, cell) === 0;
  let openings = 0;
  for (let first = 0; first < isDone.length; first++) {
    if (isDone[first] || !isEmpty(first)) continue;
    openings++;
    isDone[first] = 1;
    for (const spreading = [first]; spreading.length > 0;) {
      for (const cell of neighbours(field, spreading.pop()!)) {
        if (isDone[cell]) continue;
        isDone[cell] = 1;
        if (isEmpty(cell)) spreading.push(cell);
      }
    }
  }
  const lone = isDone.reduce((count, done) => count + 1 - done, 0);
  return { threeBV: openings + lone, openings };
}
