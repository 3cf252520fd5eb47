import type { Fairness } from "../generate/mod.ts";

export type Mode = "classic" | "no-guess" | Fairness;

/** What sets one mode apart from the others. */
export interface ModeFacts {
  /** One line that tells the player what the mode promises. */
  readonly about: string;
  /** The letter that stands for the mode in a board's code. */
  readonly letter: string;
  /** Whether its boards are made so that logic alone clears them. */
  readonly noGuess: boolean;
  /** How its mines move to decide a guess, if they do. */
  readonly fairness?: Fairness;
}

/** Flags, settings, stored games, records and the screen all read this table. */
export const MODES: Readonly<Record<Mode, ModeFacts>> = {
  classic: {
    about: "Random mines: sometimes you must guess",
    letter: "C",
    noGuess: false,
  },
  "no-guess": {
    about: "Boards that you can clear without guessing",
    letter: "N",
    noGuess: true,
  },
  fair: {
    about: "A guess that you cannot avoid is always safe",
    letter: "F",
    noGuess: false,
    fairness: "fair",
  },
  strict: {
    about: "Like fair, but a guess that you could avoid loses",
    letter: "S",
    noGuess: false,
    fairness: "strict",
  },
};

export const MODE_NAMES = Object.keys(MODES) as readonly Mode[];

/**
 * In a fair mode a necessary guess cannot lose, so no such guess is better than
 * another.
 */
export function forgivesGuesses(mode: Mode): boolean {
  return MODES[mode].fairness !== undefined;
}
