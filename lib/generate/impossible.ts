import { type Cell, cellCount, cellsWhere, type Level } from "../board/mod.ts";
import type { Logic } from "../solver/mod.ts";

/** Trying a board has a fixed cost, which is about that of this many cells. */
const CELLS_OF_OVERHEAD = 40;
/**
 * All layouts are tried only if that costs at most this many cells, which takes
 * under half a second.
 */
const MAX_CELLS_TRIED = 2_000_000;

/**
 * Returns the reason if a board of this shape cannot be a no-guess board, or
 * cannot need the given logic.
 */
export function shapeObstacle(
  { rows, cols, mines }: Level,
  logic: Logic | undefined,
): string | undefined {
  const width = Math.min(rows, cols);
  // The two cells across such a strip have the same other neighbours, so no
  // number can tell them apart.
  if (width === 2 && mines % 2 === 1) {
    return "on a board that is two cells wide, an odd number of mines " +
      "always forces a guess";
  }
  if (width <= 2 && logic === "medium") {
    return "such a narrow board never needs medium logic";
  }
  return undefined;
}

/**
 * Returns true if the level has few enough layouts to try them all, and none of
 * them passes the test. The test must not keep its array, because the array is
 * reused.
 */
export function failsOnEveryLayout(
  level: Level,
  keepFree: readonly Cell[],
  test: (mined: Uint8Array) => boolean,
): boolean {
  const free = cellsWhere(level, (cell) => !keepFree.includes(cell));
  // On a crowded board it is quicker to choose the few safe cells than the
  // mines.
  const isCrowded = 2 * level.mines > free.length;
  const chosen = isCrowded ? free.length - level.mines : level.mines;
  let cost = cellCount(level) + CELLS_OF_OVERHEAD;
  for (let i = 0; i < chosen; i++) cost *= (free.length - i) / (i + 1);
  if (cost > MAX_CELLS_TRIED) return false;

  const mined = new Uint8Array(cellCount(level));
  if (isCrowded) { for (const cell of free) mined[cell] = 1; }
  const passesWith = (more: number, from: number): boolean => {
    if (more === 0) return test(mined);
    for (let i = from; i + more <= free.length; i++) {
      mined[free[i]] ^= 1;
      if (passesWith(more - 1, i + 1)) return true;
      mined[free[i]] ^= 1;
    }
    return false;
  };
  return !passesWith(chosen, 0);
}
