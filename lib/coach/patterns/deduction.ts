import type { Cell } from "../../board/mod.ts";
import type { ProofStep } from "../proofs/steps.ts";

/**
 * A family of patterns. It is named by its numbers after known mines are
 * subtracted.
 */
export type Pattern =
  | "basic"
  | "1-1"
  | "1-2"
  | "1-2-1"
  | "1-2-2-1"
  | "hole"
  | "triangle"
  | "corner"
  | "chain"
  | "count";

/**
 * How hard each pattern is to see. They are listed in the order in which they
 * are taught.
 */
export const DIFFICULTY: Readonly<Record<Pattern, number>> = {
  "basic": 1,
  "1-1": 4,
  "1-2": 5,
  "1-2-1": 4,
  "1-2-2-1": 4,
  "hole": 6,
  "triangle": 7,
  "corner": 10,
  "chain": 16,
  "count": 20,
};

export const PATTERNS = Object.keys(DIFFICULTY) as readonly Pattern[];

/** One step of reasoning, as a player would name it. */
export interface Deduction {
  /** The family that it belongs to. */
  readonly pattern: Pattern;
  /** A more exact name, such as `1-2C` or `H1`, if players have one. */
  readonly variant?: string;
  /**
   * The revealed cells that prove it. In a pair, the number that limits the
   * other comes first. In a line or a corner, the outer numbers come first and
   * last.
   */
  readonly numbers: readonly Cell[];
  /**
   * For a corner, true if the middle number needs the most mines that the outer
   * numbers allow, and false if it needs only the fewest that they force.
   */
  readonly isCapped?: boolean;
  /** The cells that it proves safe. */
  readonly safe: readonly Cell[];
  /** The cells that it proves mined. */
  readonly mined: readonly Cell[];
  /**
   * Hidden cells around those numbers that earlier steps have settled. For a
   * count, it has every settled cell.
   */
  readonly given: readonly Cell[];
  /** The mines among those. */
  readonly givenMines: readonly Cell[];
  /** For each number, its value minus the given mines that it touches. */
  readonly needs: readonly number[];
  /**
   * Small steps that prove all its cells, given the deductions before it. It is
   * null if the search for them reached its work limit.
   */
  readonly proof?: readonly ProofStep[] | null;
}

/**
 * What a rule finds. `ClueSet.complete` adds the earlier steps that it depends
 * on.
 */
export type Conclusion = Omit<Deduction, "given" | "givenMines" | "needs">;
