import { indicesOf } from "./network.ts";

/**
 * The things that the lookahead measures about a guess. The value of the guess
 * is their weighted sum.
 */
export const TERMS = [
  // These are summed over the positions where the search stops. Each position
  // is weighted by the chance of reaching it.
  "survival",
  /**
   * The value network's forecasts. `far` and `win` are relative to their values
   * before the guess.
   */
  "near",
  "far",
  "win",
  "minesFound",
  // These describe the guess itself.
  "policy",
  /** The part of its risk that 50/50s would cost anyway. */
  "unavoidableRisk",
  // These are summed over the later guesses in the search. Each is weighted by
  // the chance of reaching it.
  "laterUnavoidableRisk",
  "laterFiftyFiftyRisk",
] as const;

export const TERM = indicesOf(TERMS);

/** Each term has one weight for the start of a game and one for its end. */
export type TermWeights = Readonly<
  Record<
    typeof TERMS[number],
    { readonly early: number; readonly late: number }
  >
>;

/**
 * Returns the value of a guess, where a safe move is worth about 1. `phase`
 * runs from 0 at the start of a game to 1 at its end.
 */
export function valueOf(
  terms: Float64Array,
  weights: TermWeights,
  phase: number,
): number {
  return TERMS.reduce((value, name, i) => {
    const { early, late } = weights[name];
    return value + terms[i] * (early + phase * (late - early));
  }, 0);
}
