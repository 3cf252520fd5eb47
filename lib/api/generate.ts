import {
  type Cell,
  createMinefield,
  type Level,
  type Minefield,
  type View,
} from "../board/mod.ts";
import * as generators from "../generate/mod.ts";
import {
  type GenerateOptions,
  type Grade,
  RNG_NAMES,
  type SearchOptions,
} from "../generate/mod.ts";
import { LOGIC_LEVELS, Solver } from "../solver/mod.ts";
import {
  badArgument,
  checkInteger,
  checkOption,
  checkType,
  isIterable,
  seedOf,
} from "./checks.ts";
import { checkOptionNames, type OptionNames } from "./options.ts";
import {
  checkCell,
  checkField,
  checkLevelToDeal,
  checkView,
} from "./shapes.ts";

const GENERATE_OPTIONS: OptionNames<GenerateOptions> = {
  rng: true,
  keepFree: true,
};
const SEARCH_OPTIONS: OptionNames<SearchOptions> = {
  ...GENERATE_OPTIONS,
  start: true,
  noGuess: true,
  logic: true,
  uniform: true,
  threeBV: true,
  onProgress: true,
};

/** The board that a seed gives, by the coursework algorithm. */
export function generateMinefield(
  level: Level,
  seed: bigint | number,
  options: GenerateOptions = {},
): Minefield {
  checkOptionNames(options, GENERATE_OPTIONS);
  options = checkedRequest(level, options);
  return generators.generateMinefield(level, seedOf(seed), options);
}

/** The first board of a seed that has the properties asked for, or an error. */
export function findMinefield(
  level: Level,
  seed: bigint | number,
  options: SearchOptions = {},
): Minefield {
  checkOptionNames(options, SEARCH_OPTIONS);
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

/**
 * Draws `count` layouts of the mines that fit a position. Every such layout is
 * equally likely each time, so one may come twice. Flags are not trusted. If the
 * position is too tangled to count in full, it throws `no-board`.
 *
 * @example
 * ```ts
 * import { assert } from "@std/assert";
 * import { parsePosition, sampleMinefields } from "../mod.ts";
 *
 * const view = parsePosition({ mines: 1, board: ["..", "11"] });
 * const fields = sampleMinefields(view, 42, 1000);
 * const onTheLeft = fields.filter(({ mined }) => mined[0]).length;
 * assert(onTheLeft > 450 && onTheLeft < 550);
 * ```
 */
export function sampleMinefields(
  view: View,
  seed: bigint | number,
  count = 1,
): Minefield[] {
  checkView(view);
  const draw = generators.quickDraw(seedOf(seed));
  checkInteger("count", count, 0);
  const solver = new Solver(view);
  solver.load(view);
  // With no conditions there is always a layout, or the solver throws.
  return Array.from(
    { length: count },
    () => createMinefield(view, solver.sample(draw)!),
  );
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
  checkOption("rng", options.rng, RNG_NAMES);
  const cells = options.keepFree ?? [];
  if (!isIterable(cells)) throw badArgument("keepFree", "an array", cells);
  const keepFree = [...cells];
  for (const cell of keepFree) checkInteger("a cell of keepFree", cell);
  checkLevelToDeal(level, new Set(keepFree).size);
  return { ...options, keepFree };
}
