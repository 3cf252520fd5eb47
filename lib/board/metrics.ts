import { type Cell, neighbours } from "./grid.ts";
import { hintAt, type Minefield } from "./minefield.ts";

/** How much work a board is. */
export interface BoardMetrics {
  /** The fewest reveals that clear it: its openings and its other numbers. */
  readonly threeBV: number;
  /** Its areas of empty cells. */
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
