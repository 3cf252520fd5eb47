import { hintAt, type Minefield, neighbours } from "../../board/mod.ts";

/** The hint of a mine, and the unit of a cell that is in none. */
export const NONE = -1;

/** A board's 3BV, unit by unit: its openings, then the numbers beside none. */
export interface Units {
  readonly field: Minefield;
  /** By cell: the number that it shows, or `NONE` on a mine. */
  readonly hints: Int8Array;
  /** By cell: its unit. A mine has `NONE`, as has an opening's border. */
  readonly unitOf: Int32Array;
  /** The units below this are openings. */
  readonly openings: number;
  /** The 3BV. */
  readonly count: number;
}

export function unitsOf(field: Minefield): Units {
  const hints = new Int8Array(field.mined.length).map((_, cell) =>
    field.mined[cell] ? NONE : hintAt(field, cell)
  );
  const unitOf = new Int32Array(hints.length).fill(NONE);
  const isReached = field.mined.slice();
  let count = 0;
  for (let first = 0; first < hints.length; first++) {
    if (isReached[first] || hints[first] !== 0) continue;
    isReached[first] = 1;
    for (const spreading = [first]; spreading.length > 0;) {
      const empty = spreading.pop()!;
      unitOf[empty] = count;
      for (const cell of neighbours(field, empty)) {
        if (!isReached[cell] && hints[cell] === 0) spreading.push(cell);
        isReached[cell] = 1;
      }
    }
    count++;
  }
  const openings = count;
  for (let cell = 0; cell < hints.length; cell++) {
    if (!isReached[cell]) unitOf[cell] = count++;
  }
  return { field, hints, unitOf, openings, count };
}
