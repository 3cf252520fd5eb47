import {
  type Cell,
  cellCount,
  checkSize,
  HIDDEN,
  InputError,
  type Level,
  type Size,
  type View,
} from "../board/mod.ts";
import { Counter } from "./count/counter.ts";
import { checkShown, checkView, checkWholeView, impossible } from "./errors.ts";
import { applyPairRule } from "./pairs.ts";
import { MINE, OPEN, Position, SAFE, UNKNOWN } from "./position.ts";

/** The kinds of reasoning, with the cheapest first. */
export const LOGIC_LEVELS: readonly Logic[] = ["easy", "medium", "hard"];

/**
 * How much reasoning a deduction needs. `easy` uses one number, and `medium`
 * uses two overlapping numbers. `hard` uses more numbers, or the mine total.
 */
export type Logic = "easy" | "medium" | "hard";

/**
 * These are in the order of a `Position`'s states, so that a state can be used
 * as an index.
 */
const KNOWLEDGE = ["unknown", "mine", "safe", "open"] as const;

/** What is known of a cell. A `safe` one is still hidden. */
export type Knowledge = typeof KNOWLEDGE[number];

/** The hidden cells that are certain, in reading order. */
export interface Certainties {
  readonly safe: Cell[];
  readonly mined: Cell[];
}

/**
 * The part of a `Solver` that follows a game and proves cells safe or mined. It
 * reasons only when it is asked, and it keeps what it has proved. So the cost
 * of a move depends on what the move changes, and not on the size of the board.
 * Once a position is found to be impossible, every question throws
 * `ImpossiblePosition` until another position is loaded.
 */
export class Reasoner implements Size {
  readonly rows: number;
  readonly cols: number;
  /** The hardest reasoning that has proved something since the last load. */
  hardestLogic: Logic = "easy";
  /** Whether every count since the last load stayed within the work limit. */
  wasAlwaysExact = true;
  /** How many steps the counts have taken since the last load. */
  steps = 0;

  protected readonly position: Position;
  protected readonly counter: Counter;
  /** Whether the counter holds the probabilities of the position. */
  protected isCounted = false;

  readonly #shown: Int8Array;
  #failure?: Error;
  /**
   * The length of the trail at the last count, before the cells that it proved
   * were settled.
   */
  #countedAt = 0;
  /**
   * The safe cells on the trail up to `#scanned`. Some of them may be open by
   * now.
   */
  #safe: Cell[] = [];
  #scanned = 0;

  /**
   * Starts with an untouched board of the level. One count may take up to
   * `maxSteps`.
   */
  constructor(level: Level, maxSteps?: number) {
    checkSize(level);
    this.rows = level.rows;
    this.cols = level.cols;
    this.position = new Position(level);
    this.counter = new Counter(this.position, maxSteps);
    this.#shown = new Int8Array(cellCount(level));
    this.restart(level.mines);
  }

  /** Whether this solver can be used for boards of a size. */
  fits({ rows, cols }: Size): boolean {
    return rows === this.rows && cols === this.cols;
  }

  /** Starts again with an untouched board that has this many mines. */
  restart(mines: number): void {
    this.position.reset(mines);
    this.#shown.fill(HIDDEN);
    this.#failure = undefined;
    this.#safe = [];
    this.#scanned = this.steps = 0;
    this.hardestLogic = "easy";
    this.wasAlwaysExact = true;
    this.isCounted = false;
  }

  /** Starts again with a view. Flags are ignored, because they may be wrong. */
  load(view: View): void {
    checkWholeView(view);
    this.#checkFit(view);
    this.restart(view.mines);
    this.position.load(view);
    this.#shown.set(view.cells);
  }

  /**
   * Has the same effect as `load`. It is faster when the view continues the
   * last one, because it then reads only the changed cells.
   */
  follow(view: View): void {
    checkView(view);
    this.#checkFit(view);
    if (this.#failure || view.mines !== this.position.mines) {
      return this.load(view);
    }
    const { cells } = view, seen = this.#shown, { state } = this.position;
    for (let cell = 0; cell < cells.length; cell++) {
      const shown = cells[cell];
      if (shown === seen[cell]) continue;
      if (state[cell] === OPEN) return this.load(view);
      checkShown(view, cell, shown);
      if (shown < 0) seen[cell] = shown;
      else if (state[cell] === MINE) return this.load(view);
      else this.open(cell, shown);
    }
  }

