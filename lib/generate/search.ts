// Finds a board with the properties that were asked for, such as needing no
// guess.
//
// It draws boards from the seed until one fits. A board that needs a guess is
// repaired (repair.ts), unless `uniform` is set. The search ends with an error
// when its budget is spent (budget.ts), or when no such board can exist
// (impossible.ts).

import {
  type Cell,
  cellCount,
  centreOf,
  InputError,
  isCell,
  type Level,
  measure,
  type Minefield,
  openingCells,
} from "../board/mod.ts";
import type { Logic } from "../solver/mod.ts";
import { Budget } from "./budget.ts";
import { failsOnEveryLayout, shapeObstacle } from "./impossible.ts";
import { LogicPlayer } from "./logic_player.ts";
import { checkLevel, type GenerateOptions, placeMines } from "./place.ts";
import { repairUntilProven } from "./repair.ts";
import { type GeneratorName, quickDraw, seededDraw } from "./rng.ts";

/** What to look for in a board. */
export interface SearchOptions extends GenerateOptions {
  /** The cell to open first. Neither it nor its neighbours get a mine. */
  readonly start?: Cell;
  /**
   * Whether logic alone must clear the board, from `start` or by default from
   * the centre.
   */
  readonly noGuess?: boolean;
  /** The hardest reasoning that it must need. This implies `noGuess`. */
  readonly logic?: Logic;
  /**
   * Makes every no-guess board equally likely. A board that needs a guess is
   * then drawn again instead of being repaired, which is too slow for large or
   * dense boards.
   */
  readonly uniform?: boolean;
  /** The lowest and highest 3BV. */
  readonly threeBV?: readonly [number, number];
  /**
   * This is called now and then with the share of the search's budget that is
   * spent.
   */
  readonly onProgress?: (share: number) => void;
}

/** The public options, with any generator that mapgen knows. */
export interface SearchRequest extends Omit<SearchOptions, "rng"> {
  readonly rng?: GeneratorName;
}

/** What drawing and measuring a board costs. */
const DRAW_STEPS_PER_CELL = 20;

/**
 * Returns the first board of a seed that has the properties asked for, and
 * throws if it finds none.
 */
export function findMinefield(
  level: Level,
  seed: bigint,
  options: SearchRequest,
): Minefield {
  for (const search = searchMinefield(level, seed, options);;) {
    const { done, value } = search.next();
    if (done) return value;
    options.onProgress?.(value);
  }
}

/** A search that pauses now and then, yielding the share of its budget spent. */
export type BoardSearch = Generator<number, Minefield>;

/**
 * Like `findMinefield`, but it pauses now and then, so that the caller can stay
 * responsive.
 */
export function* searchMinefield(
  level: Level,
  seed: bigint,
  options: SearchRequest,
): BoardSearch {
  checkLevel(level);
  const noGuess = options.noGuess || options.logic !== undefined;
  const start = options.start ?? (noGuess ? centreOf(level) : undefined);
  const keepFree = [...options.keepFree ?? [], ...openingAt(level, start)];
  const [least, most] = options.threeBV ?? [0, Infinity];
  if (least > cellCount(level) - level.mines) {
    throw new InputError(
      `this board has too few safe cells for a 3BV of ${least}`,
      "Ask for a lower 3BV, or use a larger board.",
      "no-board",
    );
  }
  const { logic, threeBV, uniform } = options;
  const limit = logic ?? "hard";
  const change = "Try another size, number of mines or level of logic.";
  const obstacle = noGuess && shapeObstacle(level, logic);
  if (obstacle) {
    noBoard(`could not find any ${wanted(options)}: ${obstacle}`, change);
  }

  const player = noGuess ? new LogicPlayer(level) : undefined;
  const isGrade = (found: Logic | undefined): boolean =>
    found !== undefined && found === (logic ?? found);
  const isInRange = (field: Minefield): boolean => {
    const found = threeBV ? measure(field).threeBV : least;
    return found >= least && found <= most;
  };
  const advice = threeBV ? "Try a wider 3BV range." : change;
  const budget = new Budget(level, {
    onSlow: () => {
      // The search is still using its own player, so this check needs another.
      const spare = player && new LogicPlayer(level);
      const isImpossible = failsOnEveryLayout(level, keepFree, (mined) => {
        const field = { ...level, mined };
        return isInRange(field) &&
          (!spare || isGrade(spare.logicNeeded(field, start!, limit)));
      });
      if (!isImpossible) return;
      noBoard(
        `could not find any ${wanted(options)} among all the possible layouts`,
        advice,
      );
    },
    onExhausted: () =>
      noBoard(
        `could not find any ${wanted(options)} within the search limit`,
        noGuess && uniform ? `${advice} Or leave out --uniform.` : advice,
      ),
  });

  const draw = noGuess ? quickDraw(seed) : seededDraw(seed, options.rng);
  for (;; yield* budget.spend(DRAW_STEPS_PER_CELL * cellCount(level))) {
    const drawn = placeMines(level, draw, keepFree);
    const field = start === undefined ? drawn : { ...drawn, start };
    if (player && uniform) {
      const found = player.logicNeeded(field, start!, limit);
      yield* budget.spend(player.steps);
      if (!isGrade(found)) continue;
    } else if (player) {
      const search = { player, budget, draw, keepFree };
      const found = yield* repairUntilProven(field, limit, search);
      if (!isGrade(found)) continue;
    }
    if (isInRange(field)) return field;
  }
}

function openingAt(level: Level, start: Cell | undefined): Cell[] {
  if (start === undefined) return [];
  if (!isCell(level, start)) {
    throw new InputError("the start cell is off the board");
  }
  const opening = openingCells(level, start);
  if (opening) return opening;
  throw new InputError(
    "there are too many mines to keep the start cell and its " +
      "neighbours free",
    "Use fewer mines, or start in a corner.",
    "no-board",
  );
}

/**
 * Describes the request in words, such as `hard no-guess board with a 3BV of 5
 * to 9`.
 */
function wanted({ logic, noGuess, threeBV }: SearchRequest): string {
  const kind = logic ? `${logic} no-guess ` : noGuess ? "no-guess " : "";
  const range = threeBV ? ` with a 3BV of ${threeBV.join(" to ")}` : "";
  return `${kind}board${range}`;
}

function noBoard(cause: string, advice: string): never {
  throw new InputError(cause, advice, "no-board");
}
