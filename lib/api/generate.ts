import { type Cell, isCell } from "../board/grid.ts";
import type { Level } from "../board/levels.ts";
import type { Minefield } from "../board/minefield.ts";
import * as clearing from "../generate/clearing.ts";
import type { Grade } from "../generate/clearing.ts";
import * as place from "../generate/place.ts";
import type { GenerateOptions } from "../generate/place.ts";
import { RNG_NAMES } from "../generate/rng.ts";
import * as search from "../generate/search.ts";
import type { SearchOptions } from "../generate/search.ts";
import { LOGIC_LEVELS } from "../solver/mod.ts";
import {
  badArgument,
  checkInteger,
  checkList,
  checkObject,
  checkOption,
  checkType,
  seedOf,
} from "./checks.ts";
import { checkField, checkLevelToDeal } from "./shapes.ts";

/** The board that a seed gives, by the coursework algorithm. */
export function generateMinefield(
  level: Level,
  seed: bigint | number,
  options: GenerateOptions = {},
): Minefield {
  checkRequest(level, options);
  return place.generateMinefield(level, seedOf(seed), options);
}

/** The first board of a seed that has the properties asked for, or an error. */
export function findMinefield(
  level: Level,
  seed: bigint | number,
  options: SearchOptions = {},
): Minefield {
  checkRequest(level, options);
  const { start, logic, threeBV, onProgress } = options;
  if (start !== undefined) checkStart(level, start);
  checkOption("logic", logic, LOGIC_LEVELS);
  if (threeBV && !(threeBV[0] <= threeBV[1])) {
    throw badArgument("threeBV", "[lowest, highest]", threeBV);
  }
  if (onProgress) checkType("onProgress", onProgress, "function");
  return search.findMinefield(level, seedOf(seed), options);
}

/** Solves a board from a start cell, with the cheapest reasoning that works. */
export function grade(field: Minefield, start: Cell): Grade {
  checkField(field);
  checkStart(field, start);
  return clearing.grade(field, start);
}

function checkRequest(level: Level, options: GenerateOptions): void {
  checkObject("options", options);
  checkOption("rng", options.rng, RNG_NAMES);
  const { keepFree = [] } = options;
  checkList("keepFree", keepFree);
  for (const cell of keepFree) checkInteger("a cell of keepFree", cell);
  checkLevelToDeal(level, new Set(keepFree).size);
}

function checkStart(level: Level, start: Cell): void {
  if (isCell(level, start)) return;
  const last = level.rows * level.cols - 1;
  throw badArgument("start", `a cell from 0 to ${last}`, start);
}
