import type { Colour, ColourPair, Depth } from "./colour.ts";

/**
 * The parts that cells play in an explanation. Each has a sign, so that the
 * explanation can be followed without colour. A number has the sign beside it,
 * and a hidden cell shows the sign instead of its usual symbol.
 */
export const MARK_SIGNS = {
  first: "=",
  second: "~",
  known: "*",
  safe: "o",
  mine: "x",
  guess: "!",
} as const;

export type MarkRole = keyof typeof MARK_SIGNS;

/**
 * Every colour on the full screen. None comes from the terminal's own theme, so
 * the game is readable in any terminal.
 */
export interface Theme {
  readonly back: Colour;
  readonly text: Colour;
  readonly dim: Colour;
  /** The colour of keys, titles and whatever has the focus. */
  readonly accent: Colour;
  /** The background of bars and buttons. */
  readonly panel: Colour;
  readonly good: Colour;
  readonly bad: Colour;
  /** The colours of the mine counter and the clock. */
  readonly display: ColourPair;
  readonly smiley: ColourPair;
  /** The colour of the gaps between tiles. */
  readonly ground: Colour;
  /** The top of a hidden tile. `lit` and `shaded` are its edges. */
  readonly tile: Colour;
  readonly lit: Colour;
  readonly shaded: Colour;
  readonly open: Colour;
  /** The colours of the numbers from 1 to 8, which are drawn on `open`. */
  readonly numbers: readonly Colour[];
  readonly flag: ColourPair;
  readonly mine: ColourPair;
  readonly blast: ColourPair;
  /**
   * The colour of the cursor's brackets, and of a hidden or open tile under
   * them.
   */
  readonly cursor: { fore: Colour; tile: Colour; open: Colour };
  /**
   * The colours of marked cells, each with the name that a hint uses for it.
   */
  readonly marks: Readonly<Record<MarkRole, ColourPair & { name: string }>>;
  /**
   * Backgrounds for risks, from none to almost certain. The text on them is
   * `heatText`.
   */
  readonly heat: readonly Colour[];
  readonly heatText: Colour;
}

/** What the terminal can show. */
export interface Display {
  readonly depth: Depth;
  readonly ascii: boolean;
}

/** A theme, together with what the terminal can show of it. */
export interface Look extends Display {
  readonly theme: Theme;
  readonly hasColour: boolean;
  /** Whether shapes can be built from coloured half blocks. */
  readonly hasBlocks: boolean;
}
