// The pair rule finds what two overlapping numbers prove together. For example,
// x, y and z are the only hidden cells here:
//
//     x y z
//     1 2 -
//
// The 1 allows only one mine in x and y. The 2 needs two, so z is a mine.
//
// In general, suppose that A needs k more mines than B, and that exactly k of
// A's unknown cells do not touch B. Those k cells are mines, and B's cells that
// do not touch A are safe.

import type { Cell } from "../board/mod.ts";
import {
  directionsWhere,
  firstDirection,
  MASK_SIZE,
  neighbourWindow,
  WINDOW_CENTRE,
} from "./directions.ts";
import { MINE, OPEN, type Position, SAFE } from "./position.ts";

/**
 * For each place in the 5x5 window, the middle cell's neighbours that do not
 * touch that place.
 */
export const OUT_OF_REACH = Uint8Array.from(
  { length: 25 },
  (_, place) =>
    directionsWhere((row, col) =>
      Math.abs(row + 2 - Math.floor(place / 5)) > 1 ||
      Math.abs(col + 2 - place % 5) > 1
    ),
);
const WINDOW_ROW = Int8Array.from(
  { length: 25 },
  (_, p) => Math.floor(p / 5) - 2,
);
const WINDOW_COL = Int8Array.from({ length: 25 }, (_, p) => p % 5 - 2);

/**
 * Finds one pair of numbers that proves something, and settles those cells. It
 * returns false if there is no such pair. This rule and the one-number rule
 * together find all that two numbers can prove.
 */
export function applyPairRule(position: Position): boolean {
  const { unpaired, state } = position;
  while (unpaired.size > 0) {
    const number = unpaired.take();
    if (state[number] !== OPEN || !applyAt(position, number)) continue;
    // The number goes back on the stack, because its other partners have not
    // been tried yet.
    unpaired.add(number);
    return true;
  }
  return false;
}

/**
 * Returns the numbers that share unknown cells with a cell, as bits of the
 * window around it.
 */
export function partnersOf(position: Position, cell: Cell): number {
  const { unknownAround, openAround, steps } = position;
  let partners = 0;
  for (let mask = unknownAround[cell]; mask !== 0; mask &= mask - 1) {
    const direction = firstDirection(mask);
    partners |= neighbourWindow(openAround[cell + steps[direction]], direction);
  }
  return partners & ~WINDOW_CENTRE;
}

/** Returns the cell at a place in the window around `middle`. */
export function cellInWindow(
  { cols }: Position,
  middle: Cell,
  place: number,
): Cell {
  return middle + WINDOW_ROW[place] * cols + WINDOW_COL[place];
}

function applyAt(position: Position, number: Cell): boolean {
  const { unknownAround, need } = position;
  for (let left = partnersOf(position, number); left !== 0; left &= left - 1) {
    const place = firstDirection(left);
    const partner = cellInWindow(position, number, place);
    const own = unknownAround[number] & OUT_OF_REACH[place];
    const theirs = unknownAround[partner] & OUT_OF_REACH[24 - place];
    if ((own | theirs) === 0) continue;
    const surplus = need[number] - need[partner];
    const isOwnFull = surplus === MASK_SIZE[own];
    if (!isOwnFull && -surplus !== MASK_SIZE[theirs]) continue;
    position.settleAround(number, own, isOwnFull ? MINE : SAFE, partner);
    position.settleAround(partner, theirs, isOwnFull ? SAFE : MINE, number);
    return true;
  }
  return false;
}
