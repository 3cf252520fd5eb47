import {
  type Cell,
  cellCount,
  hintAt,
  type Level,
  type Minefield,
} from "../board/mod.ts";
import { type Logic, Solver } from "../solver/mod.ts";

/** The cost of opening one cell, apart from any counting. */
const STEPS_PER_CELL = 10;

/**
 * Plays a known board without guessing. Its solver sees only the numbers that
 * it has opened.
 */
export class LogicPlayer {
  readonly solver: Solver;
  #field!: Minefield;
  #safeLeft = 0;

  constructor(level: Level) {
    this.solver = new Solver(level);
  }

  begin(field: Minefield, start: Cell): void {
    this.#field = field;
    this.#safeLeft = cellCount(field) - field.mines;
    this.solver.restart(field.mines);
    this.#open(start);
  }

  get safeLeft(): number {
    return this.#safeLeft;
  }

  /** The work done since `begin`. */
  get steps(): number {
    return STEPS_PER_CELL * cellCount(this.solver) + this.solver.steps;
  }

  /**
   * Opens cells for as long as reasoning up to `logic` finds safe ones. It
   * returns true once the board is cleared.
   */
  advance(logic: Logic): boolean {
    while (this.#safeLeft > 0) {
      const safe = this.solver.deduce(logic);
      if (safe.length === 0) return false;
      for (const cell of safe) this.#open(cell);
    }
    return true;
  }

  /**
   * Solves a board from the start with reasoning up to `limit`. It returns the
   * hardest reasoning that it used, or undefined if it got stuck.
   */
  logicNeeded(field: Minefield, start: Cell, limit: Logic): Logic | undefined {
    this.begin(field, start);
    return this.advance(limit) ? this.solver.hardestLogic : undefined;
  }

  #open(cell: Cell): void {
    this.solver.open(cell, hintAt(this.#field, cell));
    this.#safeLeft--;
  }
}

/** Whether logic alone clears a board from a cell, and what it takes. */
export interface Grade {
  /**
   * The hardest reasoning that the board needs, or undefined if it needs a
   * guess.
   */
  readonly logic: Logic | undefined;
  /** How many safe cells logic cannot reach. */
  readonly safeLeft: number;
  /**
   * False if a count reached its work limit. Logic might then reach further
   * than this says.
   */
  readonly exact: boolean;
}

/** Solves a board from scratch, with the cheapest reasoning that works. */
export function grade(field: Minefield, start: Cell): Grade {
  if (field.mined[start]) {
    const safeLeft = cellCount(field) - field.mines;
    return { logic: undefined, safeLeft, exact: true };
  }
  const player = new LogicPlayer(field);
  const logic = player.logicNeeded(field, start, "hard");
  const { solver, safeLeft } = player;
  return { logic, safeLeft, exact: solver.wasAlwaysExact };
}
