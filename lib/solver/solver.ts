import { type Cell, type FirstRule, InputError } from "../board/mod.ts";
import { drawLayout } from "./count/sample.ts";
import { BestGuess } from "./guess/best.ts";
import { FastGuess } from "./guess/fast.ts";
import { type CellStatus, MINE, OPEN, SAFE, UNKNOWN } from "./position.ts";
import { Reasoner } from "./reasoner.ts";
import { type NumberOutcome, outcomesOf } from "./value/outcomes.ts";
import {
  type Candidate,
  type Comparison,
  MoveRanking,
} from "./value/ranking.ts";
import type { SearchTools } from "./value/valuation.ts";

export const EFFORTS: readonly Effort[] = ["fast", "best"];

/**
 * How hard the automatic player thinks about a guess. `fast` judges it from the
 * present position alone. `best` also searches the moves that could follow.
 */
export type Effort = "fast" | "best";

/** How the automatic player chooses a cell when none is certainly safe. */
export interface PlayOptions {
  /** How hard it thinks about a guess. The default is `best`. */
  readonly effort?: Effort;
  /** What the rules promise about the first move. The default is `safe`. */
  readonly first?: FirstRule;
}

/** Extra conditions that a sampled layout must meet. */
export interface Conditions {
  /** Cells that must all be free of mines. */
  readonly safe?: readonly Cell[];
  /** Cells that must all hold a mine. */
  readonly mined?: readonly Cell[];
}

/**
 * Answers questions about one position, in any order. It owns all its state.
 * Making one is slow, so reuse it for any number of boards of the same size.
 */
export class Solver extends Reasoner {
  #fast?: FastGuess;
  #best?: BestGuess;

  /**
   * False if counting this position reaches the work limit. The probabilities
   * are then estimates. Some certain cells may be missed, but none is ever
   * wrong.
   */
  isExact(): boolean {
    this.count();
    return this.counter.exact;
  }

  /** Returns the chance of a mine on a cell. It is 0 for an open cell. */
  probability(cell: Cell): number {
    const known = this.decide(cell);
    if (known === "unknown") return this.counter.probabilityOf(cell);
    return known === "mine" ? 1 : 0;
  }

  /** Returns the chance of a mine for each cell, with NaN for an open cell. */
  probabilities(): Float64Array {
    this.count();
    const { state } = this.position;
    const probability = new Float64Array(state.length);
    for (let cell = 0; cell < state.length; cell++) {
      probability[cell] = state[cell] === OPEN
        ? NaN
        : this.counter.probabilityOf(cell);
    }
    return probability;
  }

