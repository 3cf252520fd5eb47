import { placesOf } from "./network.ts";

/** What looking ahead finds out about a guess. A value is their weighted sum. */
export const TERMS = [
  // Summed over the positions where the lines of play end, each by its chance.
  "survival",
  /** The outlook's forecasts; the last two relative to those before the guess. */
  "near",
  "far",
  "win",
  "minesFound",
  // Of the guess itself.
  "instinct",
  /** The part of its risk that 50/50s would cost anyway. */
  "relief",
  // Summed over the later guesses of the lines, each by its chance.
  "laterRelief",
  "laterTwinShare",
] as const;

export const TERM = placesOf(TERMS);

/** By term: its weight with the whole game to go, and with none of it. */
export type Blend = Readonly<
  Record<
    typeof TERMS[number],
    { readonly early: number; readonly late: number }
  >
>;

/** A guess's worth, on a scale where 1 is about that of a safe move. */
export function valueOf(
  terms: Float64Array,
  blend: Blend,
  lateness: number,
): number {
  return TERMS.reduce((value, name, i) => {
    const { early, late } = blend[name];
    return value + terms[i] * (early + lateness * (late - early));
  }, 0);
}
