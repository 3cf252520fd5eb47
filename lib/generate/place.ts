import {
  type Cell,
  cellAt,
  cellCount,
  checkSize,
  createMinefield,
  InputError,
  type Level,
  type Minefield,
} from "../board/mod.ts";
import { type Draw, type RngName, seededDraw } from "./rng.ts";

/** Options for `generateMinefield`. */
export interface GenerateOptions {
  /** The random number generator. The default is `std`. */
  readonly rng?: RngName;
  /** Cells that must stay free of mines. */
  readonly keepFree?: readonly Cell[];
}

/**
 * A good generator needs about 14 draws for each cell to fill the largest
 * board. One that needs this many can never reach some cells.
 */
const MAX_DRAWS_PER_CELL = 200;

/** The board that a seed gives, by the coursework algorithm. */
export function generateMinefield(
  level: Level,
  seed: bigint,
  { rng, keepFree }: GenerateOptions = {},
): Minefield {
  return placeMines(level, seededDraw(seed, rng), keepFree);
}

/**
 * Places each mine by drawing a row and then a column. It draws again if that
 * cell has a mine or must stay free.
 */
export function placeMines(
  level: Level,
  draw: Draw,
  keepFree: readonly Cell[] = [],
): Minefield {
  checkLevel(level, new Set(keepFree).size);
  const mined = new Uint8Array(cellCount(level));
  let drawsLeft = MAX_DRAWS_PER_CELL * mined.length;
  for (let placed = 0; placed < level.mines;) {
    if (drawsLeft-- === 0) {
      throw new InputError(
        "this random number generator never picks some cells of a board " +
          "of this size, so the mines do not fit",
        "Use fewer mines, or --rng std.",
        "no-board",
      );
    }
    const cell = cellAt(level, draw(level.rows), draw(level.cols));
    if (mined[cell] || keepFree.includes(cell)) continue;
    mined[cell] = 1;
    placed++;
  }
  return createMinefield(level, mined);
}

/** Throws unless the level's mines fit with `freeCells` cells kept free. */
export function checkLevel(level: Level, freeCells = 0): void {
  checkSize(level);
  const { rows, cols, mines } = level;
  const room = cellCount(level) - freeCells;
  if (Number.isInteger(mines) && mines >= 1 && mines <= room) return;
  const kept = freeCells === 0
    ? ""
    : ` with ${freeCells} ${freeCells === 1 ? "cell" : "cells"} kept free`;
  const takes = room < 1
    ? "has no room for mines"
    : `can have 1 to ${room} mines, not ${mines}`;
  throw new InputError(`a ${rows}x${cols} board${kept} ${takes}`);
}
