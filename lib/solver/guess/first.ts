import { type Cell, cellAt, cellCount, type Size } from "../../board/grid.ts";
import type { FirstRule } from "../../board/levels.ts";

/**
 * A corner is the likeliest cell to open an area. Where an area is promised,
 * a cell a little way in gives a larger one that still reaches the edges.
 */
export function firstCell(size: Size, rule: FirstRule): Cell {
  if (rule === "safe") return 0;
  const best = cellCount(size) < 400 ? 2 : 3;
  const inset = (side: number): number => Math.min(best, (side - 1) >> 1);
  return cellAt(size, inset(size.rows), inset(size.cols));
}
