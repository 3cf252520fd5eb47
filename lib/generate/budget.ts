import { cellCount, type Size } from "../board/mod.ts";

/** The budget of a search: a few seconds, or more on a very large board. */
const MIN_STEPS = 300_000_000;
const STEPS_PER_CELL = 10_000;
const STEPS_PER_SLICE = 5_000_000;
/** A request that has cost this much may be one that no board meets. */
const DOUBTFUL_STEPS = 300_000;

/** What a search does as its budget goes. Either may end it by throwing. */
export interface Alarms {
  /** Called once, where a board is slow to come. */
  readonly onDoubt: () => void;
  readonly onExhausted: () => never;
}

/** Counted in steps, not seconds, so that a seed succeeds or fails everywhere. */
export class Budget {
  readonly #limit: number;
  #spent = 0;
  #nextPause = STEPS_PER_SLICE;

  constructor(size: Size, private readonly alarms: Alarms) {
    this.#limit = Math.max(MIN_STEPS, STEPS_PER_CELL * cellCount(size));
  }

  /** Yields the share that is spent, now and then. */
  *spend(steps: number): Generator<number, void> {
    const wasDoubtful = this.#spent > DOUBTFUL_STEPS;
    this.#spent += steps;
    if (!wasDoubtful && this.#spent > DOUBTFUL_STEPS) this.alarms.onDoubt();
    if (this.#spent > this.#limit) this.alarms.onExhausted();
    if (this.#spent < this.#nextPause) return;
    this.#nextPause = this.#spent + STEPS_PER_SLICE;
    yield this.#spent / this.#limit;
  }
}
