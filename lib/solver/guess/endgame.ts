// The endgame search plays perfectly when every remaining layout can be listed.
//
// Opening a cell loses the layouts that have a mine there, and splits the
// others into groups by the number that the cell shows. The value of a set of
// layouts is how many of them perfect play wins. For example, take 4 layouts,
// and a cell that is a mine in one and shows 1, 2 and 2 in the others. Opening
// it wins the first group, plus the value of the group of two.
//
// The search is branch and bound, with a table of the sets that it has already
// solved. Three facts keep it small. A safe cell that splits the set is always
// worth opening. A cell that cannot split the set is never worth opening first.
// And a move cannot win more layouts than it survives.

import type { Cell } from "../../board/mod.ts";
import { withRoom } from "../buffers.ts";
import { type LayoutTable, SHOWS_MINE } from "./layouts.ts";

/** The move that wins the most layouts, and the share of them that it wins. */
export interface ExactSolution {
  /**
   * This is undefined if no cell's number can tell us anything. Any of the
   * safest cells is then as good as another.
   */
  readonly cell: Cell | undefined;
  readonly winChance: number;
  /** How many steps the search took. */
  readonly steps: number;
}

/** The memo table has about 64 entries for each layout. */
const MEMO_BITS_PER_LAYOUT = 6;
const MEMO_FIELDS = 4;
/** A move is packed as `mines << INDEX_BITS | index`, so that it sorts by risk. */
const INDEX_BITS = 10;
const INDEX_MASK = (1 << INDEX_BITS) - 1;
export const MAX_ENDGAME_CELLS = 1 << INDEX_BITS;

/** Finds the best move for the layouts in a `LayoutTable`. */
export class EndgameSearch {
  /** The sets on the current path, as a stack of layout numbers. */
  #sets = new Int32Array(1024);
  /**
   * A stack of the moves that are still worth trying at each step of the path.
   */
  #moves = new Int32Array(1024);
  /** For each split on the path, where the group of each number ends. */
  #groupEnds = new Int32Array(1024);
  /**
   * Each layout has two random words. Their sums over a set are the hash of
   * that set.
   */
  #keys = new Int32Array(0);
  /**
   * An entry holds both sums, the search that wrote it, and either the set's
   * value or `~bound` for an upper bound.
   */
  #memo = new Int32Array(0);
  #memoBits = 0;
  #search = 0;
  #stepsLeft = 0;
  #bestMove = -1;

  constructor(private readonly table: LayoutTable) {}

  /** Call this whenever the table has been filled, before any search. */
  prepare(): void {
    const { count, cells } = this.table;
    const depth = cells.length + 2;
    this.#sets = withRoom(this.#sets, count * depth);
    this.#moves = withRoom(this.#moves, depth * depth);
    this.#groupEnds = withRoom(this.#groupEnds, depth * (SHOWS_MINE + 1));
    this.#makeKeys(count);
    this.#memoBits = 32 - Math.clz32(count) + MEMO_BITS_PER_LAYOUT;
    this.#memo = withRoom(this.#memo, MEMO_FIELDS << this.#memoBits);
    for (let index = 0; index < cells.length; index++) {
      this.#moves[index] = index;
    }
    this.#search++;
  }

