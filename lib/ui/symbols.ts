import { type Cell, FLAG, HIDDEN } from "../board/mod.ts";
import type { Game } from "../game/mod.ts";
import { paint } from "./palette/colour.ts";
import {
  FLAG_COLOURS,
  MINE_COLOURS,
  NUMBER_COLOURS,
} from "./palette/line_colours.ts";

/**
 * What `displayed` gives for a mine that is shown because the game was lost.
 */
export const MINE = -3;

/**
 * What to show in a cell. A lost game shows its mines, and a won game flags
 * them.
 */
export function displayed(game: Game, cell: Cell): number {
  if (game.status === "playing" || !game.field.mined[cell]) {
    return game.cells[cell];
  }
  return game.status === "won" ? FLAG : MINE;
}

/** The characters that differ between the prompt game and the menu game. */
export interface Symbols {
  readonly hidden: string;
  readonly empty: string;
  readonly mine: string;
}

export const PROMPT_SYMBOLS: Symbols = { hidden: ".", empty: " ", mine: "*" };

export function symbolOf(
  shown: number,
  symbols: Symbols,
  colour: boolean,
): string {
  if (shown === HIDDEN) return symbols.hidden;
  if (shown === 0) return symbols.empty;
  const text = shown === FLAG
    ? "F"
    : shown === MINE
    ? symbols.mine
    : `${shown}`;
  if (!colour) return text;
  if (shown > 0) return paint(text, NUMBER_COLOURS[shown]);
  return paint(text, shown === FLAG ? FLAG_COLOURS : MINE_COLOURS);
}
