import type { Cell } from "../board/grid.ts";
import { HIDDEN, type View } from "../board/view.ts";
import { MINE, OPEN, SAFE } from "../solver/position.ts";
import { type PlayOptions, Solver } from "../solver/solver.ts";

/**
 * A way to play: from what a player sees, the hidden cells to open next. They
 * are opened in order, so a guess should come alone.
 */
export type Strategy = (view: View) => readonly Cell[];

/**
 * The automatic player: certain cells while there are any, then one guess, and
 * no cell once the game is over. It takes any view, and is quickest when each
 * follows on from the last.
 */
export function automaticPlayer(options: PlayOptions = {}): Strategy {
  let memory: Memory | undefined;
  return (view) => {
    if (!memory?.solver.fits(view)) memory = new Memory(view);
    const { solver } = memory;
    const safe = memory.safeCellsOf(view);
    if (safe.length > 0 || solver.position.unknownCount === 0) return safe;
    return [solver.guess(options)];
  };
}

/** The position of the last view, kept so that only the news costs work. */
class Memory {
  readonly solver: Solver;
  readonly #seen: Int8Array;
  #mines = -1;
  #safe: Cell[] = [];

  constructor(view: View) {
    this.solver = new Solver(view);
    this.#seen = new Int8Array(view.cells.length);
  }

  safeCellsOf(view: View): Cell[] {
    const { position } = this.solver;
    let mark = position.trailLength;
    if (view.mines !== this.#mines || !this.#catchUp(view)) {
      position.reset(view.mines);
      this.#seen.fill(HIDDEN);
      this.#safe = [];
      this.#catchUp(view);
      mark = 0;
    }
    // Until the deduction has succeeded, this position is not one to build on.
    this.#mines = -1;
    const unopened = this.#safe.filter((cell) => position.state[cell] === SAFE);
    this.#safe = unopened.length > 0
      ? unopened
      : this.solver.findSafeCells(mark);
    this.#mines = view.mines;
    return this.#safe;
  }

  /** Learns the new numbers. False if the view does not follow from the last. */
  #catchUp({ cells }: View): boolean {
    const { position } = this.solver, seen = this.#seen;
    for (let cell = 0; cell < cells.length; cell++) {
      const shown = cells[cell];
      if (shown === seen[cell]) continue;
      const state = position.state[cell];
      if (state === OPEN || (state === MINE && shown >= 0)) return false;
      seen[cell] = shown;
      if (shown >= 0) position.open(cell, shown);
    }
    return true;
  }
}
