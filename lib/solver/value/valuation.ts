// The value of a move is the chance of winning the game by making that move and
// then playing as well as we can. This folder works it out:
//
// - exact_values.ts searches every layout of an endgame.
// - estimated_values.ts uses the lookahead and the value network elsewhere.
// - first_move_values.ts handles an untouched board.
// - ranking.ts chooses one of these three, and sorts or compares the moves.

import type { Cell } from "../../board/mod.ts";
import type { Counter } from "../count/counter.ts";
import type { ExactPlay } from "../guess/exact.ts";
import type { Lookahead } from "../guess/lookahead.ts";
import type { PolicyNetwork } from "../guess/policy_network.ts";
import type { Position } from "../position.ts";

/** The parts of a solver that a valuation uses. */
export interface SearchTools {
  readonly position: Position;
  readonly counter: Counter;
  readonly exact: ExactPlay;
  readonly policy: PolicyNetwork;
  readonly lookahead: Lookahead;
}

/** A reveal, which opens one cell, or a chord, which may open several. */
export interface RiskyMove {
  /** The cells that it opens. The riskiest comes first. */
  readonly cells: readonly Cell[];
  /** The chance that any of them holds a mine. */
  readonly risk: number;
}

/** One way to value the moves of one position. */
export interface Valuation {
  readonly isExact: boolean;
  /**
   * Returns the chance of winning with a move, or undefined if that takes too
   * long. If the chance is at most `toBeat`, the result may be any number that
   * is also at most `toBeat`.
   */
  chanceOf(move: RiskyMove, toBeat?: number): number | undefined;
  /**
   * Chooses the cells that might be among the `count` best. `cells` holds all
   * that could be safe, with the safest first.
   */
  worthTrying(cells: readonly Cell[], count: number): readonly Cell[];
}