  /**
   * Records the number on a cell. Giving the same number again does nothing.
   */
  open(cell: Cell, number: number): void {
    const { position } = this;
    if (this.#shown[cell] === number) return;
    if (position.state[cell] === MINE || position.state[cell] === OPEN) {
      position.conflict = cell;
      throw this.#fail();
    }
    this.#shown[cell] = number;
    position.open(cell, number);
    this.isCounted = false;
  }

  /** Corrects the numbers around an unknown cell that gained or lost a mine. */
  shiftNumbersAround(cell: Cell, change: 1 | -1): void {
    const { position } = this;
    position.shiftNumbersAround(cell, change);
    for (const open of position.cellsAround(cell, position.openAround[cell])) {
      this.#shown[open] += change;
    }
    this.isCounted = false;
  }

  /**
   * Returns some hidden cells that are safe. It stops at the cheapest reasoning
   * that finds one, and uses none harder than `logic`. If `hard` finds none,
   * the player must guess, or the game is over.
   */
  deduce(logic: Logic = "hard"): readonly Cell[] {
    const { position } = this, { trail, state } = position;
    const safe: Cell[] = [];
    for (const cell of this.#safe) if (state[cell] === SAFE) safe.push(cell);
    this.#safe = safe;
    do {
      this.#propagate();
      for (; this.#scanned < position.trailLength; this.#scanned++) {
        const cell = trail[this.#scanned];
        if (cell >= 0 && state[cell] === SAFE) safe.push(cell);
      }
    } while (safe.length === 0 && this.#deduceFurther(logic));
    return safe;
  }

  /**
   * Returns what can be proved about one cell. It counts layouts only if the
   * cheap rules cannot decide.
   */
  decide(cell: Cell): Knowledge {
    this.#applyCheapRules();
    if (this.position.state[cell] === UNKNOWN) this.count();
    return this.known(cell);
  }

  /** Every hidden cell that is certain. */
  certainties(): Certainties {
    this.count();
    const { state } = this.position;
    const safe: Cell[] = [], mined: Cell[] = [];
    for (let cell = 0; cell < state.length; cell++) {
      if (state[cell] === SAFE) safe.push(cell);
      else if (state[cell] === MINE) mined.push(cell);
    }
    return { safe, mined };
  }

  /** What has been proved of a cell so far, with no further reasoning. */
  known(cell: Cell): Knowledge {
    return KNOWLEDGE[this.position.state[cell]];
  }

  /** How many cells are neither open nor proved so far. */
  get unknownCount(): number {
    return this.position.unknownCount;
  }

  /** The neighbours of a cell that are neither open nor proved so far. */
  unknownAround(cell: Cell): Cell[] {
    return this.position.cellsAround(cell, this.position.unknownAround[cell]);
  }

  touchesUnknown(cell: Cell): boolean {
    return this.position.unknownAround[cell] !== 0;
  }

  touchesNumber(cell: Cell): boolean {
    return this.position.openAround[cell] !== 0;
  }

  /**
   * Returns an open cell's number, minus the mines that have been proved around
   * it so far.
   */
  minesMissing(number: Cell): number {
    return this.position.need[number];
  }

  /** Settles every certain cell, and leaves the probabilities in the counter. */
  protected count(): void {
    this.#applyCheapRules();
    if (!this.isCounted) this.#recount();
  }

  /**
   * Like `count`, but it counts again until nothing new is proved. The
   * counter's frontier then holds only unknown cells.
   */
  protected countAfresh(): void {
    do this.#propagate(); while (this.#deduceFurther("hard"));
  }

  /**
   * Tries to prove something when the one-number rule is stuck, with the
   * cheapest method first.
   */
  #deduceFurther(logic: Logic): boolean {
    if (logic === "easy") return false;
    if (this.#applyPairRule()) return true;
    const isUpToDate = this.isCounted &&
      this.#countedAt === this.position.trailLength;
    return logic === "hard" && !isUpToDate && this.#recount();
  }

  /** Counts the layouts, and returns whether that proved anything. */
  #recount(): boolean {
    const { position, counter } = this;
    position.normalise();
    if (!counter.count()) throw this.#fail();
    this.isCounted = true;
    this.#countedAt = position.trailLength;
    this.steps += counter.steps;
    this.wasAlwaysExact &&= counter.exact;
    if (!counter.settleProven()) return false;
    this.hardestLogic = "hard";
    return true;
  }

  #applyCheapRules(): void {
    do this.#propagate(); while (this.#applyPairRule());
  }

  #applyPairRule(): boolean {
    if (!applyPairRule(this.position)) return false;
    if (this.hardestLogic === "easy") this.hardestLogic = "medium";
    return true;
  }

  #propagate(): void {
    if (this.#failure) throw this.#failure;
    if (!this.position.propagate()) throw this.#fail();
  }

  #fail(): Error {
    return this.#failure = impossible(this.position);
  }

  #checkFit(view: View): void {
    if (this.fits(view)) return;
    throw new InputError(
      `a solver for ${this.rows}x${this.cols} cannot hold ${view.rows}x${view.cols}`,
      undefined,
      "bad-argument",
    );
  }
}
