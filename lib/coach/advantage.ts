import type { View } from "../board/mod.ts";
import { type Candidate, type NumberOutcome, Solver } from "../solver/mod.ts";

/** Why one guess is preferred to another, although it is no safer. */
export type Advantage =
  /** The better guess must be made anyway, and the other cell says nothing about it. */
  | { readonly kind: "unavoidable" }
  /** Their chances of winning are the same, or nearly so. */
  | { readonly kind: "equal" }
  /** The other cell can show only this number, which is therefore no news. */
  | { readonly kind: "known-number"; readonly number: number }
  /** For each, the chance of having a safe cell next, if it is not a mine. */
  | {
    readonly kind: "progress";
    readonly better: number;
    readonly other: number;
  }
  /** The gain shows only in the later moves. It may be an estimate. */
  | { readonly kind: "later"; readonly exact: boolean };

/** A smaller lead in the chance of having a safe cell next explains nothing. */
const CLEAR_LEAD = 0.05;
/** Chances of winning that are within this share of each other count as equal. */
const EQUAL_SHARE = 0.002;
/** Risks that differ by less than this are the same. */
const ROUNDING = 1e-9;

/** Finds the plainest fact in favour of `better`, in a position with no safe cell. */
export function advantageOf(
  view: View,
  better: Candidate,
  other: Candidate,
): Advantage {
  const solver = new Solver(view);
  solver.load(view);
  const ours = solver.outcomes(better.cell);
  const theirs = solver.outcomes(other.cell);
  // The other cell may be in the same sealed group, and then it does tell.
  const keepsRisk = ({ number }: NumberOutcome): boolean => {
    solver.load({ ...view, cells: view.cells.with(other.cell, number) });
    return Math.abs(solver.probability(better.cell) - better.risk) < ROUNDING;
  };
  if (better.unavoidable && theirs?.every(keepsRisk)) {
    return { kind: "unavoidable" };
  }
  if (other.winChance >= better.winChance * (1 - EQUAL_SHARE)) {
    return { kind: "equal" };
  }
  const later = { kind: "later", exact: better.exact } as const;
  if (!ours || !theirs) return later;
  if (theirs.length === 1 && ours.length > 1) {
    return { kind: "known-number", number: theirs[0].number };
  }
  const progress = { better: progressOf(ours), other: progressOf(theirs) };
  return progress.better >= progress.other + CLEAR_LEAD
    ? { kind: "progress", ...progress }
    : later;
}

function progressOf(outcomes: readonly NumberOutcome[]): number {
  const chanceOf = (some: readonly NumberOutcome[]): number =>
    some.reduce((sum, { chance }) => sum + chance, 0);
  return chanceOf(outcomes.filter(({ leavesSafeCell }) => leavesSafeCell)) /
    chanceOf(outcomes);
}
