import { type Cell, type FirstRule, InputError } from "../board/mod.ts";
import { drawLayout } from "./count/sample.ts";
import { BestGuess } from "./guess/best.ts";
import { FastGuess } from "./guess/fast.ts";
import { MINE, OPEN, SAFE, UNKNOWN, type Verdict } from "./position.ts";
import { Reasoner } from "./reasoner.ts";

export const EFFORTS: readonly Effort[] = ["fast", "best"];

/** `fast` judges a guess by its looks; `best` searches for the likeliest win. */
export type Effort = "fast" | "best";

/** How the automatic player chooses where nothing is certain. */
export interface PlayOptions {
  /** `best` by default. */
  readonly effort?: Effort;
  /** What the first move is promised; `safe` by default. */
  readonly first?: FirstRule;
}

/** What a sampled layout must hold, beyond fitting the position. */
export interface Conditions {
  /** Cells that must all be free of mines. */
  readonly safe?: readonly Cell[];
  /** Cells that must all hold one. */
  readonly mined?: readonly Cell[];
}

/**
 * Answers every question about the position that it holds, in any order. It
 * owns all its state, and is made once for any number of boards of one size.
 */
export class Solver extends Reasoner {
  #fast?: FastGuess;
  #best?: BestGuess;

  /**
   * False if the position is past the work limit. Probabilities are then
   * estimates, and the certain cells may be incomplete, but are never wrong.
   */
  isExact(): boolean {
    this.count();
    return this.counter.exact;
  }

  /** The chance of a mine on a cell; 0 where it is open. */
  probability(cell: Cell): number {
    const known = this.decide(cell);
    if (known === "unknown") return this.counter.probabilityOf(cell);
    return known === "mine" ? 1 : 0;
  }

  /** By cell: the chance of a mine, or NaN where it is open. */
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
   * The chance that none of some cells holds a mine. It is 0 or 1 only where
   * that is certain. Past the work limit the cells count as independent.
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
   * By cell, 1 for a mine: one of the layouts that fit the position and the
   * conditions, each as likely as any other, or undefined if none does. It
   * depends on the position and the draws alone. `draw(n)` gives an integer
   * from 0 to n - 1. Past the work limit it throws a `no-board` error.
   */
  sample(
    draw: (size: number) => number,
    conditions: Conditions = {},
  ): Uint8Array | undefined {
    // This settles every certain cell, so how the position came about cannot show.
    if (!this.isExact()) throw tooTangled();
    this.position.normalise();
    return this.#supposing(conditions, () => {
      if (!this.counter.exact) throw tooTangled();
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
   * The chance of winning with perfect play, where a search can reach the end.
   * On an untouched board, `first` is what the first move is promised.
   */
  winChance(first: FirstRule = "safe"): number | undefined {
    if (!this.isExact()) return undefined;
    this.countAfresh();
    const { isUntouched } = this.position;
    // The search of a first move counts other positions than this one.
    if (isUntouched) this.isCounted = false;
    return this.#bestGuess.solve(first)?.winChance;
  }

  get #bestGuess(): BestGuess {
    const { position, counter } = this;
    return this.#best ??= new BestGuess(position, counter, this.#fastGuess);
  }

  get #fastGuess(): FastGuess {
    return this.#fast ??= new FastGuess(this.position, this.counter);
  }

  /** Counts the layouts that meet the conditions and, if any do, reads the count. */
  #supposing<T>(
    { safe = [], mined = [] }: Conditions,
    read: () => T,
  ): T | undefined {
    const { position, counter } = this;
    const mark = position.trailLength;
    const suppose = (cell: Cell, verdict: Verdict): boolean => {
      if (position.state[cell] === UNKNOWN) position.settle(cell, verdict);
      return (position.state[cell] === MINE) === (verdict === MINE);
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

function tooTangled(): InputError {
  return new InputError(
    "this position is too tangled to draw a layout for",
    undefined,
    "no-board",
  );
}
