// The rules promise that the first move is safe, and the mines are dealt around
// it. So each first cell leads to its own set of layouts, and is valued alone.

import {
  type Cell,
  cellAt,
  coordinatesOf,
  firstMoveCells,
  type FirstRule,
  type Size,
} from "../../board/mod.ts";
import type { SearchLimits } from "../guess/exact.ts";
import { SAFE } from "../position.ts";
import { forecastOf, meanWinChance, outcomesOf } from "./outcomes.ts";
import type { SearchTools, Valuation } from "./valuation.ts";

/** Cells that are at least this far from an edge are all alike to an estimate. */
const DEEP_INSIDE = 4;

/** Values the first moves of a small board, by searching all its layouts. */
export function exactFirstMoves(
  tools: SearchTools,
  rule: FirstRule,
  limits: SearchLimits,
): Valuation {
  const { exact, position } = tools;
  const chanceOf = onceForMirrorImages(
    position,
    Infinity,
    (cell, toBeat) =>
      withPromiseKept(
        tools,
        cell,
        rule,
        () => exact.solveBoard(limits, toBeat)?.winChance,
      ),
  );
  return {
    isExact: true,
    // `toBeat` only grows, so a bound that was too low once stays too low.
    chanceOf: ({ cells }, toBeat = 0) => chanceOf(cells[0], toBeat),
    worthTrying: (cells) => cells,
  };
}

/**
 * Estimates the first moves of a larger board. The automatic player's first
 * cell comes from measured win rates, so no other cell is put above it.
 */
export function estimatedFirstMoves(
  tools: SearchTools,
  rule: FirstRule,
  best: Cell,
): Valuation {
  const chanceOf = onceForMirrorImages(
    tools.position,
    DEEP_INSIDE,
    (cell) =>
      withPromiseKept(tools, cell, rule, () => {
        const forecast = forecastOf(tools);
        const outcomes = outcomesOf(tools, [cell]);
        return outcomes ? meanWinChance(outcomes) : forecast;
      }),
  );
  return {
    isExact: false,
    chanceOf: ({ cells }) =>
      Math.min(chanceOf(cells[0], 0)!, chanceOf(best, 0)!),
    worthTrying: (cells) => cells,
  };
}

/** Calls `read` on the counted position in which the promised cells are safe. */
function withPromiseKept(
  { position, counter }: SearchTools,
  cell: Cell,
  rule: FirstRule,
  read: () => number | undefined,
): number | undefined {
  for (const free of firstMoveCells(position, cell, rule)) {
    position.settle(free, SAFE);
  }
  position.propagate();
  counter.count();
  counter.settleProven();
  const chance = read();
  position.undo(0);
  return chance;
}

type ChanceOfCell = (cell: Cell, toBeat: number) => number | undefined;

/**
 * Values only the mirror image of each cell that is nearest to the top left
 * corner, and at most `maxInset` cells from each edge.
 */
function onceForMirrorImages(
  size: Size,
  maxInset: number,
  chanceOf: ChanceOfCell,
): ChanceOfCell {
  const chances = new Map<Cell, number | undefined>();
  return (cell, toBeat) => {
    const [row, col] = coordinatesOf(size, cell);
    const down = Math.min(row, size.rows - 1 - row, maxInset);
    const across = Math.min(col, size.cols - 1 - col, maxInset);
    const image = size.rows === size.cols && down > across
      ? cellAt(size, across, down)
      : cellAt(size, down, across);
    if (!chances.has(image)) chances.set(image, chanceOf(image, toBeat));
    return chances.get(image);
  };
}
