import type { Cell } from "../../board/mod.ts";

/** A family of patterns, by the numbers once known mines are taken off. */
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

/** How hard each is to see. The order is the one in which they are taught. */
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
  /** The finer name, such as `1-2C` or `H1`, where there is one. */
  readonly variant?: string;
  /**
   * The revealed cells that prove it. Of a pair, the one that limits the other
   * is first; of a line or a corner, the middle is in the middle.
   */
  readonly numbers: readonly Cell[];
  /** Of a corner: its outer numbers cap the middle one, rather than fill it. */
  readonly isCapped?: boolean;
  /** The cells that it proves safe. */
  readonly safe: readonly Cell[];
  /** The cells that it proves mined. */
  readonly mined: readonly Cell[];
  /** Hidden cells around those numbers that earlier steps have settled. */
  readonly given: readonly Cell[];
  /** The mines among those. */
  readonly givenMines: readonly Cell[];
  /** By number: its value less the given mines that it touches. */
  readonly needs: readonly number[];
}

/** What a rule finds; the ledger knows the rest. */
export type Finding = Omit<Deduction, "given" | "givenMines" | "needs">;
