import { type Cell, cellCount, cellsWhere, type Level } from "../board/mod.ts";
import type { Logic } from "../solver/mod.ts";

/** Trying a board costs its cells and this many more. */
const CELLS_OF_OVERHEAD = 40;
/** Every board is tried only if that costs no more: under half a second. */
const MAX_CELLS_TRIED = 2_000_000;

/** Why a board's shape rules out logic of a grade, or any, if it does. */
export function shapeObstacle(
  { rows, cols, mines }: Level,
  logic: Logic | undefined,
): string | undefined {
  const width = Math.min(rows, cols);
  // Two cells side by side across such a strip touch all the same others.
  if (width === 2 && mines % 2 === 1) {
    return "on a board two cells wide, an odd mine always leaves a 50/50";
  }
  if (width <= 2 && logic === "medium") {
    return "on a board so narrow, two numbers never say more than one";
  }
  return undefined;
}

/**
 * Whether the level has few enough layouts to try them all, and none of them
 * passes a test. The test must not keep the array that it is given.
 */
export function failsOnEveryLayout(
  level: Level,
  keepFree: readonly Cell[],
  test: (mined: Uint8Array) => boolean,
): boolean {
  const free = cellsWhere(level, (cell) => !keepFree.includes(cell));
  // On a crowded board it is the few safe cells that are chosen.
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
