import {
  type Cell,
  FLAG,
  HIDDEN,
  hiddenView,
  neighbours,
  type View,
} from "../board/mod.ts";
import {
  type Game,
  type GameRecord,
  newGame,
  playInPlace,
  targetsOf,
} from "../game/mod.ts";

const NEVER = 2 ** 31 - 1;

/**
 * Plays through a record, one move at a time. A step takes time only for the
 * cells that it opens. The position before any earlier move can be rebuilt
 * without playing the game again.
 */
export class Playback {
  /** The game before the next move. It changes in place. */
  readonly game: Game;
  /** For each cell, the number of the move that opened it. */
  readonly #openedBy: Int32Array;
  readonly #flaggedBy = new Map<Cell, number>();
  #played = 0;

  constructor(private readonly record: GameRecord) {
    this.game = newGame(record.field, record.rules);
    this.#openedBy = new Int32Array(this.game.cells.length).fill(NEVER);
  }

  /** Plays the next move, and gives the cells that it opened. */
  step(): Cell[] {
    const { game } = this, index = this.#played++;
    const move = this.record.moves[index];
    const reached = targetsOf(game, move);
    playInPlace(game, move);
    if (move.kind === "flag") this.#flaggedBy.set(move.cell, index);
    const opened: Cell[] = [];
    for (let cell; (cell = reached.pop()) !== undefined;) {
      if (game.cells[cell] < 0 || this.#openedBy[cell] !== NEVER) continue;
      this.#openedBy[cell] = index;
      opened.push(cell);
      if (game.cells[cell] === 0) reached.push(...neighbours(game.field, cell));
    }
    return opened;
  }

  /** The move that last put a flag on a cell. */
  flaggedBy(cell: Cell): number {
    return this.#flaggedBy.get(cell)!;
  }

  /**
   * What the player saw before a move. The playback must have reached that
   * move.
   */
  viewBefore(index: number): View {
    const view = hiddenView(this.game.field), { cells } = view;
    for (const { kind, cell } of this.record.moves.slice(0, index)) {
      if (kind === "flag") cells[cell] = FLAG;
      if (kind === "unflag") cells[cell] = HIDDEN;
    }
    for (let cell = 0; cell < cells.length; cell++) {
      if (this.#openedBy[cell] < index) cells[cell] = this.game.cells[cell];
    }
    return view;
  }
}
