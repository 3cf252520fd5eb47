// The three kinds of step that a proof is made of. Each step follows from the
// steps before it, and is small enough for a person to check.

import type { Cell } from "../../board/mod.ts";

/** One or two numbers, with what is known so far, force some cells. */
export interface NumberStep {
  /** The one or two revealed cells to look at. */
  readonly numbers: readonly Cell[];
  /** The cells that they prove safe. */
  readonly safe: readonly Cell[];
  /** The cells that they prove mined. */
  readonly mined: readonly Cell[];
  /** True if the numbers cannot be met. This ends a supposition. */
  readonly impossible?: true;
}

/** Some undecided cells, with the fewest and most mines that they can hold. */
export interface CellGroup {
  /** The one or two numbers that set the bounds. The first touches every cell. */
  readonly numbers: readonly Cell[];
  /** The cells of the group. */
  readonly cells: readonly Cell[];
  /** They hold at least this many mines. */
  readonly least: number;
  /** They hold at most this many mines. */
  readonly most: number;
}

/**
 * The mines that are left are compared with groups that do not overlap. This
 * decides all the undecided cells outside the groups.
 */
export interface CountStep {
  /** The groups. There may be none. */
  readonly groups: readonly CellGroup[];
  /** The cells outside, if the groups need all the mines that are left. */
  readonly safe: readonly Cell[];
  /** The cells outside, if the mines that are left fit in no other way. */
  readonly mined: readonly Cell[];
  /**
   * True if the groups need too many mines, or if too few fit. This ends a
   * supposition.
   */
  readonly impossible?: true;
}

/**
 * Supposing something about a cell leads to an impossible step, so the opposite
 * is true. Nothing else that its steps found is kept.
 */
export interface Supposition {
  /** The cell. */
  readonly suppose: Cell;
  /** True if it is supposed to be a mine, which proves that it is safe. */
  readonly mine: boolean;
  /** What would follow. The last step is impossible. */
  readonly steps: readonly ProofStep[];
}

/** One step of a proof. */
export type ProofStep = NumberStep | CountStep | Supposition;

export function isImpossible(step: ProofStep | undefined): boolean {
  return step !== undefined && "impossible" in step;
}

/** The cells that are known after a step, and were not before. */
export function outcomeOf(
  step: ProofStep,
): { safe: readonly Cell[]; mined: readonly Cell[] } {
  if (!("suppose" in step)) return step;
  const cells = [step.suppose];
  return step.mine ? { safe: cells, mined: [] } : { safe: [], mined: cells };
}

/** Every number that some steps use, in the order of their first use. */
export function numbersIn(steps: readonly ProofStep[]): Cell[] {
  const numbers = steps.flatMap((step) => {
    if ("suppose" in step) return numbersIn(step.steps);
    if ("numbers" in step) return step.numbers;
    return step.groups.flatMap((group) => group.numbers);
  });
  return [...new Set(numbers)];
}

export function usesTotal(steps: readonly ProofStep[]): boolean {
  return steps.some((step) =>
    "suppose" in step ? usesTotal(step.steps) : "groups" in step
  );
}
