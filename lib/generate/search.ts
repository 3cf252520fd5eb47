import { InputError } from "../board/errors.ts";
import { type Cell, cellCount, centreOf, isCell } from "../board/grid.ts";
import type { Level } from "../board/levels.ts";
import { measure } from "../board/metrics.ts";
import type { Minefield } from "../board/minefield.ts";
import type { Logic } from "../solver/mod.ts";
import { Clearing } from "./clearing.ts";
import {
  checkLevel,
  type GenerateOptions,
  openingCells,
  placeMines,
} from "./place.ts";
import { Repair } from "./repair.ts";
import { type Draw, quickDraw, seededDraw } from "./rng.ts";

/** What to look for in a board. */
export interface SearchOptions extends GenerateOptions {
  /** The cell to open first, which gets no neighbouring mine. */
  readonly start?: Cell;
  /** Logic alone must clear it, from `start` or else the centre. */
  readonly noGuess?: boolean;
  /** The hardest reasoning that it must need. This implies `noGuess`. */
  readonly logic?: Logic;
  /** The lowest and highest 3BV. */
  readonly threeBV?: readonly [number, number];
  /** Told, now and then, what share of the search's budget is spent. */
  readonly onProgress?: (share: number) => void;
}

/** The budget of a search: a few seconds, or more on a very large board. */
const MIN_STEPS = 300_000_000;
const STEPS_PER_CELL = 10_000;
const STEPS_PER_SLICE = 5_000_000;
/** What drawing and measuring a board costs. */
const DRAW_STEPS_PER_CELL = 20;
/** A board still stuck after this many solves is given up for a fresh one. */
const MAX_PASSES = 200;
/** With more unknown cells than this, a repair is far cheaper than a count. */
const MAX_COUNTED_CELLS = 1000;

/** The first board of a seed that has the properties asked for, or an error. */
export function findMinefield(
  level: Level,
  seed: bigint,
  options: SearchOptions,
): Minefield {
  for (const search = searchMinefield(level, seed, options);;) {
    const { done, value } = search.next();
    if (done) return value;
    options.onProgress?.(value);
  }
}

/** A search that pauses now and then, yielding the share of its budget spent. */
export type BoardSearch = Generator<number, Minefield>;

/** `findMinefield` in slices, for a caller that must stay responsive. */
export function* searchMinefield(
  level: Level,
  seed: bigint,
  options: SearchOptions,
): BoardSearch {
  checkLevel(level);
  const noGuess = options.noGuess || options.logic !== undefined;
  const start = options.start ?? (noGuess ? centreOf(level) : undefined);
  const keepFree = [...options.keepFree ?? [], ...openingAt(level, start)];
  const [least, most] = options.threeBV ?? [0, Infinity];
  if (least > cellCount(level) - level.mines) {
    throw new InputError(
      `this board has too few safe cells for a 3BV of ${least}`,
      undefined,
      "no-board",
    );
  }
  const budget = new Budget(level, options);
  const draw = noGuess ? quickDraw(seed) : seededDraw(seed, options.rng);
  const clearing = noGuess ? new Clearing(level) : undefined;
  for (;; yield* budget.spend(DRAW_STEPS_PER_CELL * cellCount(level))) {
    const drawn = placeMines(level, draw, keepFree);
    const field = start === undefined ? drawn : { ...drawn, start };
    if (clearing) {
      const search = { clearing, budget, draw, keepFree };
      const logic = yield* repairUntilProven(
        field,
        options.logic ?? "hard",
        search,
      );
      if (!logic || logic !== (options.logic ?? logic)) continue;
    }
    const threeBV = options.threeBV ? measure(field).threeBV : least;
    if (threeBV < least || threeBV > most) continue;
    return field;
  }
}

function openingAt(level: Level, start: Cell | undefined): Cell[] {
  if (start === undefined) return [];
  if (!isCell(level, start)) {
    throw new InputError("the start cell is off the board");
  }
  const opening = openingCells(level, start);
  if (opening) return opening;
  throw new InputError(
    "the mines do not fit outside an opening at that start cell",
    "Use fewer mines, or start in a corner.",
    "no-board",
  );
}

interface Search {
  readonly clearing: Clearing;
  readonly budget: Budget;
  readonly draw: Draw;
  readonly keepFree: readonly Cell[];
}

/**
 * Solves the board, repairing it in place wherever logic is stuck. A repair
 * changes numbers that earlier steps relied on, so only a solve from scratch
 * that needs none is proof. Gives the hardest reasoning of that solve.
 */
function* repairUntilProven(
  field: Minefield,
  limit: Logic,
  { clearing, budget, draw, keepFree }: Search,
): Generator<number, Logic | undefined> {
  const { solver } = clearing;
  const isKeptFree = new Uint8Array(field.mined.length);
  for (const cell of keepFree) isKeptFree[cell] = 1;
  const repair = new Repair(solver, field.mined, isKeptFree, draw);
  const advance = (): boolean =>
    clearing.advance(limit === "hard" ? "medium" : limit) ||
    (solver.unknownCount <= MAX_COUNTED_CELLS && clearing.advance(limit));
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    repair.steps = 0;
    clearing.begin(field, field.start!);
    const isProven = advance();
    while (!isProven && repair.apply() && !advance());
    yield* budget.spend(clearing.steps + repair.steps);
    if (isProven) return solver.hardestLogic;
  }
  return undefined;
}

/** Counted in steps, not seconds, so that a seed succeeds or fails everywhere. */
class Budget {
  readonly #limit: number;
  #spent = 0;
  #nextPause = STEPS_PER_SLICE;

  constructor(level: Level, private readonly options: SearchOptions) {
    this.#limit = Math.max(MIN_STEPS, STEPS_PER_CELL * cellCount(level));
  }

  *spend(steps: number): Generator<number, void> {
    this.#spent += steps;
    if (this.#spent > this.#limit) throw this.#failure();
    if (this.#spent < this.#nextPause) return;
    this.#nextPause = this.#spent + STEPS_PER_SLICE;
    yield this.#spent / this.#limit;
  }

  #failure(): InputError {
    const { logic, noGuess, threeBV } = this.options;
    const kind = logic ? `${logic} no-guess ` : noGuess ? "no-guess " : "";
    const range = threeBV ? ` with a 3BV of ${threeBV.join(" to ")}` : "";
    return new InputError(
      `found no ${kind}board${range} within the search limit`,
      threeBV
        ? "Widen the 3BV range."
        : "Change the size, the mines or the logic.",
      "no-board",
    );
  }
}
