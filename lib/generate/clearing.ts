import {
  type Cell,
  cellCount,
  hintAt,
  type Level,
  type Minefield,
} from "../board/mod.ts";
import { type Logic, Solver } from "../solver/mod.ts";

/** What opening a whole board costs, counts aside. */
const STEPS_PER_CELL = 10;

/** Clears a known board by logic alone, seeing only the numbers it has opened. */
export class Clearing {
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

  /** Goes on as far as reasoning up to `logic` reaches. True once it is clear. */
  advance(logic: Logic): boolean {
    while (this.#safeLeft > 0) {
      const safe = this.solver.deduce(logic);
      if (safe.length === 0) return false;
      for (const cell of safe) this.#open(cell);
    }
    return true;
  }

  /** Solves from scratch: the hardest reasoning used, if that up to `limit` clears it. */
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
  /** The hardest reasoning needed; undefined if it takes a guess. */
  readonly logic: Logic | undefined;
  /** The safe cells that logic does not reach. */
  readonly safeLeft: number;
  /** False if a work limit was met, so that logic might reach further. */
  readonly exact: boolean;
}

/** Solves a board from scratch, with the cheapest reasoning that works. */
export function grade(field: Minefield, start: Cell): Grade {
  if (field.mined[start]) {
    const safeLeft = cellCount(field) - field.mines;
    return { logic: undefined, safeLeft, exact: true };
  }
  const clearing = new Clearing(field);
  const logic = clearing.logicNeeded(field, start, "hard");
  const { solver, safeLeft } = clearing;
  return { logic, safeLeft, exact: solver.wasAlwaysExact };
}
