// What a risky move cost the player, and what luck then did.
//
// For example, the best move wins 40% of games. The player makes a guess that
// has a 50% risk, and wins 22%. That choice cost 18 points. If the guess is
// safe, the chance of winning doubles to 44%, so luck gave 22 points. If it hits
// a mine, luck took 22. Over many games, luck adds up to about nothing.

import type { Cell, View } from "../board/mod.ts";
import type { Candidate, Comparison, Solver } from "../solver/mod.ts";

/** The mode of a game, which decides what a guess can lose. */
export type GuessMode = "classic" | "no-guess" | "fair" | "strict";

/** A risky move beside the best one. Chances run from 0 to 1. */
export interface MoveValue extends Comparison {
  /** The best move's chance of winning, less this move's. */
  readonly cost: number;
  /**
   * How much the chance of winning rose because the move was safe. It is below
   * zero if the move hit a mine.
   */
  readonly luck: number;
}

/** A move that could hit a mine, and the game that it was made in. */
export interface RiskTaken {
  readonly view: View;
  readonly cells: readonly Cell[];
  /** The riskiest of the cells. */
  readonly cell: Cell;
  readonly risk: number;
  readonly isFatal: boolean;
  readonly mode: GuessMode;
  /** The cell from which logic alone clears the board, in no-guess mode. */
  readonly start?: Cell;
}

/** A cost is small if it is below both this share of the best move's chance... */
const SMALL_SHARE = 0.05;
/** ...and this many points. The share matters where every chance is low. */
const SMALL_COST = 0.03;

/** Whether a move was about as good as the best one. */
export function isCostSmall({ cost, best }: MoveValue): boolean {
  return cost <= Math.min(SMALL_COST, SMALL_SHARE * best.winChance);
}

/** Values a move. This loads its position into the solver. */
export function valueOfMove(solver: Solver, move: RiskTaken): MoveValue {
  solver.load(move.view);
  const survival = survivalInSureGame(solver, move);
  const comparison = survival === undefined
    ? solver.compare(move.cells)!
    : compareInSureGame(solver, move, survival);
  const { played: { winChance }, best } = comparison;
  const ifSafe = winChance && winChance / (survival ?? 1 - move.risk);
  return {
    ...comparison,
    cost: Math.max(best.winChance - winChance, 0),
    luck: (move.isFatal ? 0 : ifSafe) - winChance,
  };
}

/**
 * A careful player always wins in a fair mode, on a no-guess board, and when
 * only mines are left. In such a game this returns the chance that the move
 * was safe under the game's rules. In any other game it returns undefined.
 */
function survivalInSureGame(
  solver: Solver,
  { view, risk, isFatal, mode, start }: RiskTaken,
): number | undefined {
  const hasSafeCell = solver.deduce().length > 0;
  if (!hasSafeCell && solver.unknownCount === 0) return 0;
  if (mode === "no-guess") {
    const isOnTrack = start !== undefined && view.cells[start] >= 0;
    return isOnTrack && hasSafeCell ? 1 - risk : undefined;
  }
  // In a position that is too tangled to count, a fair mode leaves it to luck.
  if (mode === "classic" || !solver.isExact()) return undefined;
  if (!hasSafeCell) return isFatal ? 0 : 1;
  return mode === "strict" && isFatal ? 0 : 1 - risk;
}

/** Whoever survives a move in a sure game can still be sure to win. */
function compareInSureGame(
  solver: Solver,
  { cell, risk, mode }: RiskTaken,
  survival: number,
): Comparison {
  // The risks assume that every layout is equally likely. That is not quite so
  // on a no-guess board.
  const exact = mode !== "no-guess" || risk === 1;
  const played = { cell, risk, winChance: survival, exact, unavoidable: false };
  const bestCell = solver.guess() ?? cell;
  const best: Candidate = {
    ...played,
    cell: bestCell,
    risk: solver.probability(bestCell),
    winChance: 1,
  };
  return { played, best, safest: best };
}
