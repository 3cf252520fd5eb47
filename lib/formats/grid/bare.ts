import type { InputError } from "../../board/mod.ts";
import { lineError } from "../../text/mod.ts";
import type { Content } from "../content.ts";
import { type Grid, valueError } from "./grid.ts";
import {
  boardWith,
  type Case,
  likelyMines,
  mapOrPosition,
  withRole,
} from "./marks.ts";
import { BLANK, named, roleOf } from "./symbols.ts";

/** A board without numbers: a symbol for a mine, and one for none. */
export function bareBoard(given: Case): Content | undefined {
  const { grid, options } = given, mines = likelyMines(given);
  const others = grid.symbols.filter((symbol) => !mines.includes(symbol));
  if (mines.length === 0) return boardWithoutMines(given);
  const isMine = roleOf(mines[0]) === "mine";
  const board = boardWith(grid, mines);
  const mayBeHidden = others.every((s) =>
    "0 ".includes(s) || roleOf(s) === "flag"
  );
  if (
    mayBeHidden && (options.mines ?? board.field.mines) !== board.field.mines
  ) {
    return undefined;
  }
  if (others.length === 0 && !isMine) return undefined;
  if (others.length === 0 && mines.length > 1) throw eitherIsMine(grid);
  // Many games start with a star on every cell.
  const mayBeUntouched = options.isPossible && options.mines === undefined &&
    mines[0] === "*" && Math.min(grid.rows, grid.cols) >= 3;
  if (others.length === 0 && mayBeUntouched) throw mapOrPosition(grid, mines);
  if (others.some((symbol) => roleOf(symbol) === "flag")) return undefined;
  if (!isMine && withRole(given, "cover").length > 0) return undefined;
  if (others.length <= 1) return board;
  const count = (symbol: string): number => grid.cells.split(symbol).length;
  const [odd, usual] = others.sort((one, other) => count(one) - count(other));
  const fault = `though elsewhere ${named(usual)} is a cell without a mine`;
  throw valueError(grid, grid.cells.indexOf(odd), fault, BOMB_ADVICE);
}

const BOMB_ADVICE =
  "To say which symbol is the mine, give convert or analyze --bomb SYMBOL.";

const NEVER_MINES = ".·-_";

function boardWithoutMines(given: Case): Content | undefined {
  const { grid, marks, options } = given;
  if (withRole(given, "plain").length < marks.length) return undefined;
  const drawn = marks.filter((mark) => mark !== BLANK);
  if (drawn.length === 2 && grid.symbols.length === 2) {
    const signs = drawn.filter((mark) => !NEVER_MINES.includes(mark));
    const board = signs.length === 1 && boardWith(grid, signs);
    if (board && 2 * board.field.mines < grid.cells.length) return board;
    throw eitherIsMine(grid);
  }
  const isMap = grid.symbols.length === 1 && !options.isPossible;
  return isMap ? { field: boardWith(grid, []).field } : undefined;
}

function eitherIsMine({ symbols: [one, other], lines }: Grid): InputError {
  const cause = `the mines may be ${named(one)} or ${named(other)}`;
  return lineError(lines[0], cause, BOMB_ADVICE);
}
