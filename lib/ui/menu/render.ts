import {
  type Cell,
  coordinatesOf,
  mapRows,
  type Size,
} from "../../board/grid.ts";
import { hintAt } from "../../board/minefield.ts";
import type { Game } from "../../game/game.ts";
import { displayed, MINE, symbolOf } from "../symbols.ts";

/** Every cell has a character that a screen reader will speak. */
const SYMBOLS = { hidden: "*", empty: "0", mine: "X" };

/** A cell as this game's moves write it: `row.col`, from 1. */
export function menuCellName(size: Size, cell: Cell): string {
  return coordinatesOf(size, cell).map((index) => index + 1).join(".");
}

/** The board; after a loss, the whole mine map. */
export function renderBoard(game: Game, colour: boolean): string {
  const { field } = game;
  const shownAt = (cell: Cell): number => {
    if (game.status !== "lost") return displayed(game, cell);
    return field.mined[cell] ? MINE : hintAt(field, cell);
  };
  const labelWidth = `${field.rows}`.length, width = `${field.cols}`.length + 1;
  const heading = Array.from(
    { length: field.cols },
    (_, col) => `${col + 1}`.padStart(width),
  );
  const rows = mapRows(
    field,
    (cell) => " ".repeat(width - 1) + symbolOf(shownAt(cell), SYMBOLS, colour),
  ).map((cells, row) =>
    `${`${row + 1}`.padStart(labelWidth)} :${cells.join("")}\n`
  );
  return `\n${" ".repeat(labelWidth + 2)}${heading.join("")}\n${rows.join("")}`;
}
