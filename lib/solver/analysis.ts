import { InputError } from "../board/errors.ts";
import { type Cell, cellCount, cellName, checkSize } from "../board/grid.ts";
import { FLAG, type View } from "../board/view.ts";
import { MAX_STEPS } from "./count/counter.ts";
import { applyCheapRules, count } from "./deduce.ts";
import { MINE, OPEN, SAFE } from "./position.ts";
import { type PlayOptions, Solver } from "./solver.ts";

/** Everything that can be said of a position. */
export interface Analysis {
  /** The hidden cells that cannot hold a mine, in reading order. */
  readonly safe: readonly Cell[];
  /** The hidden cells that must hold one. */
  readonly mined: readonly Cell[];
  /** By cell: the chance of a mine, or NaN where it is revealed. */
  readonly probability: Float64Array;
  /** What the automatic player would open; undefined if the game is over. */
  readonly best: Cell | undefined;
  /**
   * False if the work limit was met. Probabilities are then estimates, and
   * `safe` and `mined` may be incomplete, but are never wrong.
   */
  readonly exact: boolean;
  /** The chance of winning with perfect play, where the search is exact. */
  readonly winChance?: number;
}

/** How `analyze` chooses its best move, and how much it may count. */
export interface AnalyzeOptions extends PlayOptions {
  /** The work limit of a count, in steps; the default takes about a second. */
  readonly maxSteps?: number;
}

let lastSolver: Solver | undefined;

/** A solver that holds the view. It is good until the next call. */
export function solverFor(view: View, maxSteps = MAX_STEPS): Solver {
  checkView(view);
  if (!lastSolver?.fits(view)) lastSolver = new Solver(view);
  lastSolver.counter.maxSteps = maxSteps;
  lastSolver.position.load(view);
  return lastSolver;
}

/** Analyses a view, or throws `ImpossiblePosition`. Flags count for nothing. */
export function analyze(view: View, options: AnalyzeOptions = {}): Analysis {
  const solver = solverFor(view, options.maxSteps);
  const { position, counter } = solver;
  const [firstSafe] = solver.findSafeCells(0);
  if (firstSafe !== undefined) {
    applyCheapRules(position);
    count(position, counter);
  }

  const safe: Cell[] = [], mined: Cell[] = [];
  const probability = new Float64Array(view.cells.length).fill(NaN);
  for (let cell = 0; cell < probability.length; cell++) {
    const state = position.state[cell];
    if (state === OPEN) continue;
    probability[cell] = counter.probabilityOf(cell);
    const verdict = state || counter.verdictOf(cell);
    if (verdict === SAFE) safe.push(cell);
    else if (verdict === MINE) mined.push(cell);
  }

  const { exact } = counter;
  // Before the first move, its promise makes the layouts unequally likely.
  const searches = options.effort !== "fast" && position.trailLength > 0;
  const winChance = searches ? solver.best.winChance() : undefined;
  const isOver = position.unknownCount === 0;
  const best = firstSafe ?? (isOver ? undefined : solver.guess(options));
  const analysis = { safe, mined, probability, best, exact };
  return winChance === undefined ? analysis : { ...analysis, winChance };
}

function checkView(view: View): void {
  checkSize(view);
  const { cells, mines } = view;
  if (cells.length !== cellCount(view)) {
    throw new InputError(`${cells.length} cells do not fill the board`);
  }
  if (!Number.isInteger(mines) || mines < 0) {
    throw new InputError(`a board cannot hold ${mines} mines`);
  }
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] >= FLAG && cells[cell] <= 8) continue;
    throw new InputError(
      `cell ${cellName(view, cell)} cannot show ${cells[cell]}`,
    );
  }
}
