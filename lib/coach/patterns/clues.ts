import { type Cell, neighbours, type View } from "../../board/mod.ts";
import type { Conclusion, Deduction } from "./deduction.ts";

/** A position whose mine total may be unknown. */
export type VisibleBoard = Omit<View, "mines"> & { readonly mines?: number };

/**
 * A revealed number, with how many mines it still needs and the cells where
 * they can be.
 */
export interface Clue {
  readonly number: Cell;
  need: number;
  cells: Cell[];
  /** Whether known mines have been taken off its value. */
  isReduced: boolean;
}

/** The cells of a clue that another does not have. */
export function ownCells(clue: Clue, other: Clue): Cell[] {
  return clue.cells.filter((cell) => !other.cells.includes(cell));
}

export function sharedCells(clue: Clue, other: Clue): Cell[] {
  return clue.cells.filter((cell) => other.cells.includes(cell));
}

/**
 * The clues of a position, and the cells that are settled so far. It looks only
 * at the numbers that it is given, so a part of a huge board takes no longer
 * than a small board.
 */
export class ClueSet {
  /** The numbers that still touch an unsettled cell. */
  readonly clues = new Map<Cell, Clue>();
  /** Whether each settled cell is a mine. */
  readonly #settled = new Map<Cell, boolean>();

  #settledMines = 0;

  constructor(readonly view: VisibleBoard, numbers: Iterable<Cell>) {
    for (const number of numbers) {
      const need = view.cells[number];
      if (need < 0) continue;
      const cells = neighbours(view, number).filter((c) => view.cells[c] < 0);
      if (cells.length === 0) continue;
      this.clues.set(number, { number, need, cells, isReduced: false });
    }
  }

  /** The clues of a deduction, as they stood when it was found. */
  static before(view: VisibleBoard, deduction: Deduction): ClueSet {
    const clueSet = new ClueSet(view, deduction.numbers);
    const mines = new Set(deduction.givenMines);
    clueSet.settle({
      safe: deduction.given.filter((cell) => !mines.has(cell)),
      mined: deduction.givenMines,
    });
    return clueSet;
  }

  get settledMines(): number {
    return this.#settledMines;
  }

  /** A set that has only some of these clues, as they stand now. */
  only(numbers: readonly Cell[]): ClueSet {
    const part = new ClueSet(this.view, []);
    for (const n of numbers) part.clues.set(n, { ...this.clues.get(n)! });
    return part;
  }

  isSettled(cell: Cell): boolean {
    return this.#settled.has(cell);
  }

  cluesAround(cell: Cell): Clue[] {
    const found: Clue[] = [];
    for (const number of neighbours(this.view, cell)) {
      const clue = this.clues.get(number);
      if (clue) found.push(clue);
    }
    return found;
  }

  /**
   * The other clues that share a hidden cell with this one. The numbers
   * themselves need not touch.
   */
  partnersOf(clue: Clue): Clue[] {
    const partners = new Set<Clue>();
    for (const cell of clue.cells) {
      for (const other of this.cluesAround(cell)) partners.add(other);
    }
    partners.delete(clue);
    return [...partners];
  }

  /**
   * Adds the settled cells that a conclusion depends on. It does not settle
   * anything.
   */
  complete(conclusion: Conclusion): Deduction {
    // A count starts from the mines that are left, so it uses every settled cell.
    const around = conclusion.pattern === "count"
      ? [...this.#settled.keys()]
      : conclusion.numbers.flatMap((n) => neighbours(this.view, n));
    const inOrder = (cells: readonly Cell[]): Cell[] =>
      [...new Set(cells)].sort((a, b) => a - b);
    return {
      ...conclusion,
      safe: inOrder(conclusion.safe),
      mined: inOrder(conclusion.mined),
      given: inOrder(around.filter((cell) => this.#settled.has(cell))),
      givenMines: inOrder(around.filter((cell) => this.#settled.get(cell))),
      needs: conclusion.numbers.map((n) => this.clues.get(n)?.need ?? 0),
    };
  }

  /**
   * Records the cells that a deduction proves, and returns the clues that
   * changed.
   */
  settle({ safe, mined }: Pick<Conclusion, "safe" | "mined">): Clue[] {
    const changed: Clue[] = [];
    for (const [cells, mines] of [[safe, 0], [mined, 1]] as const) {
      for (const cell of cells) {
        this.#settled.set(cell, mines > 0);
        this.#settledMines += mines;
        for (const clue of this.cluesAround(cell)) {
          clue.cells = clue.cells.filter((other) => other !== cell);
          clue.need -= mines;
          clue.isReduced ||= mines > 0;
          if (clue.cells.length === 0) this.clues.delete(clue.number);
          else changed.push(clue);
        }
      }
    }
    return changed;
  }
}
