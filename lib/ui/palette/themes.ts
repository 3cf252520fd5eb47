import type { ThemeName } from "../../session/mod.ts";
import { BASIC_THEMES } from "./basic_themes.ts";
import type { Display, Look, Theme } from "./theme.ts";

const NEAR_BLACK = 0x10131a, WHITE = 0xffffff;

const MARKS: Theme["marks"] = {
  number: { fore: NEAR_BLACK, back: 0x7cc4ff },
  subject: { fore: NEAR_BLACK, back: 0xd5a6ff },
  known: { fore: NEAR_BLACK, back: 0xa8a8a8 },
  safe: { fore: NEAR_BLACK, back: 0x4fe08a },
  mine: { fore: WHITE, back: 0xb81f28 },
  guess: { fore: NEAR_BLACK, back: 0xffd75f },
};

const DARK: Theme = {
  back: 0x12151e,
  text: 0xdfe4f0,
  dim: 0x8d96ad,
  accent: 0xffc857,
  panel: 0x232939,
  good: 0x4fe08a,
  bad: 0xff6b6b,
  display: { fore: 0xff6b6b, back: 0x232939 },
  smiley: { fore: NEAR_BLACK, back: 0xffc857 },
  ground: 0x12151e,
  tile: 0x56648c,
  lit: 0x7a8ab8,
  shaded: 0x323b55,
  tileText: 0xdfe4f0,
  aroundStud: 0x4e5a82,
  open: 0x1e2331,
  numbers: [
    0x6cb6ff,
    0x62d98b,
    0xff7b85,
    0xc5a0ff,
    0xffab5e,
    0x4fdbd6,
    0xf2f4fa,
    0xaab2c5,
  ],
  flag: { fore: 0xff9088, back: 0x39425f },
  mine: { fore: WHITE, back: 0x7d2433 },
  blast: { fore: NEAR_BLACK, back: 0xff5545 },
  cursor: { fore: 0xffc857, tile: 0xffc857, open: 0x3d3a33 },
  marks: MARKS,
  heat: [0x9fd8a8, 0xe9dc7c, 0xf5b165, 0xf28f63, 0xf0706e],
  heatText: NEAR_BLACK,
};

const LIGHT: Theme = {
  ...DARK,
  back: 0xf7f5f0,
  text: 0x232838,
  dim: 0x575d70,
  accent: 0x1f56c4,
  panel: 0xe6e2d8,
  good: 0x14702f,
  bad: 0xb81f28,
  display: { fore: 0xb81f28, back: 0xe6e2d8 },
  ground: 0xf7f5f0,
  tile: 0x9ab9e6,
  lit: 0xc2d9f5,
  shaded: 0x6e90c0,
  tileText: 0x232838,
  aroundStud: 0x8dacda,
  open: 0xeae6dc,
  numbers: [
    0x1747d1,
    0x0d6420,
    0xb0141f,
    0x4b1f9c,
    0x7d3200,
    0x00605f,
    NEAR_BLACK,
    0x52576a,
  ],
  flag: { fore: 0xa8141f, back: 0xbdd1ee },
  mine: { fore: 0x7a0f1b, back: 0xf6c6c6 },
  cursor: { fore: NEAR_BLACK, tile: 0xffc857, open: 0xffe9ad },
};

const CLASSIC: Theme = {
  ...LIGHT,
  back: 0x005f5f,
  text: WHITE,
  dim: 0xb8dcdc,
  accent: 0xffff5f,
  panel: 0x000080,
  good: 0x87ff87,
  bad: 0xffc4bc,
  display: { fore: 0xff2a2a, back: 0x000000 },
  smiley: { fore: 0x000000, back: 0xffff00 },
  ground: 0x8a8a8a,
  tile: 0xe4e4e4,
  lit: WHITE,
  shaded: 0x585858,
  tileText: 0x000000,
  aroundStud: 0xa4a4a4,
  open: 0xc0c0c0,
  numbers: [
    0x0000e0,
    0x005800,
    0x9c0000,
    0x000070,
    0x5f0000,
    0x005555,
    0x000000,
    0x484848,
  ],
  flag: { fore: 0xc80000, back: 0xe4e4e4 },
  mine: { fore: WHITE, back: 0x303030 },
  blast: { fore: 0x000000, back: 0xff0000 },
  cursor: { fore: 0x000000, tile: 0xffff5f, open: 0xe6e6a0 },
};

/**
 * Uses blue and orange, and light and dark, where other themes use green and
 * red.
 */
const COLOUR_BLIND: Theme = {
  ...DARK,
  accent: 0xf0e442,
  good: 0x56b4e9,
  bad: 0xff9a3d,
  display: { fore: 0xff9a3d, back: DARK.panel },
  tile: 0x666a75,
  lit: 0x8b909d,
  shaded: 0x43464f,
  tileText: WHITE,
  aroundStud: 0x585c66,
  numbers: [
    0x56b4e9,
    0xf0e442,
    0xff8f45,
    WHITE,
    0xe09bc3,
    0x3fd6ac,
    0xb9b9ff,
    0xaab2c5,
  ],
  flag: { fore: 0xffab5e, back: 0x43464f },
  cursor: { fore: 0xf0e442, tile: 0xf0e442, open: 0x3a3b30 },
  marks: {
    number: { fore: NEAR_BLACK, back: WHITE },
    subject: { fore: NEAR_BLACK, back: 0xd98cb8 },
    known: { fore: WHITE, back: 0x000000 },
    safe: { fore: WHITE, back: 0x0066b2 },
    mine: { fore: NEAR_BLACK, back: 0xf57c00 },
    guess: { fore: NEAR_BLACK, back: 0xf0e442 },
  },
  heat: [0x8ecbf2, 0xe4e9ec, 0xfbd79a, 0xf7b45a, 0xee9433],
};

export const THEMES: Readonly<Record<ThemeName, Theme>> = {
  dark: DARK,
  light: LIGHT,
  classic: CLASSIC,
  "colour-blind": COLOUR_BLIND,
};

/** How to draw a theme on a terminal that can show only some colours and shapes. */
export function lookOf({ depth, ascii }: Display, name: ThemeName): Look {
  const hasColour = depth !== "none";
  const theme = (depth === "16" ? BASIC_THEMES : THEMES)[name];
  return { depth, ascii, theme, hasColour, hasBlocks: hasColour && !ascii };
}
