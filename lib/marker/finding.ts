import type { Layout } from "./layout.ts";
import type { Dialect } from "./script.ts";
import type { GameCheck } from "./verdict.ts";

/** What has been learned of how one program prints and reads. */
export interface Habits {
  readonly layout: Layout;
  readonly prompt: RegExp;
  /** Prompts before the first board. */
  readonly skipped: number;
  readonly dialect: Dialect;
  /** Its words when it asks for a location. */
  readonly question?: string;
}

/** A difference between a program and the coursework. */
export interface Fault {
  readonly check: GameCheck;
  /** What was seen, to follow "After Reveal 3,4". */
  readonly what: string;
  readonly cause: string;
  /** Every cause that fits this one board, the likeliest first. */
  readonly suspects?: readonly string[];
  /** Checks whose failure would explain this too, and then bears it alone. */
  readonly unless?: readonly GameCheck[];
  /** The game went astray, so what follows says nothing. */
  readonly derails?: boolean;
  /** The board that was read. */
  readonly actual?: string;
  readonly printed?: string;
}

/** A fault, and how many steps it took to show. */
export interface Finding extends Fault {
  readonly steps: number;
}
