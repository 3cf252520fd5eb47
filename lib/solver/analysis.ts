import { type Cell, cellCount, type View } from "../board/mod.ts";
import { type PlayOptions, Solver } from "./solver.ts";
import type { Candidate } from "./value/ranking.ts";

/** What the solver knows about a position. */
export interface Analysis {
  /** The hidden cells that cannot hold a mine, in reading order. */
  readonly safe: readonly Cell[];
  /** The hidden cells that must hold one. */
  readonly mined: readonly Cell[];
  /** For each cell, the chance of a mine. It is NaN for a revealed cell. */
  readonly probability: Float64Array;
  /**
   * The cell that the automatic player would open, or undefined if the game is
   * over.
   */
  readonly best: Cell | undefined;
  /**
   * False if the count reached its work limit. The probabilities are then
   * estimates. `safe` and `mined` may then be incomplete, but they are never
   * wrong.
   */
  readonly exact: boolean;
  /**
   * The chance of winning with perfect play, if the solver could search to the
   * end of the game.
   */
  readonly winChance?: number;
  /**
   * The best cells that could be safe, starting with `best`, and then a safest
   * cell if none is among them. Only the option `candidates` adds this.
   */
  readonly candidates?: readonly Candidate[];
}

/** How `analyze` chooses its best move, and how much it may count. */
export interface AnalyzeOptions extends PlayOptions {
  /**
   * The most steps that one count may take. The default takes about a second.
   */
  readonly maxSteps?: number;
  /** How many of the best moves to list, each with its chance of winning. */
  readonly candidates?: number;
}

/**
 * Making a solver takes longer than a usual analysis, so `analyze` keeps its
 * last one. The reference is weak, so the garbage collector can still free it.
 * It is never a large board's, because even a weak reference keeps its object
 * until the running code returns to the event loop. No result depends on it.
 */
let spare: { solver: WeakRef<Solver>; maxSteps?: number } | undefined;
const MAX_SPARE_CELLS = 10_000;

/**
 * Analyses a view, or throws `ImpossiblePosition`. A flag may be wrong, so a
 * flagged cell is treated as hidden.
 */
export function analyze(view: View, options: AnalyzeOptions = {}): Analysis {
  const { maxSteps } = options;
  let solver = spare?.maxSteps === maxSteps ? spare?.solver.deref() : undefined;
  if (!solver?.fits(view)) {
    solver = new Solver(view, maxSteps);
    if (cellCount(view) <= MAX_SPARE_CELLS) {
      spare = { solver: new WeakRef(solver), maxSteps };
    }
  }
  solver.load(view);
  return analysisOf(solver, options);
}

/** A function like `analyze`, whose options are already chosen. */
export type Analyzer = (view: View) => Analysis;

/**
 * Use this to analyse many views. It saves time by keeping its solver while the
 * board's size stays the same.
 */
export function analyzer(options: AnalyzeOptions): Analyzer {
  let solver: Solver | undefined;
  return (view) => {
    if (!solver?.fits(view)) solver = new Solver(view, options.maxSteps);
    solver.load(view);
    return analysisOf(solver, options);
  };
}

function analysisOf(solver: Solver, options: AnalyzeOptions): Analysis {
  // This comes before the count, so that the best move is the safe cell that is
  // easiest to see.
  const [easiest] = solver.deduce();
  const { safe, mined } = solver.certainties();
  const probability = solver.probabilities();
  const exact = solver.isExact();
  const winChance = options.effort === "fast"
    ? undefined
    : solver.winChance(options.first);
  const candidates = options.candidates
    ? solver.candidates(options.candidates, options)
    : undefined;
  const best = easiest ?? candidates?.[0]?.cell ?? solver.guess(options);
  const analysis = {
    safe,
    mined,
    probability,
    best,
    exact,
    ...candidates && { candidates },
  };
  return winChance === undefined ? analysis : { ...analysis, winChance };
}
