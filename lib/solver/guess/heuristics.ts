// Simple rules for judging a guess, which need no search and no network.

import {
  type Cell,
  cellAt,
  cellCount,
  type FirstRule,
  type Size,
} from "../../board/mod.ts";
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

/**
 * The heuristic treats one point of `uncertaintyAround` as this much extra
 * risk.
 */
export const UNCERTAINTY_PENALTY = 0.004;

/**
 * A cell is dead if its number can tell us nothing. This finds the clear cases:
 * the cell has no unknown neighbour, or a number beside it already covers
 * exactly the same cells.
 */
export function isClearlyDead(position: Position, cell: Cell): boolean {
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
 * Returns the cell that is least likely to be a mine. A tie goes to the cell
 * with the least uncertainty around it, because its number is the most likely
 * to prove something.
 */
export function safestCell(position: Position, counter: Counter): Cell {
  const { state } = position;
  let best = NO_CELL, leastRisk = 2, leastUncertainty = 0;
  for (let cell = 0; cell < state.length; cell++) {
    if (state[cell] !== UNKNOWN) continue;
    const risk = counter.probabilityOf(cell);
    if (risk > leastRisk + TOLERANCE) continue;
    const uncertainty = uncertaintyAround(position, cell);
    if (risk < leastRisk - TOLERANCE || uncertainty < leastUncertainty) {
      best = cell;
      leastRisk = risk;
      leastUncertainty = uncertainty;
    }
  }
  return best;
}

/**
 * Scores how hard a cell's number will be to use, so lower is better. An
 * unknown neighbour adds 1 point, or 3 points if it touches no number.
 */
export function uncertaintyAround(position: Position, cell: Cell): number {
  if (isClearlyDead(position, cell)) return 100;
  const { unknownAround, openAround, steps } = position;
  let uncertainty = MASK_SIZE[unknownAround[cell]];
  for (let mask = unknownAround[cell]; mask !== 0; mask &= mask - 1) {
    if (openAround[cell + steps[firstDirection(mask)]] === 0) uncertainty += 2;
  }
  return uncertainty;
}

/**
 * Returns the first cell for a board that is too large to solve. A corner is
 * the most likely cell to open an area. If the rules promise an area, a cell a
 * little way in gives a larger one that still reaches the edges.
 */
export function usualFirstCell(size: Size, rule: FirstRule): Cell {
  if (rule === "safe") return 0;
  const best = cellCount(size) < 400 ? 2 : 3;
  const inset = (side: number): number => Math.min(best, (side - 1) >> 1);
  return cellAt(size, inset(size.rows), inset(size.cols));
}
