/** What sets one mode apart from the others. */
export interface ModeFacts {
  /** Its promise to the player, in a line. */
  readonly about: string;
  /** Stands for it in a board's code. */
  readonly letter: string;
  /** Whether its boards are made so that logic alone clears them. */
  readonly noGuess: boolean;
}

/** Flags, settings, stored games, records and the screen all read this table. */
export const MODES = {
  classic: {
    about: "Random mines: now and then you must guess",
    letter: "C",
    noGuess: false,
  },
  "no-guess": {
    about: "Boards that logic alone can clear",
    letter: "N",
    noGuess: true,
  },
} as const satisfies Record<string, ModeFacts>;

export type Mode = keyof typeof MODES;

export const MODE_NAMES = Object.keys(MODES) as readonly Mode[];
