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

/** Runs the endgame search on the whole board, or on an isolated part of it. */
export class ExactPlay {
  readonly #table: LayoutTable;
  readonly #search: EndgameSearch;

  constructor(
    private readonly position: Position,
    private readonly counter: Counter,
  ) {
    this.#table = new LayoutTable(position);
    this.#search = new EndgameSearch(this.#table);
  }

  /**
   * Solves a position that has just been counted, or returns undefined if that
   * would exceed the limits.
   */
  solveBoard(limits: SearchLimits, toBeat = 0): ExactSolution | undefined {
    const { position, counter } = this;
    const layouts = Math.round(Math.exp(counter.logLayouts));
    if (!counter.exact || layouts > limits.layouts) return undefined;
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
    return this.#solve(
      inPlay,
      position.minesLeft,
      layouts,
      limits.steps,
      toBeat,
    );
  }

  /**
   * Returns the best guess in an isolated part, if there is one. Such a part
   * touches no other unknown cell and holds a known number of mines, so it is a
   * small game of its own.
   */
  solveIsolatedPart(limits: SearchLimits): Cell | undefined {
    const { frontier } = this.counter;
    for (let part = 0; part < frontier.partCount; part++) {
      if (!isEnclosed(this.position, frontier, part)) continue;
      const mines = this.counter.fixedMinesOf(part);
      if (mines < 0) continue;
      const cells = [...frontier.cellsOfPart(part)];
      const solution = this.#solve(cells, mines, limits.layouts, limits.steps);
      if (solution) return solution.cell ?? this.#safestOf(cells);
    }
    return undefined;
  }

  #solve(
    cells: Cell[],
    mines: number,
    layouts: number,
    steps: number,
    toBeat = 0,
  ): ExactSolution | undefined {
    const isListed = cells.length <= MAX_ENDGAME_CELLS &&
      this.#table.list(cells, mines, layouts);
    return isListed ? this.#search.solve(steps, toBeat) : undefined;
  }

  #safestOf(cells: Cell[]): Cell {
    const risk = (cell: Cell): number => this.counter.probabilityOf(cell);
    return cells.reduce((best, cell) => risk(cell) < risk(best) ? cell : best);
  }
}
