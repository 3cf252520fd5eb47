import type { InputError } from "../../board/errors.ts";
import { type Cell, cellName } from "../../board/grid.ts";
import {
  createMinefield,
  hintAt,
  type Minefield,
} from "../../board/minefield.ts";
import type { Content, ReadOptions } from "../content.ts";
import { lineError, listOf, plural } from "../text.ts";
import { type Grid, lineOf, maskOf, missingValue, valueError } from "./grid.ts";
import { withoutMarkup } from "./markup.ts";
import { positionIn, positionWith } from "./position.ts";
import {
  BLANK,
  isNumber,
  named,
  type Role,
  roleOf,
  spelled,
} from "./symbols.ts";

/** A grid, and what is known beside it. */
interface Case {
  readonly grid: Grid;
  /** Its symbols that are no numbers. */
  readonly marks: readonly string[];
  readonly options: ReadOptions;
}

/** The board or the position that a grid shows. */
export function contentOf(grid: Grid, options: ReadOptions): Content {
  if (options.bomb !== undefined) {
    const board = boardWith(grid, [...withoutMarkup(options.bomb)]);
    const wrong = wrongCell(grid, board.field, false);
    if (wrong === undefined) return board;
    throw lineError(
      lineOf(grid, wrong),
      disagreement(grid, board.field, wrong),
    );
  }
  if (options.hidden !== undefined) {
    return positionWith(
      grid,
      [...withoutMarkup(options.hidden)],
      options.mines,
    );
  }
  const marks = grid.symbols.filter((symbol) => !isNumber(symbol));
  const given = { grid, marks, options };
  const unknown = marks.find((mark) => !roleOf(mark));
  if (unknown) throw strayError(given, grid.cells.indexOf(unknown));
  if (/^[01]+$|^[1 ]+$/.test(grid.symbols.join(""))) {
    return {
      ...boardWith(grid, ["1"]),
      ...marks.length === 0 && { reading: undefined },
    };
  }
  if (marks.length === 0) throw strayError(given, grid.cells.search(/[^01]/));
  if (/^[01 ]+$/.test(grid.symbols.join("")) && options.mines === undefined) {
    throw missingValue(lineOf(grid, grid.cells.indexOf(BLANK)));
  }
  const hasNumbers = grid.symbols.some((s) => s !== "0" && isNumber(s));
  return (hasNumbers ? solvedBoard(given) : bareBoard(given)) ??
    position(given);
}

function withRole({ marks }: Case, role: Role): string[] {
  return marks.filter((mark) => roleOf(mark) === role);
}

/** The symbols that are most like mines, if any is. */
function likelyMines(given: Case): string[] {
  return (["mine", "cross", "block"] as const)
    .map((role) => withRole(given, role)).find((found) => found.length > 0) ??
    [];
}

function boardWith(
  grid: Grid,
  mines: string[],
): { field: Minefield; reading: string } {
  const names = listOf(mines.map(named), "or");
  return {
    field: createMinefield(grid, maskOf(grid, mines)),
    reading: `a map in which ${names} is a mine`,
  };
}

