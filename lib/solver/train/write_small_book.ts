// Writes the book of small boards. It solves the first move of each small
// board, and follows the automatic player for as long as the searches are slow.

import {
  type Cell,
  cellCount,
  FIRST_RULES,
  firstMoveCells,
  type FirstRule,
  type Level,
} from "../../board/mod.ts";
import type { ExactSolution } from "../guess/endgame.ts";
import { safestCell, usualFirstCell } from "../guess/heuristics.ts";
import {
  isSmall,
  MAX_SMALL_CELLS,
  solveSmallBoard,
} from "../guess/small_board.ts";
import {
  MIN_SLOW_LAYOUTS,
  type SmallBook,
  standardImage,
} from "../guess/small_book.ts";
import { SAFE } from "../position.ts";
import { forNextGuesses } from "./next_guesses.ts";
import { TrainingSolver } from "./training_solver.ts";

/** A search of this many steps takes about a fifth of a second. */
const SLOW_STEPS = 40_000_000;

/** Returns the book for the small boards whose sides are at least this long. */
export function writeSmallBook(shortestSide: number): SmallBook {
  return Object.assign({}, ...smallLevels(shortestSide).map(smallBookOf));
}

/** Returns the small levels whose sides are at least this long. */
export function smallLevels(shortestSide: number): Level[] {
  const levels: Level[] = [];
  for (let rows = shortestSide; rows * rows <= MAX_SMALL_CELLS; rows++) {
    for (let cols = rows; rows * cols <= MAX_SMALL_CELLS; cols++) {
      for (let mines = 1; mines < cellCount({ rows, cols }); mines++) {
        levels.push({ rows, cols, mines });
      }
    }
  }
  return levels.filter(isSmall);
}

/** Returns the entries for the slow positions of one level. */
export function smallBookOf(level: Level): SmallBook {
  const solver = new TrainingSolver(level), { position, counter } = solver;
  const book: Record<string, SmallBook[string]> = {};
  const seen = new Set<string>();
  const visit = (first: FirstRule): void => {
    const { key, placeOf } = standardImage(position, first);
    if (seen.has(key)) return;
    seen.add(key);
    const { isUntouched } = position;
    const solution = solveSmallBoard(
      position,
      counter,
      solver.fast.exact,
      first,
    );
    if (solution && solution.steps < SLOW_STEPS) return;
    const cell = cellToPlay(solver, solution, first);
    book[key] = solution ? [placeOf(cell), solution.winChance] : [];
    for (const free of isUntouched ? firstMoveCells(level, cell, first) : []) {
      position.settle(free, SAFE);
    }
    forNextGuesses(
      solver,
      cell,
      () => counter.logLayouts >= Math.log(MIN_SLOW_LAYOUTS),
      () => visit(first),
    );
  };
  for (const first of FIRST_RULES) {
    position.reset(level.mines);
    counter.count();
    visit(first);
  }
  return book;
}

function cellToPlay(
  { position, counter, best }: TrainingSolver,
  solution: ExactSolution | undefined,
  first: FirstRule,
): Cell {
  if (solution) return solution.cell ?? safestCell(position, counter);
  return position.isUntouched
    ? usualFirstCell(position, first)
    : best.byLookahead();
}
