import type { View } from "../board/mod.ts";
import type { Candidate } from "../solver/mod.ts";
import { type Advantage, advantageOf } from "./advantage.ts";

/** The best few guesses of a position, and why the first is the best. */
export interface GuessAdvice {
  /** The best comes first, and a safest cell is among them. */
  readonly candidates: readonly Candidate[];
  /** This is left out if the best guess is itself a safest cell. */
  readonly safer?: {
    readonly safest: Candidate;
    readonly advantage: Advantage;
  };
}

/** Risks that are closer than this would be printed as the same percentage. */
const SAME_RISK = 0.001;

/** Whether a player could see that one guess is safer than another. */
export function isSafer(one: Candidate, other: Candidate): boolean {
  return one.risk <= other.risk - SAME_RISK;
}

/** Explains the result of `Solver.candidates`, which must not be empty. */
export function adviceOn(
  view: View,
  candidates: readonly Candidate[],
): GuessAdvice {
  const [best] = candidates;
  const safest = candidates.reduce((a, b) => isSafer(b, a) ? b : a);
  if (safest === best) return { candidates };
  const advantage = advantageOf(view, best, safest);
  return { candidates, safer: { safest, advantage } };
}