  /**
   * Returns the chance that none of the cells holds a mine. It is 0 or 1 only
   * when that is certain. If the count reaches the work limit, the cells are
   * treated as independent.
   */
  chanceAllSafe(cells: readonly Cell[]): number {
    const known = cells.map((cell) => this.decide(cell));
    if (known.includes("mine")) return 0;
    const safe = [...new Set(cells)].filter((c) => this.known(c) === "unknown");
    const { counter } = this;
    const ifIndependent = safe
      .reduce((chance, cell) => chance * (1 - counter.probabilityOf(cell)), 1);
    if (safe.length < 2 || !counter.exact) return ifIndependent;
    const { logLayouts } = counter;
    return this.#supposing(
      { safe },
      () =>
        counter.exact
          ? Math.exp(counter.logLayouts - logLayouts)
          : ifIndependent,
    ) ?? 0;
  }

  /**
   * Returns a random layout that fits the position and the conditions, with 1
   * for each mined cell, or undefined if there is none. Every such layout is
   * equally likely. The result depends only on the position and on `draw`,
   * where `draw(n)` gives an integer from 0 to n - 1. If the count reaches the
   * work limit, it throws a `no-board` error.
   */
  sample(
    draw: (size: number) => number,
    conditions: Conditions = {},
  ): Uint8Array | undefined {
    // This settles every certain cell, so that the result cannot depend on how
    // the position was reached.
    if (!this.isExact()) throw tooHardToSample();
    this.position.normalise();
    return this.#supposing(conditions, () => {
      if (!this.counter.exact) throw tooHardToSample();
      return drawLayout(this.position, this.counter, draw);
    });
  }

  /**
   * The cell to open next: a safe one if there is one, and otherwise the best
   * guess. Undefined once the game is over.
   */
  guess({ effort = "best", first = "safe" }: PlayOptions = {}):
    | Cell
    | undefined {
    const { position, counter } = this;
    const [safe] = this.deduce();
    if (safe !== undefined || position.unknownCount === 0) return safe;
    if (effort === "fast" || !counter.exact) {
      return this.#fastGuess.choose(first);
    }
    this.isCounted = false;
    return this.#bestGuess.choose(first);
  }

  /**
   * Returns the chance of winning with perfect play, if a search can reach the
   * end of the game. `first` matters only on an untouched board.
   */
  winChance(first: FirstRule = "safe"): number | undefined {
    if (!this.isExact()) return undefined;
    this.countAfresh();
    const { isUntouched } = this.position;
    // The search for a first move counts other positions, so it overwrites this
    // count.
    if (isUntouched) this.isCounted = false;
    return this.#bestGuess.solve(first)?.winChance;
  }

  /**
   * Returns the `count` best cells that could be safe, each with its chance of
   * winning. The first is the one that `guess` gives. A safest cell is added if
   * none is among them. The list is empty once the game is over.
   */
  candidates(count: number, options: PlayOptions = {}): Candidate[] {
    return this.#valuing(options, (moves) => moves.best(count)) ?? [];
  }

  /**
   * Compares a move with the best one. The move opens one hidden cell, or
   * several if it is a chord. The result is undefined once the game is over.
   * A caller that has just called `guess` may pass its answer, to save time.
   */
  compare(
    cells: readonly Cell[],
    options: PlayOptions = {},
    guess?: Cell,
  ): Comparison | undefined {
    const risk = this.riskOf(cells);
    return this.#valuing(options, (moves) => moves.compare(cells, risk), guess);
  }

  /**
   * Returns each number that a hidden cell could show, with its chance and the
   * estimated chance of winning afterwards. The chances add up to the chance
   * that the cell is safe. The result is undefined if a count reaches the work
   * limit, so the chances are always exact.
   */
  outcomes(cell: Cell): NumberOutcome[] | undefined {
    this.countAfresh();
    this.isCounted = false;
    return outcomesOf(this.#searchTools, [cell]);
  }

  /** Returns the chance that any of the cells holds a mine. */
  riskOf(cells: readonly Cell[]): number {
    // The risk of a single cell is read directly, so that it is exactly the
    // number that `analyze` gives. Subtracting from 1 could round it differently.
    return cells.length === 1
      ? this.probability(cells[0])
      : 1 - this.chanceAllSafe(cells);
  }

  #valuing<T>(
    { effort = "best", first = "safe" }: PlayOptions,
    read: (moves: MoveRanking) => T,
    best: Cell | undefined = this.guess({ effort, first }),
  ): T | undefined {
    if (best === undefined) return undefined;
    this.countAfresh();
    this.isCounted = false;
    const mark = this.position.trailLength;
    try {
      return read(
        new MoveRanking(this.#searchTools, best, effort === "best", first),
      );
    } finally {
      this.position.undo(mark);
    }
  }

  get #searchTools(): SearchTools {
    const { position, counter } = this, { lookahead } = this.#bestGuess;
    const { exact, policy } = this.#fastGuess;
    return { position, counter, exact, policy, lookahead };
  }

  get #bestGuess(): BestGuess {
    const { position, counter } = this;
    return this.#best ??= new BestGuess(position, counter, this.#fastGuess);
  }

  get #fastGuess(): FastGuess {
    return this.#fast ??= new FastGuess(this.position, this.counter);
  }

  /**
   * Counts the layouts that meet the conditions. If there are any, it calls
   * `read` while the counter holds that count.
   */
  #supposing<T>(
    { safe = [], mined = [] }: Conditions,
    read: () => T,
  ): T | undefined {
    const { position, counter } = this;
    const mark = position.trailLength;
    const suppose = (cell: Cell, status: CellStatus): boolean => {
      if (position.state[cell] === UNKNOWN) position.settle(cell, status);
      return (position.state[cell] === MINE) === (status === MINE);
    };
    this.isCounted = false;
    try {
      const isPossible = safe.every((cell) => suppose(cell, SAFE)) &&
        mined.every((cell) => suppose(cell, MINE)) &&
        position.propagate() && counter.countLayouts();
      return isPossible ? read() : undefined;
    } finally {
      position.undo(mark);
    }
  }
}

function tooHardToSample(): InputError {
  return new InputError(
    "this position is too complex to choose a random layout of its mines",
    undefined,
    "no-board",
  );
}
