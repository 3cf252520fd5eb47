// A large random board almost always needs a guess somewhere, so drawing boards
// until one does not would take too long. This file repairs a board instead.
//
// It solves the board until logic is stuck. It then picks a number next to
// unknown cells, and moves mines so that those cells are all safe or all mines.
// For example, a 1 with two unknown neighbours becomes a 0 when its mine moves
// elsewhere, and solving can go on.

import type { Cell, Minefield } from "../board/mod.ts";
import type { Logic, Solver } from "../solver/mod.ts";
import type { Budget } from "./budget.ts";
import type { LogicPlayer } from "./logic_player.ts";
import type { Draw } from "./rng.ts";

const RANDOM_TRIES = 24;
/** If a board is still stuck after this many passes, a new board is drawn. */
const MAX_PASSES = 200;
/** With more unknown cells than this, a repair is far cheaper than a count. */
const MAX_COUNTED_CELLS = 1000;

interface RepairContext {
  readonly player: LogicPlayer;
  readonly budget: Budget;
  readonly draw: Draw;
  readonly keepFree: readonly Cell[];
}

/**
 * Solves the board, and repairs it in place wherever logic is stuck. A repair
 * changes numbers that earlier steps relied on. So the board is accepted only
 * after a pass from the start that needs no repair. It returns the hardest
 * reasoning of that pass, or undefined if it gives up.
 */
export function* repairUntilProven(
  field: Minefield,
  limit: Logic,
  { player, budget, draw, keepFree }: RepairContext,
): Generator<number, Logic | undefined> {
  const { solver } = player;
  const isKeptFree = new Uint8Array(field.mined.length);
  for (const cell of keepFree) isKeptFree[cell] = 1;
  const repair = new Repair(solver, field.mined, isKeptFree, draw);
  const advance = (): boolean =>
    player.advance(limit === "hard" ? "medium" : limit) ||
    (solver.unknownCount <= MAX_COUNTED_CELLS && player.advance(limit));
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    repair.steps = 0;
    player.begin(field, field.start!);
    const isProven = advance();
    while (!isProven && repair.apply() && !advance());
    yield* budget.spend(player.steps + repair.steps);
    if (isProven) return solver.hardestLogic;
  }
  return undefined;
}

/**
 * Moves mines so that logic can go on. Its choices depend only on the position
 * and the random draws, and not on the order of the solver's deductions. So a
 * change to that order cannot change the board that a seed gives.
 */
class Repair {
  steps = 0;

  constructor(
    private readonly solver: Solver,
    private readonly mined: Uint8Array,
    /** For each cell, 1 if it must not get a mine. */
    private readonly isKeptFree: Uint8Array,
    private readonly draw: Draw,
  ) {}

  /**
   * Makes the unknown cells of one number all safe or all mined. It returns
   * true if what the solver has proved still holds, and false if solving must
   * start again.
   */
  apply(): boolean {
    const { solver, mined } = this;
    const number = this.#pick((cell) =>
      solver.known(cell) === "open" && solver.touchesUnknown(cell)
    );
    if (number === undefined) return this.#openWall();
    const cells = solver.unknownAround(number);
    // With these odds, as many mines move in as move out on average, so the
    // density stays even.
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

  /**
   * Picks a cell to swap with. A cell far from the known ones is best, because
   * changing it spoils no deduction.
   */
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

  /**
   * Handles unknown cells that a wall of mines cuts off from every number. It
   * swaps a mine of the wall with a safe cell behind it.
   */
  #openWall(): false {
    const { solver } = this;
    const wallMine = this.#pick((cell) =>
      solver.known(cell) === "mine" && solver.touchesUnknown(cell) &&
      solver.touchesNumber(cell)
    );
    const behind = this.#pick((cell) =>
      this.#isUnknown(cell) && !this.mined[cell] && !this.isKeptFree[cell]
    );
    if (wallMine !== undefined && behind !== undefined) {
      this.#flip(wallMine);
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
