import { InputError } from "../board/errors.ts";
import { cellName } from "../board/grid.ts";
import type { Counter } from "./count/counter.ts";
import { applyPairRule } from "./pairs.ts";
import { NO_CELL, type Position } from "./position.ts";

/** No layout of mines gives the numbers and the total of a view. */
export class ImpossiblePosition extends InputError {
  /** The name of the class. */
  override readonly name: string = "ImpossiblePosition";

  /** An error with the code `impossible-position`. */
  constructor(message: string, advice?: string) {
    super(message, advice, "impossible-position");
  }
}

/** The error for a position in which a deduction has just failed. */
export function impossible(position: Position): ImpossiblePosition {
  const cause = position.conflict === NO_CELL
    ? "the mine total does not fit the numbers and the hidden cells"
    : `the number at ${
      cellName(position, position.conflict)
    } cannot be satisfied`;
  return new ImpossiblePosition(`impossible position: ${cause}`);
}

/** Applies the one-number rule to the end, or throws. */
export function propagate(position: Position): void {
  if (!position.propagate()) throw impossible(position);
}

/** Applies the one-number and the pair rule to the end, or throws. */
export function applyCheapRules(position: Position): void {
  do propagate(position); while (applyPairRule(position));
}

/** Counts the position, or throws. */
export function count(position: Position, counter: Counter): void {
  if (!counter.count()) throw impossible(position);
}

/** The kinds of reasoning, from the cheapest. */
export const LOGIC_LEVELS = ["easy", "medium", "hard"] as const;

/** One number; two overlapping numbers; more than that, or the mine total. */
export type Logic = typeof LOGIC_LEVELS[number];

/**
 * Where the one-number rule is stuck, settles something by the cheapest means
 * up to `logic`, and names the means. If that is nothing even at `hard`, the
 * counter is left holding the position's probabilities.
 */
export function deduceFurther(
  position: Position,
  counter: Counter,
  logic: Logic,
): Logic | undefined {
  if (logic === "easy") return undefined;
  if (applyPairRule(position)) return "medium";
  if (logic === "medium") return undefined;
  position.normalise();
  count(position, counter);
  const proven = counter.provenCells();
  for (const cell of proven) position.settle(cell, counter.verdictOf(cell));
  return proven.length > 0 ? "hard" : undefined;
}
