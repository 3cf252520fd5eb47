import type { Cell } from "../../board/mod.ts";
import type { Counter } from "../count/counter.ts";
import {
  COL_STEP,
  directionsWhere,
  firstDirection,
  MASK_SIZE,
  ROW_STEP,
} from "../directions.ts";
import type { Position } from "../position.ts";
import { MAX_WITNESSES } from "./twins.ts";

const SIDES = directionsWhere((row, col) => row === 0 || col === 0);
/** By side: the three directions that lie that way. */
const BEYOND = Uint8Array.from(
  ROW_STEP,
  (_, side) =>
    directionsWhere((row, col) =>
      row * ROW_STEP[side] + col * COL_STEP[side] > 0
    ),
);

/**
 * Roughly the chance that a cell is the mine of a 50/50 with a cell beside it.
 * It stands in for `Twins` where there is no time to count.
 */
export function twinShare(
  position: Position,
  counter: Counter,
  cell: Cell,
  risk: number,
): number {
  const { unknownAround, openAround, steps } = position;
  let share = 0;
  for (
    let sides = unknownAround[cell] & SIDES;
    sides !== 0;
    sides &= sides - 1
  ) {
    const side = firstDirection(sides), other = cell + steps[side];
    const behind = BEYOND[7 - side], ahead = BEYOND[side];
    if (openAround[cell] & behind || openAround[other] & ahead) continue;
    const near = unknownAround[cell] & behind,
      far = unknownAround[other] & ahead;
    if (MASK_SIZE[near] + MASK_SIZE[far] > MAX_WITNESSES) continue;
    share += risk * (touchesLastMine(position, cell) ? 1 : 1 - risk) *
      chanceAllMined(position, counter, cell, near) *
      chanceAllMined(position, counter, other, far);
  }
  return Math.min(share, risk);
}

/** Whether a number beside the cell needs just one more mine. */
function touchesLastMine(
  { openAround, need, steps }: Position,
  cell: Cell,
): boolean {
  for (let mask = openAround[cell]; mask !== 0; mask &= mask - 1) {
    if (need[cell + steps[firstDirection(mask)]] === 1) return true;
  }
  return false;
}

function chanceAllMined(
  { steps }: Position,
  counter: Counter,
  cell: Cell,
  directions: number,
): number {
  let chance = 1;
  for (let mask = directions; mask !== 0; mask &= mask - 1) {
    chance *= counter.probabilityOf(cell + steps[firstDirection(mask)]);
  }
  return chance;
}
