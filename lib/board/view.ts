import { cellCount } from "./grid.ts";
import { type Level, levelOf } from "./levels.ts";

/** In a `View`, a cell that is not revealed. */
export const HIDDEN: -1 = -1;
/** In a `View`, a hidden cell with a flag on it. The solver never trusts it. */
export const FLAG: -2 = -2;

/** What a player sees: the size, the mine total, and the revealed numbers. */
export interface View extends Level {
  /** For each cell, its number from 0 to 8, `HIDDEN` or `FLAG`. */
  readonly cells: Int8Array;
}

/** The view of a board before the first move. */
export function hiddenView(level: Level): View {
  return {
    ...levelOf(level),
    cells: new Int8Array(cellCount(level)).fill(HIDDEN),
  };
}
