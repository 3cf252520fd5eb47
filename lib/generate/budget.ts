import { cellCount, type Size } from "../board/mod.ts";

/** A search may take a few seconds, or longer on a very large board. */
const MIN_STEPS = 300_000_000;
const STEPS_PER_CELL = 10_000;
const STEPS_PER_SLICE = 5_000_000;
/**
 * After this many steps, it is worth checking whether any board meets the
 * request at all.
 */
const SLOW_STEPS = 300_000;

/**
 * What a search does as its budget is spent. Either callback may end the search
 * by throwing.
 */
export interface BudgetCallbacks {
  /** This is called once, when the search is taking long. */
  readonly onSlow: () => void;
  readonly onExhausted: () => never;
}

/**
 * Limits a search. It counts steps and not seconds, so that a seed gives the
 * same result on every machine.
 */
export class Budget {
  readonly #limit: number;
  #spent = 0;
  #nextPause = STEPS_PER_SLICE;

  constructor(size: Size, private readonly callbacks: BudgetCallbacks) {
    this.#limit = Math.max(MIN_STEPS, STEPS_PER_CELL * cellCount(size));
  }

  /**
   * Records some steps. Now and then it yields the share of the budget that is
   * spent, so that the caller can show progress.
   */
  *spend(steps: number): Generator<number, void> {
    const wasSlow = this.#spent > SLOW_STEPS;
    this.#spent += steps;
    if (!wasSlow && this.#spent > SLOW_STEPS) this.callbacks.onSlow();
    if (this.#spent > this.#limit) this.callbacks.onExhausted();
    if (this.#spent < this.#nextPause) return;
    this.#nextPause = this.#spent + STEPS_PER_SLICE;
    yield this.#spent / this.#limit;
  }
}
