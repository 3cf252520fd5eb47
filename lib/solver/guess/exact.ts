import { type Cell, cellsWhere } from "../../board/mod.ts";
import type { Counter } from "../count/counter.ts";
import { isEnclosed } from "../count/frontier.ts";
import { type Position, SAFE, UNKNOWN } from "../position.ts";
import {
  EndgameSearch,
  type ExactSolution,
  MAX_ENDGAME_CELLS,
} from "./endgame.ts";
import { LayoutTable } from "./layouts.ts";

/** The most layouts and steps that an exact search may use. */
export interface SearchLimits {
  readonly layouts: number;
  readonly steps: number;
}

/** A part that touches no other unknown cell, and holds a known number of mines. */
export interface IsolatedPart {
  readonly cells: readonly Cell[];
  readonly mines: number;
}

/** Runs the endgame search on the whole board, or on an isolated part of it. */
export class ExactPlay {
  /** These hold the layouts that were listed last. */
  readonly table: LayoutTable;
  readonly search: EndgameSearch;

  constructor(
    private readonly position: Position,
    private readonly counter: Counter,
  ) {
    this.table = new LayoutTable(position);
    this.search = new EndgameSearch(this.table);
  }

  /**
   * Solves a position that has just been counted, or returns undefined if that
   * would exceed the limits.
   */
  solveBoard(limits: SearchLimits, toBeat = 0): ExactSolution | undefined {
    return this.listBoard(limits.layouts)
      ? this.search.solve(limits.steps, toBeat)
      : undefined;
  }

  /**
   * Lists the layouts of a position that has just been counted, ready for a
   * search. It returns false if there are too many.
   */
  listBoard(maxLayouts: number): boolean {
    const { position, counter } = this;
    const layouts = Math.round(Math.exp(counter.logLayouts));
    if (!counter.exact || layouts > maxLayouts) return false;
    const { state, openAround, unknownAround } = position;
    const { cells, cellStart, boxCount } = counter.frontier;
    // The frontier comes first, in its counting order, so that listing the
    // layouts finds dead ends early.
    const inPlay = [
      ...cells.subarray(0, cellStart[boxCount]),
      ...cellsWhere(
        position,
        (cell) =>
          state[cell] === UNKNOWN
            ? openAround[cell] === 0
            : state[cell] === SAFE && unknownAround[cell] !== 0,
      ),
    ];
    return this.list(inPlay, position.minesLeft, layouts);
  }

  /** Like `listBoard`, for some mines on some cells. */
  list(cells: readonly Cell[], mines: number, maxLayouts: number): boolean {
    const isListed = cells.length <= MAX_ENDGAME_CELLS &&
      this.table.list(cells, mines, maxLayouts);
    if (isListed) this.search.prepare();
    return isListed;
  }

  /** Returns the isolated parts of a position that has just been counted. */
  isolatedParts(): IsolatedPart[] {
    const { frontier } = this.counter, parts: IsolatedPart[] = [];
    for (let part = 0; part < frontier.partCount; part++) {
      if (!isEnclosed(this.position, frontier, part)) continue;
      const mines = this.counter.fixedMinesOf(part);
      if (mines < 0) continue;
      parts.push({ cells: [...frontier.cellsOfPart(part)], mines });
    }
    return parts;
  }

  /**
   * Returns the best guess in an isolated part, if there is one. Such a part is
   * a small game of its own.
   */
  solveIsolatedPart(limits: SearchLimits): Cell | undefined {
    for (const { cells, mines } of this.isolatedParts()) {
      const solution = this.list(cells, mines, limits.layouts) &&
        this.search.solve(limits.steps);
      if (solution) return solution.cell ?? this.#safestOf(cells);
    }
    return undefined;
  }

  #safestOf(cells: readonly Cell[]): Cell {
    const risk = (cell: Cell): number => this.counter.probabilityOf(cell);
    return cells.reduce((best, cell) => risk(cell) < risk(best) ? cell : best);
  }
}
