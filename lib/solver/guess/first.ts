import {
  type Cell,
  cellAt,
  cellCount,
  cellsWhere,
  coordinatesOf,
  firstMoveCells,
  type FirstRule,
  type Size,
} from "../../board/mod.ts";
import type { Counter } from "../count/counter.ts";
import { type Position, SAFE } from "../position.ts";
import type { WinningLine } from "./endgame.ts";
import type { ExactPlay, SearchLimits } from "./exact.ts";
import { TOLERANCE } from "./safest.ts";

/**
 * A corner is the likeliest cell to open an area. Where an area is promised,
 * a cell a little way in gives a larger one that still reaches the edges.
 */
export function usualFirstCell(size: Size, rule: FirstRule): Cell {
  if (rule === "safe") return 0;
  const best = cellCount(size) < 400 ? 2 : 3;
  const inset = (side: number): number => Math.min(best, (side - 1) >> 1);
  return cellAt(size, inset(size.rows), inset(size.cols));
}

/**
 * Perfect play from an untouched board, if the limits allow. The first move's
 * promise depends on the cell, so each cell is a search over its own layouts.
 */
export function solveFirstMove(
  position: Position,
  counter: Counter,
  exact: ExactPlay,
  rule: FirstRule,
  limits: SearchLimits,
): WinningLine | undefined {
  let best: WinningLine | undefined, steps = limits.steps;
  for (const cell of unlikeCells(position)) {
    for (const free of firstMoveCells(position, cell, rule)) {
      position.settle(free, SAFE);
    }
    const toBeat = (best?.winChance ?? 0) + TOLERANCE;
    const line = position.propagate() && counter.count()
      ? exact.solveBoard({ ...limits, steps }, toBeat)
      : undefined;
    position.undo(0);
    if (!line) return undefined;
    steps -= line.steps;
    if (line.winChance > toBeat) best = { ...line, cell };
  }
  return best;
}

/** One cell of each set that the board's mirrors and turns make alike. */
function unlikeCells(size: Size): Cell[] {
  return cellsWhere(size, (cell) => {
    const [row, col] = coordinatesOf(size, cell);
    return 2 * row < size.rows && 2 * col < size.cols &&
      (size.rows !== size.cols || row <= col);
  });
}
