import type { Frontier } from "../count/frontier.ts";
import { firstDirection } from "../directions.ts";
import { type Position, UNKNOWN } from "../position.ts";

/** Whether a part touches no other unknown cell, so that play in it stays in it. */
export function isEnclosed(
  { state, unknownAround, steps }: Position,
  frontier: Frontier,
  part: number,
): boolean {
  const first = frontier.partStart[part], end = frontier.partStart[part + 1];
  for (let i = frontier.cellStart[first]; i < frontier.cellStart[end]; i++) {
    const cell = frontier.cells[i];
    if (state[cell] !== UNKNOWN) continue;
    for (let mask = unknownAround[cell]; mask !== 0; mask &= mask - 1) {
      const box = frontier.boxOf(cell + steps[firstDirection(mask)]);
      if (box < first || box >= end) return false;
    }
  }
  return true;
}
