import type { Cell, View } from "../board/mod.ts";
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

/** Analyses a view, or throws `ImpossiblePosition`. Flags count for nothing. */
export function analyze(view: View, options: AnalyzeOptions = {}): Analysis {
  return analyzer(options)(view);
}

/** `analyze` with its options given. */
export type Analyzer = (view: View) => Analysis;

/** For many views: it keeps its solver for as long as their size stays the same. */
export function analyzer(options: AnalyzeOptions): Analyzer {
  let solver: Solver | undefined;
  return (view) => {
    if (!solver?.fits(view)) solver = new Solver(view, options.maxSteps);
    solver.load(view);
    return analysisOf(solver, options);
  };
}

function analysisOf(solver: Solver, options: PlayOptions): Analysis {
  // Asked first, so that the best move is the easiest safe cell to see.
  const [easiest] = solver.deduce();
  const { safe, mined } = solver.certainties();
  const probability = solver.probabilities();
  const exact = solver.isExact();
  const winChance = options.effort === "fast"
    ? undefined
    : solver.winChance(options.first);
  const best = easiest ?? solver.guess(options);
  const analysis = { safe, mined, probability, best, exact };
  return winChance === undefined ? analysis : { ...analysis, winChance };
}
