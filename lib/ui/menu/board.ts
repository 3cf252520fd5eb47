import {
  type Cell,
  coordinatesOf,
  findCell,
  hintAt,
  makeMap,
  mapRows,
  type Size,
} from "../../board/mod.ts";
import type { Remark } from "../../coach/mod.ts";
import { type Game, type Move, toggleFlag, viewOf } from "../../game/mod.ts";
import { columnNumbers } from "../boxed_board.ts";
import { illustrated } from "../coach/mod.ts";
import { displayed, MINE, symbolOf, type Symbols } from "../symbols.ts";
import type { Terminal } from "../terminal.ts";

/** Every cell has a character that a screen reader will speak. */
const SYMBOLS = { hidden: "*", empty: "0", mine: "X" };

/** Names a cell as this game's moves do: `row.col`, counting from 1. */
export function menuCellName(size: Size, cell: Cell): string {
  return coordinatesOf(size, cell).map((index) => index + 1).join(".");
}

/**
 * Draws the board, or after a loss the whole mine map. A screen reader needs
 * whole column numbers, so their digits are stacked only where a row would
 * otherwise wrap.
 */
export function renderBoard(
  game: Game,
  colour: boolean,
  lineWidth = Infinity,
  symbols: Symbols = SYMBOLS,
): string {
  const { field } = game;
  const shownAt = (cell: Cell): number => {
    if (game.status !== "lost") return displayed(game, cell);
    return field.mined[cell] ? MINE : hintAt(field, cell);
  };
  const labelWidth = `${field.rows}`.length, digits = `${field.cols}`.length;
  const fits = labelWidth + 2 + field.cols * (digits + 1) <= lineWidth;
  const width = fits ? digits : 1;
  const headings = columnNumbers(field.cols, width, 1)
    .map((line) => `${" ".repeat(labelWidth + 3)}${line}\n`);
  const rows = mapRows(
    field,
    (cell) => " ".repeat(width) + symbolOf(shownAt(cell), symbols, colour),
  ).map((cells, row) =>
    `${`${row + 1}`.padStart(labelWidth)} :${cells.join("")}\n`
  );
  return `\n${headings.join("")}${rows.join("")}`;
}

/**
 * Draws the board as the C tutorial does. Empty cells are blank, and a loss
 * shows only the map.
 */
export function renderTutorialBoard(
  game: Game,
  colour: boolean,
  lineWidth?: number,
): string {
  return game.status === "lost"
    ? `\n${makeMap(game.field)}`
    : renderBoard(game, colour, lineWidth, { ...SYMBOLS, empty: " " });
}

/** Prints what the coach says about the position of a game, with its pictures. */
export function renderRemarks(
  game: Game,
  remarks: readonly Remark[],
  { colour, width }: Terminal,
): string {
  return "\n" + illustrated(viewOf(game), remarks, {
    colour,
    width: Math.max(40, Math.min(width?.() ?? Infinity, 79)),
    menuSymbols: SYMBOLS,
  });
}

const MOVE = /^([fc]?)\s*(\d+)(?:\s*[.,]\s*|\s+)(\d+)$/;

/** Rows and columns are read as digits, never as a decimal: 1.10 is not 1.1. */
export function parseMove(line: string, game: Game): Move | undefined {
  const [, action, row, col] = MOVE.exec(line) ?? [];
  const cell = findCell(game.field, Number(row) - 1, Number(col) - 1);
  if (cell === undefined) return undefined;
  if (action === "f") return toggleFlag(game, cell);
  return { kind: action === "c" ? "chord" : "reveal", cell };
}
