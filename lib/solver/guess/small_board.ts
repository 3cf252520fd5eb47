import {
  type Cell,
  cellCount,
  cellsWhere,
  coordinatesOf,
  firstMoveCells,
  type FirstRule,
  type Level,
  type Size,
} from "../../board/mod.ts";
import type { Counter } from "../count/counter.ts";
import { OPEN, type Position, SAFE } from "../position.ts";
import type { ExactSolution } from "./endgame.ts";
import type { ExactPlay, SearchLimits } from "./exact.ts";
import { TOLERANCE } from "./heuristics.ts";

/**
 * These limits are enough to solve the hardest small board, 5x5 with 4 mines,
 * in a few seconds.
 */
export const SMALL_BOARD: SearchLimits = {
  layouts: 13_000,
  steps: 1_500_000_000,
};
const MAX_CELLS = 100;
/** A search this short is not worth remembering. */
const TRIVIAL_STEPS = 5000;
const MAX_REMEMBERED = 50_000;

/** Whether every game of a level can be searched to its end from the start. */
export function isSmall(level: Level): boolean {
  const cells = cellCount(level) - 1;
  if (cells >= MAX_CELLS) return false;
  let layouts = 1;
  for (let i = 0; i < level.mines; i++) layouts *= (cells - i) / (i + 1);
  return layouts <= SMALL_BOARD.layouts;
}

/**
 * Plays a small board perfectly. The searches early in a game are long, and the
 * same few come up in every game, so their results are cached.
 */
export class SmallBoardPlay {
  readonly #solutions = new Map<string, ExactSolution | undefined>();

  constructor(
    private readonly position: Position,
    private readonly counter: Counter,
    private readonly exact: ExactPlay,
  ) {}

  /** Solves a position that has just been counted. */
  solve(first: FirstRule): ExactSolution | undefined {
    const { position, counter, exact } = this;
    const key = position.isUntouched
      ? `${position.mines} ${first}`
      : `${position.mines} ${position.state.join("")} ${this.#needs()}`;
    if (this.#solutions.has(key)) return this.#solutions.get(key);
    const solution = position.isUntouched
      ? solveFirstMove(position, counter, exact, first, SMALL_BOARD)
      : exact.solveBoard(SMALL_BOARD);
    if (this.#solutions.size === MAX_REMEMBERED) this.#solutions.clear();
    const isTrivial = solution && solution.steps < TRIVIAL_STEPS &&
      !position.isUntouched;
    if (!isTrivial) this.#solutions.set(key, solution);
    return solution;
  }

  #needs(): string {
    const { need, state } = this.position;
    return need.filter((_, cell) => state[cell] === OPEN).join("");
  }
}

/**
 * Finds the best first move, if the limits allow. The cells that the rules keep
 * free depend on the first cell, so each cell needs a search of its own.
 */
function solveFirstMove(
  position: Position,
  counter: Counter,
  exact: ExactPlay,
  rule: FirstRule,
  limits: SearchLimits,
): ExactSolution | undefined {
  let best: ExactSolution | undefined, steps = limits.steps;
  for (const cell of cellsUpToSymmetry(position)) {
    for (const free of firstMoveCells(position, cell, rule)) {
      position.settle(free, SAFE);
    }
    const toBeat = (best?.winChance ?? 0) + TOLERANCE;
    const solution = position.propagate() && counter.count()
      ? exact.solveBoard({ ...limits, steps }, toBeat)
      : undefined;
    position.undo(0);
    if (!solution) return undefined;
    steps -= solution.steps;
    if (solution.winChance > toBeat) best = { ...solution, cell };
  }
  return best;
}

/**
 * Returns one cell from each group that is the same under mirroring and
 * rotation.
 */
function cellsUpToSymmetry(size: Size): Cell[] {
  return cellsWhere(size, (cell) => {
    const [row, col] = coordinatesOf(size, cell);
    return 2 * row < size.rows && 2 * col < size.cols &&
      (size.rows !== size.cols || row <= col);
  });
}
