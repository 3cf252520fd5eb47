import { ansi, type ColourPair } from "./colour.ts";

// The colours of the line games and the reports. These are printed on the
// terminal's own background, which may be light or dark. So each colour comes
// with a background of its own, and does not depend on the full screen's theme.

const BLACK = 16, WHITE = 231, LIGHT_GREY = 254;

function pair(fore: number, back: number): ColourPair {
  return { fore: ansi(fore), back: ansi(back) };
}

/** The colours of the numbers from 0 to 8, as in the Windows game. */
export const NUMBER_COLOURS: readonly ColourPair[] = [
  16,
  21,
  22,
  124,
  18,
  88,
  23,
  16,
  240,
]
  .map((fore) => pair(fore, LIGHT_GREY));

export const FLAG_COLOURS: ColourPair = pair(BLACK, 220);
export const MINE_COLOURS: ColourPair = pair(WHITE, 124);
export const SAFE_COLOURS: ColourPair = pair(BLACK, 46);

/** One for each tenth of risk: green at no risk, then yellow, and then red. */
export const RISK_COLOURS: readonly ColourPair[] = [
  157,
  193,
  229,
  228,
  222,
  216,
  216,
  210,
  210,
  203,
]
  .map((back) => pair(BLACK, back));

/** The colours of the coach's marks, by the part that a cell plays. */
export const MARK_COLOURS = {
  number: pair(BLACK, 117),
  subject: pair(BLACK, 183),
  known: pair(BLACK, 249),
  safe: pair(BLACK, 83),
  mine: pair(WHITE, 160),
  played: pair(BLACK, 214),
  better: pair(BLACK, 227),
} as const;