  /**
   * Returns the best move, or undefined if finding it takes more than
   * `maxSteps`. If no move wins more often than `toBeat`, the chance in the
   * result is only an upper bound, and is at most `toBeat`.
   */
  solve(maxSteps: number, toBeat = 0): ExactSolution | undefined {
    const { count, cells } = this.table;
    const wins = this.#winsAfter([], maxSteps, Math.floor(toBeat * count));
    if (wins === undefined) return undefined;
    return {
      cell: cells[this.#bestMove],
      winChance: wins / count,
      steps: maxSteps - this.#stepsLeft,
    };
  }

  /**
   * Returns the chance of winning by opening some cells and then playing
   * perfectly. `maxSteps` and `toBeat` are as in `solve`. Later calls reuse
   * what earlier ones have solved.
   */
  chanceAfter(
    opened: readonly Cell[],
    maxSteps: number,
    toBeat = 0,
  ): number | undefined {
    const { count } = this.table;
    const wins = this.#winsAfter(opened, maxSteps, Math.round(toBeat * count));
    return wins === undefined ? undefined : wins / count;
  }

  /**
   * Solves the layouts in which all the opened cells are safe. The search then
   * reads their numbers by itself, as it does for any safe cell.
   */
  #winsAfter(
    opened: readonly Cell[],
    maxSteps: number,
    floor: number,
  ): number | undefined {
    const { count, cells, shown, capacity } = this.table;
    const rows = opened.map((cell) => cells.indexOf(cell) * capacity)
      .filter((row) => row >= 0);
    let size = 0;
    for (let layout = 0; layout < count; layout++) {
      if (rows.some((row) => shown[row + layout] === SHOWS_MINE)) continue;
      this.#sets[size++] = layout;
    }
    this.#stepsLeft = maxSteps;
    this.#bestMove = -1;
    const wins = this.#wins(0, size, size, 0, cells.length, floor, 0);
    if (this.#stepsLeft >= 0) return wins;
    // A search that was cut short has left wrong values in the memo.
    this.#search++;
    return undefined;
  }

  /**
   * Returns the value of the set that runs from `from` to `to` in `#sets`. If
   * the value is at most `floor`, it may return an upper bound that is also at
   * most `floor`. `#sets` is free from index `top`.
   */
  #wins(
    from: number,
    to: number,
    top: number,
    firstMove: number,
    endMove: number,
    floor: number,
    depth: number,
  ): number {
    const size = to - from;
    if (size === 1 || size <= floor || this.#stepsLeft < 0) return size;
    const sets = this.#sets, moves = this.#moves, keys = this.#keys;
    const memo = this.#memo;
    const { shown, capacity } = this.table;

    let key = 0, check = 0;
    for (let i = from; i < to; i++) {
      key = key + keys[2 * sets[i]] | 0;
      check = check + keys[2 * sets[i] + 1] | 0;
    }
    const entry = (key >>> 32 - this.#memoBits) * MEMO_FIELDS;
    if (
      memo[entry] === key && memo[entry + 1] === check &&
      memo[entry + 2] === this.#search
    ) {
      const known = memo[entry + 3];
      if (known >= 0) return known;
      if (~known <= floor) return ~known;
    }

    let end = endMove, safeMove = -1;
    for (let m = firstMove; m < endMove; m++) {
      const index = moves[m] & INDEX_MASK, row = index * capacity;
      if (safeMove >= 0) {
        moves[end++] = index;
        continue;
      }
      let numbers = 0, mines = 0;
      for (let i = from; i < to; i++) {
        const bit = 1 << shown[row + sets[i]];
        numbers |= bit;
        mines += bit >> SHOWS_MINE;
      }
      this.#stepsLeft -= size + 4;
      numbers &= ~(1 << SHOWS_MINE);
      if ((numbers & numbers - 1) === 0) continue;
      if (mines === 0) {
        safeMove = index;
        continue;
      }
      const move = mines << INDEX_BITS | index;
      let at = end++;
      for (; at > endMove && moves[at - 1] > move; at--) {
        moves[at] = moves[at - 1];
      }
      moves[at] = move;
    }

    let best: number;
    if (safeMove >= 0) {
      best = this.#open(safeMove, from, to, top, endMove, end, floor, depth);
      if (depth === 0) this.#bestMove = safeMove;
    } else {
      // If no move splits the set, the player must pick one layout blindly, and
      // so wins exactly one.
      best = 1;
      for (let m = endMove; m < end; m++) {
        const survivors = size - (moves[m] >> INDEX_BITS);
        const toBeat = best > floor ? best : floor;
        if (survivors <= toBeat) {
          if (survivors > best) best = survivors;
          break;
        }
        const index = moves[m] & INDEX_MASK;
        const wins = this.#open(
          index,
          from,
          to,
          top,
          endMove,
          end,
          toBeat,
          depth,
        );
        if (wins <= best) continue;
        best = wins;
        if (depth === 0) this.#bestMove = index;
      }
    }
    memo[entry] = key;
    memo[entry + 1] = check;
    memo[entry + 2] = this.#search;
    memo[entry + 3] = best > floor ? best : ~best;
    return best;
  }

  /** Like `#wins`, when the first move is to open one given cell. */
  #open(
    index: number,
    from: number,
    to: number,
    top: number,
    firstMove: number,
    endMove: number,
    floor: number,
    depth: number,
  ): number {
    const sets = this.#sets, ends = this.#groupEnds, { shown } = this.table;
    const row = index * this.table.capacity, at = depth * (SHOWS_MINE + 1);
    for (let n = 0; n <= SHOWS_MINE; n++) ends[at + n] = 0;
    for (let i = from; i < to; i++) ends[at + shown[row + sets[i]]]++;
    for (let n = 0, start = top; n <= SHOWS_MINE; n++) {
      const size = ends[at + n];
      ends[at + n] = start;
      start += size;
    }
    for (let i = from; i < to; i++) {
      sets[ends[at + shown[row + sets[i]]]++] = sets[i];
    }
    this.#stepsLeft -= 3 * (to - from) + 30;

    const newTop = ends[at + SHOWS_MINE - 1];
    // Assume that we win every surviving layout, and then subtract each group's
    // losses.
    let bound = newTop - top;
    for (let n = 0, start = top; n < SHOWS_MINE && bound > floor; n++) {
      const end = ends[at + n], size = end - start;
      if (size > 1) {
        const needed = floor - (bound - size);
        bound -= size -
          this.#wins(start, end, newTop, firstMove, endMove, needed, depth + 1);
      }
      start = end;
    }
    return bound;
  }

  #makeKeys(count: number): void {
    if (2 * count <= this.#keys.length) return;
    this.#keys = Int32Array.from({ length: 4 * count }, (_, i) => {
      let word = Math.imul(i + 1, 0x9e3779b1);
      word = Math.imul(word ^ word >>> 16, 0x85ebca6b);
      word = Math.imul(word ^ word >>> 13, 0xc2b2ae35);
      return word ^ word >>> 16;
    });
  }
}
