import type { ThemeName } from "../../session/mod.ts";
import { ansi } from "./colour.ts";
import type { Theme } from "./theme.ts";

// The themes for a terminal with sixteen colours. Each colour is chosen
// separately, because rounding the full themes to the nearest of sixteen would
// give hidden and open tiles the same colour. Some of these terminals draw a
// grey background as black, so nothing on a grey tile is written in black.

const [BLACK, MAROON, FOREST, , NAVY, PURPLE, TEAL, SILVER] = colours(0);
const [GREY, RED, GREEN, YELLOW, , PINK, CYAN, WHITE] = colours(8);

function colours(first: number): number[] {
  return Array.from({ length: 8 }, (_, i) => ansi(first + i));
}

const DARK: Theme = {
  back: BLACK,
  text: WHITE,
  dim: SILVER,
  accent: YELLOW,
  panel: BLACK,
  good: GREEN,
  bad: RED,
  display: { fore: RED, back: BLACK },
  smiley: { fore: BLACK, back: YELLOW },
  ground: BLACK,
  tile: GREY,
  lit: SILVER,
  shaded: BLACK,
  tileText: WHITE,
  aroundStud: GREY,
  open: BLACK,
  numbers: [CYAN, GREEN, RED, PINK, YELLOW, TEAL, WHITE, SILVER],
  flag: { fore: RED, back: BLACK },
  mine: { fore: RED, back: BLACK },
  blast: { fore: BLACK, back: RED },
  cursor: { fore: YELLOW, tile: YELLOW, open: BLACK },
  marks: {
    number: { fore: WHITE, back: NAVY },
    subject: { fore: WHITE, back: PURPLE },
    known: { fore: BLACK, back: SILVER },
    safe: { fore: BLACK, back: GREEN },
    mine: { fore: WHITE, back: MAROON },
    guess: { fore: BLACK, back: YELLOW },
  },
  heat: [CYAN, YELLOW, PINK, RED, RED],
  heatText: BLACK,
};

const LIGHT: Theme = {
  ...DARK,
  back: WHITE,
  text: BLACK,
  dim: BLACK,
  accent: NAVY,
  panel: WHITE,
  good: FOREST,
  bad: MAROON,
  ground: WHITE,
  flag: { fore: MAROON, back: SILVER },
  open: WHITE,
  numbers: [NAVY, FOREST, MAROON, PURPLE, MAROON, TEAL, BLACK, GREY],
  mine: { fore: BLACK, back: WHITE },
  cursor: { fore: BLACK, tile: YELLOW, open: YELLOW },
};

export const BASIC_THEMES: Readonly<Record<ThemeName, Theme>> = {
  dark: DARK,
  light: LIGHT,
  classic: {
    ...LIGHT,
    back: SILVER,
    panel: SILVER,
    ground: SILVER,
  },
  "colour-blind": {
    ...DARK,
    good: CYAN,
    numbers: [CYAN, YELLOW, RED, WHITE, PINK, TEAL, GREEN, SILVER],
    marks: {
      ...DARK.marks,
      number: { fore: BLACK, back: WHITE },
      safe: { fore: WHITE, back: NAVY },
    },
  },
};
