import {
  type Cell,
  cellName,
  createMinefield,
  hintAt,
  type Minefield,
} from "../../board/mod.ts";
import { lineError, plural } from "../../text/mod.ts";
import type { Content } from "../content.ts";
import { type Grid, lineOf, maskOf } from "./grid.ts";
import {
  boardWith,
  type Case,
  likelyMines,
  mapOrPosition,
  withRole,
} from "./marks.ts";
import { isNumber, named, roleOf } from "./symbols.ts";

/** A board that shows its mines and all its numbers, which must agree. */
export function solvedBoard(given: Case): Content | undefined {
  const { grid, marks, options } = given;
  const likely = likelyMines(given), role = roleOf(likely[0] ?? "F");
  const mines = [...likely, ...withRole(given, "flag")];
  const empties = marks.filter((mark) => !mines.includes(mark));
  // LeetCode's B is a blank, beside an E that is hidden.
  const mayBeBlank = marks.includes("B") && marks.includes("E");
  const hasOneEmpty =
    empties.length + Number(grid.symbols.includes("0")) <= 1 &&
    empties.every((mark) => roleOf(mark) === "plain");
  const wantsPosition = options.isPossible !== undefined;
  if (mines.length === 0 || !hasOneEmpty) return undefined;
  if (wantsPosition && (role === "block" || role === "flag")) return undefined;
  const board = boardWith(grid, mines),
    wrong = wrongCell(grid, board.field, true);
  if (mayBeBlank && wrong !== undefined) return undefined;
  const isFinished = wrong === undefined && allTouchNumbers(grid, board.field);
  if (wantsPosition && options.mines !== undefined) {
    const isMap = role === "mine" &&
      (isFinished || options.mines === board.field.mines);
    if (!isMap) return undefined;
  }
  const hidden = named(likely.join(""));
  if (wrong === undefined) {
    if (!wantsPosition || role === "mine" || isFinished) return board;
    throw mapOrPosition(grid, likely);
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
export function wrongCell(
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

export function disagreement(grid: Grid, field: Minefield, cell: Cell): string {
  return `cell ${cellName(grid, cell)} shows ${named(grid.cells[cell])}, ` +
    `but touches ${plural(hintAt(field, cell), "mine")}`;
}

/** Whether, as a position, there would be nothing left to find out. */
function allTouchNumbers(grid: Grid, { mined }: Minefield): boolean {
  const safe = createMinefield(grid, mined.map((bit) => 1 - bit));
  return mined.every((bit, cell) => !bit || hintAt(safe, cell) > 0);
}

/** In a grid of 0, 1 and marks: a 1 that touches no mark, and so counts nothing. */
export function strayOne({ grid, marks }: Case): Cell | undefined {
  if (/[2-8]/.test(grid.symbols.join(""))) return undefined;
  const field = createMinefield(grid, maskOf(grid, marks));
  for (let cell = -1; (cell = grid.cells.indexOf("1", cell + 1)) >= 0;) {
    if (hintAt(field, cell) === 0) return cell;
  }
  return undefined;
}
