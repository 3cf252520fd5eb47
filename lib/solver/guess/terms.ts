import { VALUE_WEIGHTS } from "./learned/value.ts";
import { indicesOf } from "./network.ts";
import { CELL_FEATURES } from "./policy_network.ts";
import { POSITION_FEATURES } from "./position_features.ts";

/** The terms that make up most of the value of a guess. */
export const MAIN_TERMS = [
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

export const TERM = indicesOf(MAIN_TERMS);

/** The units of the value network's last hidden layer. */
const UNITS = VALUE_WEIGHTS.layers.at(-1)!.slice(1).map((_, i) => `unit${i}`);

/**
 * The things that the lookahead measures about a guess. The value of the guess
 * is their weighted sum.
 *
 * The networks make some errors again and again, and the terms after the main
 * ones correct those. First comes what the policy network reads about the
 * guess. Then comes how much the value network's inputs and last hidden units
 * have changed where the search stops.
 */
export const TERMS: readonly string[] = [
  ...MAIN_TERMS,
  ...CELL_FEATURES.map((name) => `guess.${name}`),
  ...[...POSITION_FEATURES, ...UNITS].map((name) => `change.${name}`),
];

/** Where the two groups of correcting terms start in `TERMS`. */
export const GUESS_TERMS = MAIN_TERMS.length;
export const CHANGE_TERMS = GUESS_TERMS + CELL_FEATURES.length;

/** Each term has one weight for the start of a game and one for its end. */
export type TermWeights = Readonly<
  Record<string, { readonly early: number; readonly late: number }>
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
