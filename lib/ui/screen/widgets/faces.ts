import { type Cell, FLAG, HIDDEN } from "../../../board/mod.ts";
import {
  type CellMark,
  type CellRole,
  KNOWN_MINE,
  KNOWN_SAFE,
} from "../../../coach/mod.ts";
import { type Game, isSatisfied } from "../../../game/mod.ts";
import { type Colour, type ColourPair, mix } from "../../palette/colour.ts";
import type { Look, MarkRole, Theme } from "../../palette/theme.ts";
import { displayed, MINE } from "../../symbols.ts";
import { clamp } from "../frame.ts";

/** A board, and what is laid over it. */
export interface BoardPicture {
  readonly game: Game;
  readonly cursor?: Cell;
  readonly marks?: ReadonlyMap<Cell, CellMark>;
  readonly questioned?: readonly Cell[];
  readonly odds?: Odds;
  /** How far the wave that ends a game has spread from the cursor, from 0 to 1. */
  readonly wave?: number;
  /** Whether a banner covers the top border. The columns are then numbered below. */
  readonly isTopCovered?: boolean;
  /** A board that is only there to be looked at has no row or column numbers. */
  readonly isSample?: boolean;
}

export interface Odds {
  readonly probability: Float64Array;
  readonly certain: ReadonlyMap<Cell, "safe" | "mine">;
  /** The risk of a cell that touches no number, if there is one. */
  readonly elsewhere?: number;
  readonly exact: boolean;
}

/** How one cell looks, at any size. */
export interface Face extends ColourPair {
  readonly symbol: string;
  /** The chance of a mine, and whether the cell is far from every number. */
  readonly risk?: { readonly percent: number; readonly isFar: boolean };
  readonly isRaised: boolean;
  readonly isBold?: boolean;
  /** The coach's letter for a number or a flag, which is drawn after the symbol. */
  readonly letter?: string;
}

/** Where a cell has no room for a percentage, a symbol shows its band of risk. */
const RISK_LIMITS = [15, 35, 100];
/** A shade would hide a cell's colour, so it is used only where there is none. */
const riskSymbols = (hasColour: boolean): string => hasColour ? "-+!" : "░▒▓";
/** Most risks are low, so the colours change fastest there. */
const HEAT_CURVE = 0.75;

/** A better guess is never shown beside numbers, so it can have their colour. */
const COLOUR_OF: Readonly<Record<CellRole, MarkRole>> = {
  number: "number",
  subject: "subject",
  known: "known",
  safe: "safe",
  mine: "mine",
  played: "guess",
  better: "number",
};

export function riskLegend(hasColour: boolean): string {
  const [low, middle, high] = riskSymbols(hasColour);
  return `${low} under ${RISK_LIMITS[0]}%, ${middle} under ${
    RISK_LIMITS[1]
  }%, ${high} more`;
}

export function faceOf(picture: BoardPicture, cell: Cell, look: Look): Face {
  const face = plainFace(picture, cell, look), mark = picture.marks?.get(cell);
  if (!mark) return face;
  const { game } = picture, { role, label } = mark;
  if (cell === game.exploded) return { ...face, letter: label };
  // A flag or a mine stays visible beside its letter, but x and o replace it.
  const staysVisible = displayed(game, cell) !== HIDDEN && /[A-Z]/.test(label);
  const [symbol, letter] = staysVisible ? [face.symbol, label] : label;
  const { isRaised } = face, colours = look.theme.marks[COLOUR_OF[role]];
  return { symbol, letter, ...colours, isRaised, isBold: true };
}

export function emptyFace({ open, text }: Theme): Face {
  return { symbol: " ", fore: text, back: open, isRaised: false };
}

function plainFace(picture: BoardPicture, cell: Cell, look: Look): Face {
  const { game, odds } = picture, { theme, hasBlocks } = look;
  const shown = displayed(game, cell);
  if (shown === 0) return emptyFace(theme);
  if (shown > 0) {
    // A number that has all its flags is dimmed, so that the unfinished ones
    // stand out. With fewer colours that would change its hue, so it is only
    // thinner.
    const isBold = game.status !== "playing" || !isSatisfied(game, cell);
    const dimming = isBold || look.depth !== "true" ? 0 : 0.2;
    const fore = mix(theme.numbers[shown - 1], theme.open, dimming);
    return {
      symbol: `${shown}`,
      fore,
      back: theme.open,
      isRaised: false,
      isBold,
    };
  }
  if (cell === game.exploded) return solid("@", theme.blast, false);
  if (shown === MINE && game.cells[cell] !== FLAG) {
    return solid(hasBlocks ? "☼" : "*", theme.mine, false);
  }
  if (shown === HIDDEN) return hiddenFace(picture, cell, look);
  const isWrong = shown === FLAG &&
    (game.status === "lost" || odds?.certain.get(cell) === "safe");
  if (isWrong) return solid("X", theme.marks.guess, true);
  const swatch = game.status === "won"
    ? { fore: theme.back, back: theme.good }
    : theme.flag;
  return solid(hasBlocks ? "►" : "F", swatch, true);
}

function hiddenFace(
  { game, odds, questioned }: BoardPicture,
  cell: Cell,
  { theme, hasColour }: Look,
): Face {
  const certain = odds?.certain.get(cell);
  if (certain) {
    // A known mine is as quiet as a flag, so that the safe cells stand out.
    return certain === "mine"
      ? solid(KNOWN_MINE, theme.flag, true)
      : solid(KNOWN_SAFE, theme.marks.safe, true);
  }
  if (odds) {
    const risk = odds.probability[cell];
    const percent = clamp(Math.round(100 * risk), 1, 99);
    const band = RISK_LIMITS.findIndex((limit) => percent < limit);
    const isFar = isFarFromNumbers(game, cell);
    // Cells far from every number all have the same risk, so they get no heat.
    return {
      symbol: riskSymbols(hasColour)[band],
      risk: { percent, isFar },
      fore: isFar ? theme.tileText : theme.heatText,
      back: isFar ? theme.tile : heatOf(risk, theme),
      isRaised: true,
    };
  }
  if (questioned?.includes(cell)) {
    return solid("?", {
      fore: theme.heatText,
      back: mix(theme.lit, 0xffffff, 0.4),
    }, true);
  }
  return {
    symbol: "·",
    fore: theme.tileText,
    back: theme.tile,
    isRaised: true,
  };
}

/** This runs for every cell of every frame, so it builds no list of neighbours. */
export function isFarFromNumbers({ field, cells }: Game, cell: Cell): boolean {
  const { cols } = field, col = cell % cols;
  const left = col > 0 ? -1 : 0, right = col < cols - 1 ? 1 : 0;
  for (let middle = cell - cols; middle <= cell + cols; middle += cols) {
    if (middle < 0 || middle >= cells.length) continue;
    for (let other = middle + left; other <= middle + right; other++) {
      if (other !== cell && cells[other] >= 0) return false;
    }
  }
  return true;
}

function solid(
  symbol: string,
  { fore, back }: ColourPair,
  isRaised: boolean,
): Face {
  return { symbol, fore, back, isRaised, isBold: true };
}

function heatOf(risk: number, { heat }: Theme): Colour {
  const along = risk ** HEAT_CURVE * (heat.length - 1);
  const step = Math.min(Math.floor(along), heat.length - 2);
  return mix(heat[step], heat[step + 1], along - step);
}
