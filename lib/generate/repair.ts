import type { Cell, Minefield } from "../board/mod.ts";
import type { Logic, Solver } from "../solver/mod.ts";
import type { Budget } from "./budget.ts";
import type { Clearing } from "./clearing.ts";
import type { Draw } from "./rng.ts";

const RANDOM_TRIES = 24;
/** A board still stuck after this many solves is given up for a fresh one. */
const MAX_PASSES = 200;
/** With more unknown cells than this, a repair is far cheaper than a count. */
const MAX_COUNTED_CELLS = 1000;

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
export function* repairUntilProven(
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

/**
 * Moves mines so that a stuck position is stuck no longer. Its choices depend
 * on the position and the draws alone, not on the order in which the solver
 * got there, so a change to the solver cannot change the board of a seed.
 */
class Repair {
  steps = 0;

  constructor(
    private readonly solver: Solver,
    private readonly mined: Uint8Array,
    /** By cell: 1 where no mine may go. */
    private readonly isKeptFree: Uint8Array,
    private readonly draw: Draw,
  ) {}

  /**
   * Makes the unknown cells of one number all safe or all mined. True if the
   * position is still right, and false if solving must start again.
   */
  apply(): boolean {
    const { solver, mined } = this;
    const number = this.#pick((cell) =>
      solver.known(cell) === "open" && solver.touchesUnknown(cell)
    );
    if (number === undefined) return this.#breachWall();
    const cells = solver.unknownAround(number);
    // At these odds as many mines come in as go out, so the density holds.
    const fills = this.draw(cells.length) < solver.minesMissing(number) &&
      !cells.some((cell) => this.isKeptFree[cell]);
    let isIntact = true;
    for (const cell of cells) {
      if (mined[cell] === Number(fills)) continue;
      const other = this.#partnerFor(cell, cells);
      if (other === undefined) return false;
      isIntact &&= this.#isUnknown(other);
      this.#flip(cell);
      this.#flip(other);
    }
    return isIntact;
  }

  /** A cell to swap with: the further from what is known, the less it upsets. */
  #partnerFor(cell: Cell, but: readonly Cell[]): Cell | undefined {
    const { solver, mined, isKeptFree } = this;
    const fits = (other: Cell): boolean =>
      mined[other] !== mined[cell] && !isKeptFree[other] &&
      !but.includes(other);
    return this.#pick((c) =>
      this.#isUnknown(c) && !solver.touchesNumber(c) && fits(c)
    ) ??
      this.#pick((c) => this.#isUnknown(c) && fits(c)) ?? this.#pick(fits);
  }

  /** No number touches what is left: swaps a mine of the wall with a safe cell. */
  #breachWall(): false {
    const { solver } = this;
    const brick = this.#pick((cell) =>
      solver.known(cell) === "mine" && solver.touchesUnknown(cell) &&
      solver.touchesNumber(cell)
    );
    const behind = this.#pick((cell) =>
      this.#isUnknown(cell) && !this.mined[cell] && !this.isKeptFree[cell]
    );
    if (brick !== undefined && behind !== undefined) {
      this.#flip(brick);
      this.#flip(behind);
    }
    return false;
  }

  #isUnknown(cell: Cell): boolean {
    return this.solver.known(cell) === "unknown";
  }

  #flip(cell: Cell): void {
    this.mined[cell] ^= 1;
    this.solver.shiftNumbersAround(cell, this.mined[cell] ? 1 : -1);
  }

  /** A random cell that passes a test, if there is one. */
  #pick(test: (cell: Cell) => boolean): Cell | undefined {
    const cells = this.mined.length;
    let cell = 0;
    for (let tries = 0; tries < RANDOM_TRIES; tries++) {
      if (test(cell = this.draw(cells))) return cell;
    }
    for (let looked = 0; looked < cells; looked++, this.steps++) {
      if (++cell === cells) cell = 0;
      if (test(cell)) return cell;
    }
    return undefined;
  }
}
