import { type Cell, cellCount, type Size } from "../board/grid.ts";
import { hintAt, type Minefield } from "../board/minefield.ts";
import { Counter } from "../solver/count/counter.ts";
import { deduceFurther, type Logic, propagate } from "../solver/deduce.ts";
import { Position, SAFE } from "../solver/position.ts";

/** Clears a known board by logic alone, seeing only the numbers it has opened. */
export class Clearing {
  readonly position: Position;
  readonly #counter: Counter;
  #field!: Minefield;
  #seen = 0;
  #safeLeft = 0;
  /** The hardest reasoning that has been needed since `begin`. */
  hardest: Logic = "easy";
  /** False if a count met its work limit since `begin`. */
  exact = true;
  /** All the work done so far, in steps. */
  steps = 0;

  constructor(size: Size) {
    this.position = new Position(size);
    this.#counter = new Counter(this.position);
  }

  begin(field: Minefield, start: Cell): void {
    this.#field = field;
    this.#seen = 0;
    this.#safeLeft = cellCount(field) - field.mines;
    this.hardest = "easy";
    this.exact = true;
    this.steps += 10 * cellCount(field);
    this.position.reset(field.mines);
    this.position.settle(start, SAFE);
  }

  get safeLeft(): number {
    return this.#safeLeft;
  }

  /** Goes on as far as reasoning up to `logic` reaches. True once it is clear. */
  advance(logic: Logic): boolean {
    const { position } = this;
    for (;;) {
      this.#openSafeCells();
      if (this.#safeLeft === 0) return true;
      const used = deduceFurther(position, this.#counter, logic);
      if (logic === "hard" && used !== "medium") {
        this.steps += this.#counter.steps;
        this.exact &&= this.#counter.exact;
      }
      if (!used) return false;
      if (this.hardest !== "hard") this.hardest = used;
    }
  }

  #openSafeCells(): void {
    const { position } = this;
    do {
      for (; this.#seen < position.trailLength; this.#seen++) {
        const cell = position.trail[this.#seen];
        if (cell < 0 || position.state[cell] !== SAFE) continue;
        position.open(cell, hintAt(this.#field, cell));
        this.#safeLeft--;
      }
      propagate(position);
    } while (this.#seen < position.trailLength);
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
  clearing.begin(field, start);
  const isClear = clearing.advance("hard");
  const { hardest, safeLeft, exact } = clearing;
  return { logic: isClear ? hardest : undefined, safeLeft, exact };
}
