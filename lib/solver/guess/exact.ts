import { type Cell, cellsWhere } from "../../board/mod.ts";
import type { Counter } from "../count/counter.ts";
import { type Position, SAFE, UNKNOWN } from "../position.ts";
import { isEnclosed } from "./enclosure.ts";
import {
  EndgameSearch,
  MAX_ENDGAME_CELLS,
  type WinningLine,
} from "./endgame.ts";
import { LayoutTable } from "./layouts.ts";

/** How much an exact search may take on. */
export interface SearchLimits {
  readonly layouts: number;
  readonly steps: number;
}

/** Perfect play, on a whole board or on a pocket of it, where that is in reach. */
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

  /** The best line in a position that has just been counted. */
  solveBoard(limits: SearchLimits, toBeat = 0): WinningLine | undefined {
    const { position, counter } = this;
    const layouts = Math.round(Math.exp(counter.logLayouts));
    if (!counter.exact || layouts > limits.layouts) return undefined;
    const { state, openAround, unknownAround } = position;
    const { cells, cellStart, boxCount } = counter.frontier;
    // The frontier goes first, in its own order, so that dead ends show early.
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
   * The best guess in a pocket: a part that touches no other unknown cell and
   * holds a known number of mines. Nothing outside can ever shed light on it.
   */
  solvePocket(limits: SearchLimits): Cell | undefined {
    const { frontier } = this.counter;
    for (let part = 0; part < frontier.partCount; part++) {
      if (!isEnclosed(this.position, frontier, part)) continue;
      const mines = this.counter.fixedMinesOf(part);
      if (mines < 0) continue;
      const cells = [...frontier.cellsOfPart(part)];
      const line = this.#solve(cells, mines, limits.layouts, limits.steps);
      if (line) return line.cell ?? this.#safestOf(cells);
    }
    return undefined;
  }

  #solve(
    cells: Cell[],
    mines: number,
    layouts: number,
    steps: number,
    toBeat = 0,
  ): WinningLine | undefined {
    const isListed = cells.length <= MAX_ENDGAME_CELLS &&
      this.#table.list(cells, mines, layouts);
    return isListed ? this.#search.solve(steps, toBeat) : undefined;
  }

  #safestOf(cells: Cell[]): Cell {
    const risk = (cell: Cell): number => this.counter.probabilityOf(cell);
    return cells.reduce((best, cell) => risk(cell) < risk(best) ? cell : best);
  }
}
