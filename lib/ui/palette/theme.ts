import type { Colour, ColourPair, Depth } from "./colour.ts";

/**
 * The parts that cells play in an explanation, each with the sign that stands
 * for its colour. A number has its sign beside it; a hidden cell shows it.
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

/** Every colour on the screen. Nothing is left to the terminal's own theme. */
export interface Theme {
  readonly back: Colour;
  readonly text: Colour;
  readonly dim: Colour;
  /** Keys, titles and whatever has the focus. */
  readonly accent: Colour;
  /** Behind bars and buttons. */
  readonly panel: Colour;
  readonly good: Colour;
  readonly bad: Colour;
  /** The counter and the clock. */
  readonly display: ColourPair;
  readonly smiley: ColourPair;
  /** Between the tiles. */
  readonly ground: Colour;
  /** A hidden tile: its top, its lit edge and its shaded edge. */
  readonly tile: Colour;
  readonly lit: Colour;
  readonly shaded: Colour;
  readonly open: Colour;
  /** For 1 to 8, on `open`. */
  readonly numbers: readonly Colour[];
  readonly flag: ColourPair;
  readonly mine: ColourPair;
  readonly blast: ColourPair;
  /** The brackets, and the tile under them when it is hidden and when open. */
  readonly cursor: { fore: Colour; tile: Colour; open: Colour };
  /** With the word by which a hint can speak of each colour. */
  readonly marks: Readonly<Record<MarkRole, ColourPair & { name: string }>>;
  /** From no risk to a near certainty, in even steps, under `heatText`. */
  readonly heat: readonly Colour[];
  readonly heatText: Colour;
}

/** What the terminal can show. */
export interface Display {
  readonly depth: Depth;
  readonly ascii: boolean;
}

/** How to draw. */
export interface Look extends Display {
  readonly theme: Theme;
  readonly hasColour: boolean;
  /** Whether shapes can be built from coloured half blocks. */
  readonly hasBlocks: boolean;
}
