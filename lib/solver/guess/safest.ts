import type { Cell } from "../../board/mod.ts";
import type { Counter } from "../count/counter.ts";
import {
  centredWindow,
  firstDirection,
  MASK_SIZE,
  neighbourWindow,
  WINDOW_CENTRE,
} from "../directions.ts";
import { NO_CELL, type Position, UNKNOWN } from "../position.ts";

/** Probabilities closer than this differ only by rounding. */
export const TOLERANCE = 1e-9;

/** By rule of thumb, a unit of doubt weighs as this much risk. */
export const DOUBT_AS_RISK = 0.004;

/**
 * Whether a cell's number plainly could tell nothing: it has no unknown
 * neighbour, or a number beside it already covers just the same cells.
 */
export function isPlainlyDead(position: Position, cell: Cell): boolean {
  const { unknownAround, steps } = position;
  if (unknownAround[cell] === 0) return true;
  const covered = centredWindow(unknownAround[cell]) | WINDOW_CENTRE;
  for (let mask = position.openAround[cell]; mask !== 0; mask &= mask - 1) {
    const direction = firstDirection(mask);
    const theirs = unknownAround[cell + steps[direction]];
    if (neighbourWindow(theirs, direction) === covered) return true;
  }
  return false;
}

/**
 * The cell least likely to be a mine. Among equals, the one with the fewest
 * neighbours about which nothing is known: its number is the likeliest to
 * settle something.
 */
export function safestCell(position: Position, counter: Counter): Cell {
  const { state } = position;
  let best = NO_CELL, leastRisk = 2, leastDoubt = 0;
  for (let cell = 0; cell < state.length; cell++) {
    if (state[cell] !== UNKNOWN) continue;
    const risk = counter.probabilityOf(cell);
    if (risk > leastRisk + TOLERANCE) continue;
    const doubt = doubtAround(position, cell);
    if (risk < leastRisk - TOLERANCE || doubt < leastDoubt) {
      best = cell;
      leastRisk = risk;
      leastDoubt = doubt;
    }
  }
  return best;
}

/** How hard a cell's number will be to make use of; lower is better. */
export function doubtAround(position: Position, cell: Cell): number {
  if (isPlainlyDead(position, cell)) return 100;
  const { unknownAround, openAround, steps } = position;
  let doubt = MASK_SIZE[unknownAround[cell]];
  for (let mask = unknownAround[cell]; mask !== 0; mask &= mask - 1) {
    if (openAround[cell + steps[firstDirection(mask)]] === 0) doubt += 2;
  }
  return doubt;
}
