import type { Cell } from "../board/mod.ts";
import { MINE, type Position, type Verdict } from "./position.ts";

/** A number as a constraint: how many of its unknown cells are mines. */
interface Constraint {
  readonly number: Cell;
  readonly need: number;
  readonly cells: readonly Cell[];
}

/** A reason with more numbers than this would help nobody. */
const MAX_NUMBERS = 64;

/** Finds, within one budget, the few numbers behind each counted certainty. */
export class WitnessSearch {
  constructor(
    private readonly position: Position,
    private stepsLeft: number,
  ) {}

  /**
   * Numbers that force a verdict on a cell, none of them spare. Empty if no
   * numbers do without the mine total, and undefined if the search gave up.
   */
  numbersForcing(cell: Cell, verdict: Verdict): Cell[] | undefined {
    if (this.position.openAround[cell] === 0) return [];
    if (this.stepsLeft < 0) return undefined;
    const near = this.#constraintsNear(cell);
    const forces = (constraints: Constraint[]): boolean =>
      !this.#isSatisfiable(constraints, cell, verdict === MINE ? 0 : 1);
    let size = 2;
    while (!forces(near.slice(0, size))) {
      if (size >= near.length) {
        return this.stepsLeft < 0 || near.length >= MAX_NUMBERS
          ? undefined
          : [];
      }
      size *= 2;
    }
    let needed = near.slice(0, size);
    for (const constraint of needed.toReversed()) {
      const others = needed.filter((other) => other !== constraint);
      if (forces(others)) needed = others;
    }
    return needed.map(({ number }) => number).sort((a, b) => a - b);
  }

  /** The numbers linked to a cell through unknown cells, nearest first. */
  #constraintsNear(first: Cell): Constraint[] {
    const { position } = this;
    const found = new Map<Cell, Constraint>();
    const reached = new Set([first]);
    for (const cell of reached) {
      for (
        const number of position.cellsAround(cell, position.openAround[cell])
      ) {
        if (found.has(number)) continue;
        const cells = position.cellsAround(
          number,
          position.unknownAround[number],
        );
        found.set(number, { number, need: position.need[number], cells });
        for (const other of cells) reached.add(other);
      }
      if (found.size >= MAX_NUMBERS) break;
    }
    return [...found.values()];
  }

  /** Backtracking. Out of steps it says yes, which proves nothing. */
  #isSatisfiable(
    constraints: Constraint[],
    cell: Cell,
    mines: number,
  ): boolean {
    const chosen = new Map([[cell, mines]]);
    const extend = (): boolean => {
      if ((this.stepsLeft -= constraints.length) < 0) return true;
      let next: Cell | undefined, leastSlack = Infinity;
      for (const { need, cells } of constraints) {
        const free = cells.filter((cell) => !chosen.has(cell));
        const left = cells.reduce(
          (n, cell) => n - (chosen.get(cell) ?? 0),
          need,
        );
        const slack = Math.min(left, free.length - left);
        if (slack < 0) return false;
        if (free.length > 0 && slack < leastSlack) {
          [next, leastSlack] = [free[0], slack];
        }
      }
      if (next === undefined) return true;
      for (const value of [0, 1]) {
        chosen.set(next, value);
        if (extend()) return true;
      }
      chosen.delete(next);
      return false;
    };
    return extend();
  }
}
