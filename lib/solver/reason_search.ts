// A count proves that a cell is safe or mined, but it does not say why. This
// file finds a few numbers that are enough to prove it, so that a person can
// check the result.
//
// It assumes the opposite (for a safe cell, that it is a mine). It then takes
// the nearest 2, 4, 8, ... numbers, until no layout satisfies them all. Last,
// it drops each number that the contradiction does not need. What remains is
// known as a minimal unsatisfiable set.

import type { Cell } from "../board/mod.ts";
import { type CellStatus, MINE, type Position } from "./position.ts";

/** A number as a constraint: how many of its unknown cells are mines. */
interface Constraint {
  readonly number: Cell;
  readonly need: number;
  readonly cells: readonly Cell[];
}

/** A reason with more numbers than this would help nobody. */
const MAX_NUMBERS = 64;

/**
 * Finds the numbers that prove a cell. All its searches share one budget of
 * steps.
 */
export class ReasonSearch {
  constructor(
    private readonly position: Position,
    private stepsLeft: number,
  ) {}

  /**
   * Returns numbers that prove a cell's status, each of which is needed. The
   * list is empty if the proof needs the mine total. The result is undefined if
   * the search gave up.
   */
  numbersForcing(cell: Cell, status: CellStatus): Cell[] | undefined {
    if (this.position.openAround[cell] === 0) return [];
    if (this.stepsLeft < 0) return undefined;
    const near = this.#constraintsNear(cell);
    const forces = (constraints: Constraint[]): boolean =>
      !this.#isSatisfiable(constraints, cell, status === MINE ? 0 : 1);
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

  /**
   * Searches for a layout by backtracking. When it runs out of steps it returns
   * true, so that nothing is wrongly called proved.
   */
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
