import { type Cell, cellsWhere } from "../../lib/board/grid.ts";
import {
  createMinefield,
  hintAt,
  type Minefield,
} from "../../lib/board/minefield.ts";
import type { View } from "../../lib/board/view.ts";
import type { Draw } from "../../lib/generate/rng.ts";
import { count, propagate } from "../../lib/solver/deduce.ts";
import { MINE, SAFE, UNKNOWN } from "../../lib/solver/position.ts";
import type { Solver } from "../../lib/solver/solver.ts";

const QUICK_SEARCH = { layouts: 60, steps: 100_000 };

/** A layout drawn uniformly from those that fit a view. */
export function sampleLayout(
  solver: Solver,
  view: View,
  draw: Draw,
): Minefield {
  const { position, counter } = solver;
  const { state, openAround } = position;
  const settleByLot = (cell: Cell, risk: number): void => {
    position.settle(cell, draw(2 ** 30) < risk * 2 ** 30 ? MINE : SAFE);
  };
  position.load(view);
  propagate(position);
  for (const cell of cellsWhere(view, (cell) => openAround[cell] !== 0)) {
    if (state[cell] !== UNKNOWN) continue;
    count(position, counter);
    settleByLot(cell, counter.probabilityOf(cell));
    propagate(position);
  }
  for (const cell of cellsWhere(view, (cell) => state[cell] === UNKNOWN)) {
    settleByLot(cell, position.minesLeft / position.unknownCount);
  }
  return createMinefield(view, state.map((known) => known === MINE ? 1 : 0));
}

/**
 * Plays a game out from a guess, and scores it with the luck taken out: each
 * guess is charged for how much better it went than its odds. That leaves the
 * mean at the chance of winning, with far less variance than 0 or 1.
 */
export function rollOut(
  solver: Solver,
  view: View,
  field: Minefield,
  guess: Cell,
  guessRisk: number,
): number {
  const { position, counter } = solver;
  position.load(view);
  let mark = 0, luck = 0;
  for (let cell = guess, risk = guessRisk;;) {
    luck += stake(view, position.unknownCount) * (risk - field.mined[cell]);
    if (field.mined[cell]) return -luck;
    for (let safe = [cell]; safe.length > 0; mark = position.trailLength) {
      for (const cell of safe) position.open(cell, hintAt(field, cell));
      safe = solver.findSafeCells(mark);
    }
    if (position.unknownCount === 0) return 1 - luck;
    const line = solver.best.exact.solveBoard(QUICK_SEARCH);
    if (line) return line.winChance - luck;
    cell = solver.best.exact.solvePocket(QUICK_SEARCH) ??
      solver.guess({ effort: "fast" });
    risk = counter.probabilityOf(cell);
  }
}

/** Roughly the chance of winning after a guess. An error here only adds noise. */
function stake({ cells, mines }: View, unknownCount: number): number {
  const midGame = Math.max(0.1, Math.min(1.55 - 4.6 * mines / cells.length, 1));
  return unknownCount > 0.9 * cells.length ? 0.85 * midGame : midGame;
}
