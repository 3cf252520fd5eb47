import { hintAt, type Minefield, neighbours } from "../../board/mod.ts";

/**
 * Stands for the number of a cell that is a mine, and for the unit of a cell
 * that has no unit.
 */
export const NONE = -1;

/**
 * The units that make up a board's 3BV. Each takes one click without chords.
 * The openings come first, and then the lone numbers, which touch no opening.
 */
export interface Units {
  readonly field: Minefield;
  /** For each cell, the number that it shows, or `NONE` for a mine. */
  readonly hints: Int8Array;
  /**
   * For each cell, its unit. Mines and the numbers around an opening have
   * `NONE`.
   */
  readonly unitOf: Int32Array;
  /** How many units are openings. They have the lowest numbers. */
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
