import type { Cell, Level, Minefield } from "../board/mod.ts";
import * as generators from "../generate/mod.ts";
import {
  type GenerateOptions,
  type Grade,
  RNG_NAMES,
  type SearchOptions,
} from "../generate/mod.ts";
import { LOGIC_LEVELS } from "../solver/mod.ts";
import {
  badArgument,
  checkInteger,
  checkObject,
  checkOption,
  checkType,
  isIterable,
  seedOf,
} from "./checks.ts";
import { checkCell, checkField, checkLevelToDeal } from "./shapes.ts";

/** The board that a seed gives, by the coursework algorithm. */
export function generateMinefield(
  level: Level,
  seed: bigint | number,
  options: GenerateOptions = {},
): Minefield {
  options = checkedRequest(level, options);
  return generators.generateMinefield(level, seedOf(seed), options);
}

/** The first board of a seed that has the properties asked for, or an error. */
export function findMinefield(
  level: Level,
  seed: bigint | number,
  options: SearchOptions = {},
): Minefield {
  options = checkedRequest(level, options);
  const { start, logic, threeBV, onProgress } = options;
  if (start !== undefined) checkCell("start", level, start);
  checkOption("logic", logic, LOGIC_LEVELS);
  if (
    threeBV !== undefined && threeBV !== null && !(threeBV[0] <= threeBV[1])
  ) {
    throw badArgument("threeBV", "[lowest, highest]", threeBV);
  }
  if (onProgress) checkType("onProgress", onProgress, "function");
  return generators.findMinefield(level, seedOf(seed), options);
}

/** Solves a board from a start cell, with the cheapest reasoning that works. */
export function grade(field: Minefield, start: Cell): Grade {
  checkField(field);
  checkCell("start", field, start);
  return generators.grade(field, start);
}

/** The options of a deal, with the cells to keep free from any collection. */
function checkedRequest<Options extends GenerateOptions>(
  level: Level,
  options: Options,
): Options {
  checkObject("options", options);
  checkOption("rng", options.rng, RNG_NAMES);
  const cells = options.keepFree ?? [];
  if (!isIterable(cells)) throw badArgument("keepFree", "an array", cells);
  const keepFree = [...cells];
  for (const cell of keepFree) checkInteger("a cell of keepFree", cell);
  checkLevelToDeal(level, new Set(keepFree).size);
  return { ...options, keepFree };
}
