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
import { SMALL_BOOK } from "./learned/small_book.ts";
import { MIN_SLOW_LAYOUTS, standardImage } from "./small_book.ts";

/** A search that reaches these limits takes a few seconds. */
export const SMALL_BOARD: SearchLimits = {
  layouts: 13_000,
  steps: 1_500_000_000,
};
export const MAX_SMALL_CELLS = 100;
/** Listing one cell of one layout takes as long as this many steps of a search. */
const STEPS_TO_LIST = 5;
/** A search this short is not worth remembering. */
const TRIVIAL_STEPS = 5000;
const MAX_REMEMBERED = 50_000;

/** Whether every game of a level can be searched to its end from the start. */
export function isSmall(level: Level): boolean {
  const cells = cellCount(level) - 1;
  if (cells >= MAX_SMALL_CELLS) return false;
  let layouts = 1;
  for (let i = 0; i < level.mines; i++) layouts *= (cells - i) / (i + 1);
  return layouts <= SMALL_BOARD.layouts;
}

/**
 * Plays a small board perfectly. The longest searches are in a book. The other
 * early ones come up in every game, so their results are cached.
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
    const { position } = this;
    const key = position.isUntouched
      ? `${position.mines} ${first}`
      : `${position.mines} ${position.state.join("")} ${this.#needs()}`;
    if (this.#solutions.has(key)) return this.#solutions.get(key);
    const solution = this.#lookUpOrSearch(first);
    if (this.#solutions.size === MAX_REMEMBERED) this.#solutions.clear();
    const isTrivial = solution && solution.steps < TRIVIAL_STEPS &&
      !position.isUntouched;
    if (!isTrivial) this.#solutions.set(key, solution);
    return solution;
  }

  #lookUpOrSearch(first: FirstRule): ExactSolution | undefined {
    const { position, counter, exact } = this;
    const image = counter.logLayouts >= Math.log(MIN_SLOW_LAYOUTS) &&
      standardImage(position, first);
    const entry = image && SMALL_BOOK[image.key];
    if (!entry) return solveSmallBoard(position, counter, exact, first);
    if (entry.length === 0) return undefined;
    const [place, winChance] = entry;
    const [cell] = cellsWhere(
      position,
      (cell) => image.placeOf(cell) === place,
    );
    return { cell, winChance, steps: 0 };
  }

  #needs(): string {
    const { need, state } = this.position;
    return need.filter((_, cell) => state[cell] === OPEN).join("");
  }
}

/**
 * Searches a position that has just been counted, if the limits allow. The
 * steps in the result include those of listing the layouts.
 */
export function solveSmallBoard(
  position: Position,
  counter: Counter,
  exact: ExactPlay,
  rule: FirstRule,
): ExactSolution | undefined {
  let searched = 0, listed = 0;
  const solve = (toBeat: number): ExactSolution | undefined => {
    const steps = SMALL_BOARD.steps - searched;
    const solution = exact.solveBoard({ ...SMALL_BOARD, steps }, toBeat);
    searched += solution?.steps ?? 0;
    listed += exact.table.count * exact.table.cells.length;
    return solution;
  };
  const best = position.isUntouched
    ? bestFirstMove(position, counter, rule, solve)
    : solve(0);
  return best && { ...best, steps: searched + STEPS_TO_LIST * listed };
}

/**
 * The cells that the rules keep free depend on the first cell, so each cell
 * needs a search of its own.
 */
function bestFirstMove(
  position: Position,
  counter: Counter,
  rule: FirstRule,
  solve: (toBeat: number) => ExactSolution | undefined,
): ExactSolution | undefined {
  let best: ExactSolution | undefined;
  for (const cell of cellsUpToSymmetry(position)) {
    for (const free of firstMoveCells(position, cell, rule)) {
      position.settle(free, SAFE);
    }
    const toBeat = (best?.winChance ?? 0) + TOLERANCE;
    const solution = position.propagate() && counter.count() && solve(toBeat);
    position.undo(0);
    if (!solution) return undefined;
    if (solution.winChance > toBeat) best = { ...solution, cell };
    if (best?.winChance === 1) break;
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
