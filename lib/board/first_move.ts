import { type Cell, cellCount, neighbours } from "./grid.ts";
import type { FirstRule, Level } from "./levels.ts";

/**
 * The cells that a first move keeps free. Where the mines do not fit outside
 * an opening, only the cell itself is kept.
 */
export function firstMoveCells(
  level: Level,
  cell: Cell,
  rule: FirstRule,
): Cell[] {
  return (rule === "opening" && openingCells(level, cell)) || [cell];
}

/** A cell and its neighbours, if the mines fit outside them. */
export function openingCells(level: Level, cell: Cell): Cell[] | undefined {
  const opening = [cell, ...neighbours(level, cell)];
  return level.mines <= cellCount(level) - opening.length ? opening : undefined;
}
