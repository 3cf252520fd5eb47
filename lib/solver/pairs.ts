import type { Cell } from "../board/mod.ts";
import {
  directionsWhere,
  firstDirection,
  MASK_SIZE,
  neighbourWindow,
  WINDOW_CENTRE,
} from "./directions.ts";
import { MINE, OPEN, type Position, SAFE } from "./position.ts";

/** By place in the 5x5 window: the middle's neighbours that do not touch it. */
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
 * Finds two overlapping numbers that force something, and settles that. If one
 * needs as many more mines than the other as it has cells to itself, those are
 * mines, and the other's own cells are safe. With the one-number rule this is
 * all that two numbers can tell. False if no pair forces anything.
 */
export function applyPairRule(position: Position): boolean {
  const { unpaired, state } = position;
  while (unpaired.size > 0) {
    const number = unpaired.take();
    if (state[number] !== OPEN || !applyAt(position, number)) continue;
    // Its other partners have not been tried yet.
    unpaired.add(number);
    return true;
  }
  return false;
}

/** As bits of the window around a cell: the numbers that share its unknown cells. */
export function partnersOf(position: Position, cell: Cell): number {
  const { unknownAround, openAround, steps } = position;
  let partners = 0;
  for (let mask = unknownAround[cell]; mask !== 0; mask &= mask - 1) {
    const direction = firstDirection(mask);
    partners |= neighbourWindow(openAround[cell + steps[direction]], direction);
  }
  return partners & ~WINDOW_CENTRE;
}

/** The cell at a place of the window around another. */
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