/** A board without numbers: a symbol for a mine, and one for none. */
function bareBoard(given: Case): Content | undefined {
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

function boardWithoutMines(given: Case): Content | undefined {
  const { grid, marks, options } = given;
  if (withRole(given, "plain").length < marks.length) return undefined;
  const drawn = marks.filter((mark) => mark !== BLANK);
  if (drawn.length === 2 && grid.symbols.length === 2) throw eitherIsMine(grid);
  const isMap = grid.symbols.length === 1 && !options.isPossible;
  return isMap ? { field: boardWith(grid, []).field } : undefined;
}

function eitherIsMine({ symbols: [one, other], lines }: Grid): InputError {
  const cause = `the mines may be ${named(one)} or ${named(other)}`;
  return lineError(lines[0], cause, BOMB_ADVICE);
}

/** A board that shows its mines and all its numbers, which must agree. */
function solvedBoard(given: Case): Content | undefined {
  const { grid, marks, options } = given;
  const likely = likelyMines(given), role = roleOf(likely[0] ?? "F");
  const mines = [...likely, ...withRole(given, "flag")];
  const empties = marks.filter((mark) => !mines.includes(mark));
  const hasOneEmpty =
    empties.length + Number(grid.symbols.includes("0")) <= 1 &&
    empties.every((mark) => roleOf(mark) === "plain");
  const wantsPosition = options.isPossible !== undefined;
  if (mines.length === 0 || !hasOneEmpty) return undefined;
  if (wantsPosition && (role === "block" || role === "flag")) return undefined;
  const board = boardWith(grid, mines),
    wrong = wrongCell(grid, board.field, true);
  const isFinished = wrong === undefined && allTouchNumbers(grid, board.field);
  if (wantsPosition && options.mines !== undefined) {
    const isMap = role === "mine" &&
      (isFinished || options.mines === board.field.mines);
    if (!isMap) return undefined;
  }
  const hidden = named(spelled(likely.join("")));
  if (wrong === undefined) {
    if (!wantsPosition || role === "mine" || isFinished) return board;
    throw lineError(
      lineOf(grid, grid.cells.indexOf(likely[0])),
      `${hidden} may be a mine of a map, or a hidden cell of a position`,
      `Say which, with --bomb ${hidden} or --hidden ${hidden}.`,
    );
  }
  const mayBePosition = role !== "mine" && (wantsPosition || role !== "cross");
  if (mayBePosition || strayOne(given) !== undefined) return undefined;
  throw lineError(
    lineOf(grid, wrong),
    `${disagreement(grid, board.field, wrong)}, if ${hidden} is a mine`,
    `If ${hidden} is a hidden cell, this is a position: give analyze --hidden ${hidden}.`,
  );
}

/** The first cell whose number, or whose emptiness, the mines belie. */
function wrongCell(
  { cells }: Grid,
  field: Minefield,
  marksAreEmpty: boolean,
): Cell | undefined {
  for (let cell = 0; cell < cells.length; cell++) {
    const shown = isNumber(cells[cell]) ? Number(cells[cell]) : 0;
    if (field.mined[cell] || (shown === 0 && !marksAreEmpty)) continue;
    if (shown !== hintAt(field, cell)) return cell;
  }
  return undefined;
}

function disagreement(grid: Grid, field: Minefield, cell: Cell): string {
  return `cell ${cellName(grid, cell)} shows ${named(grid.cells[cell])}, ` +
    `but touches ${plural(hintAt(field, cell), "mine")}`;
}

/** Whether, as a position, there would be nothing left to find out. */
function allTouchNumbers(grid: Grid, { mined }: Minefield): boolean {
  const safe = createMinefield(grid, mined.map((bit) => 1 - bit));
  return mined.every((bit, cell) => !bit || hintAt(safe, cell) > 0);
}

/** In a grid of 0, 1 and marks: a 1 that touches no mark, and so counts nothing. */
function strayOne({ grid, marks }: Case): Cell | undefined {
  if (/[2-8]/.test(grid.symbols.join(""))) return undefined;
  const field = createMinefield(grid, maskOf(grid, marks));
  for (let cell = -1; (cell = grid.cells.indexOf("1", cell + 1)) >= 0;) {
    if (hintAt(field, cell) === 0) return cell;
  }
  return undefined;
}

function strayError({ grid }: Case, cell: Cell, more = ""): InputError {
  const isMap = grid.symbols.some(isNumber) && (more !== "" ||
    isNumber(grid.cells[cell]) || !/[2-8]/.test(grid.symbols.join("")));
  return isMap ? valueError(grid, cell, `not 0 or 1${more}`) : valueError(
    grid,
    cell,
    "which is no known symbol",
    "Name it to analyze with --hidden, or to convert or analyze with --bomb.",
  );
}

function position(given: Case): Content {
  const { grid, marks, options } = given;
  const first = grid.cells.indexOf(marks[0]), one = strayOne(given);
  if (one !== undefined) {
    const more = `; nor can cell ${cellName(grid, one)} show a 1`;
    throw strayError(given, first, more);
  }
  if (options.isPossible) {
    return positionIn(grid, options.isPossible, options.mines);
  }
  throw valueError(
    grid,
    first,
    "so this is a position, which does not say where the mines are",
    "The analyze command reads it.",
  );
}
