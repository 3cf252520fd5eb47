// What a judge reports. It names no check, so that the table of checks can
// import the judges without a cycle.

import type { Rules } from "../../game/mod.ts";

/** What a student needs to see a fault for themselves. */
export interface FaultEvidence {
  /** The `map.txt` that the program was given. */
  readonly map?: string;
  readonly input: string;
  /** Spare lines that were sent after `input`, so that the program could end. */
  readonly closing?: string;
  /** The right board and the program's, with one character for each cell. */
  readonly expected?: string;
  readonly actual?: string;
  /** The number that the program gives its first row and column, if not 0. */
  readonly origin?: number;
  /** The last lines that the program printed. */
  readonly printed?: string;
  /** Whether `printed` comes from the compiler, and not from the program. */
  readonly isFromCompiler?: boolean;
}

export interface FailedOutcome {
  readonly passed: false;
  readonly detail: string;
  readonly cause: string;
  readonly evidence: FaultEvidence;
}

export type CheckOutcome =
  | { readonly passed: true; readonly note?: string }
  | { readonly passed: null; readonly reason: string }
  | FailedOutcome;

export function notDecided(reason: string): CheckOutcome {
  return { passed: null, reason };
}

/**
 * The rules that a game was seen to follow. A rule is `null` if it is unknown.
 */
export interface ObservedRules {
  readonly reveal: Exclude<Rules["reveal"], "cross"> | null;
  readonly win: Rules["win"] | null;
  /** The game starts a cascade, but a fault stops large ones. */
  readonly isCascadeUnseen?: boolean;
}
