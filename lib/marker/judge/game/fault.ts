import type { GameCheck } from "../../checks.ts";

/** A difference between a program and the coursework. */
export interface GameFault {
  readonly check: GameCheck;
  /** What was seen. It completes a sentence such as "After Reveal 3,4, ...". */
  readonly what: string;
  readonly cause: string;
  /** Every cause that fits this one board, the likeliest first. */
  readonly suspects?: readonly string[];
  /**
   * If one of these checks fails, that explains this fault too, and only that
   * check loses its points.
   */
  readonly unless?: readonly GameCheck[];
  /** The program's game now differs from ours, so later turns prove nothing. */
  readonly derails?: boolean;
  /** The program refused a location that it had to accept. */
  readonly isWrongRefusal?: boolean;
  /** If this is set, the fault is not certain, and this says why. */
  readonly doubt?: string;
  /** The board that was read. */
  readonly actual?: string;
  readonly printed?: string;
}

/** A fault, and how many steps were played before it was seen. */
export interface FaultAtStep extends GameFault {
  readonly steps: number;
}

/**
 * Whether a move with these faults still did its job. Wrong numbers change where
 * a cascade stops, but the cascade itself is right.
 */
export function isMoveRight(faults: readonly GameFault[]): boolean {
  return faults.every(({ derails, check }) => !derails || check === "hints");
}
