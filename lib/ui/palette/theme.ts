import type { Colour, ColourPair, Depth } from "./colour.ts";

/** The kinds of mark that have a colour of their own. */
export type MarkRole =
  | "number"
  | "subject"
  | "known"
  | "safe"
  | "mine"
  | "guess";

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
  /** The colour of text on `tile`. */
  readonly tileText: Colour;
  /** The smallest hidden tile is a square of `lit` on this background. */
  readonly aroundStud: Colour;
  readonly open: Colour;
  /** The colours of the numbers from 1 to 8, which are drawn on `open`. */
  readonly numbers: readonly Colour[];
  /** A flag marks finished work, so it stands out less than the numbers do. */
  readonly flag: ColourPair;
  readonly mine: ColourPair;
  readonly blast: ColourPair;
  /**
   * The colour of the cursor's brackets, and of a hidden or open tile under
   * them.
   */
  readonly cursor: { fore: Colour; tile: Colour; open: Colour };
  /** The colours of marked cells. No text speaks of them. */
  readonly marks: Readonly<Record<MarkRole, ColourPair>>;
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
