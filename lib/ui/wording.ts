import {
  type Cell,
  type InputError,
  type Level,
  levelName,
} from "../board/mod.ts";
import type { Refusal } from "../game/mod.ts";
import { plural } from "../text/mod.ts";

export { percent } from "../text/mod.ts";

/** Names a cell. Each front end has its own way to number rows and columns. */
export type CellNamer = (cell: Cell) => string;

export function seconds(milliseconds: number): string {
  return `${(milliseconds / 1000).toFixed(2)} s`;
}

/** Describes a level, for example `Expert (16x30, 99 mines)`. */
export function levelText(level: Level): string {
  const name = levelName(level) ?? "custom";
  return `${name[0].toUpperCase()}${name.slice(1)} ` +
    `(${level.rows}x${level.cols}, ${plural(level.mines, "mine")})`;
}

export function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

/** What to tell a player whose move was refused. */
export const REFUSALS: Readonly<Record<Refusal, string>> = {
  "game-over": "The game is over.",
  "off-board": "That cell is off the board.",
  "not-hidden": "That cell is open or flagged already.",
  "not-flagged": "That cell has no flag.",
  "not-revealed": "That cell is not a number.",
  "not-satisfied": "The flags around that number do not match it.",
  "nothing-to-open": "There is nothing left to open around that cell.",
};

export function searchText(share: number): string {
  return `Looking for a board (${
    Math.floor(100 * share)
  }% of the search limit).`;
}

export function noBoardText({ message, advice = "" }: InputError): string {
  return `Cannot make a board: ${message}. ${advice}`.trim();
}

/** Both games say this before they give the first help. */
export const HELP_COST = "A game with help sets no record.";
