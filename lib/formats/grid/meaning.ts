import { type Cell, cellName, type InputError } from "../../board/mod.ts";
import { lineError, quote } from "../../text/mod.ts";
import type { Content, ReadOptions } from "../content.ts";
import { bareBoard } from "./bare.ts";
import { type Grid, lineOf, missingValue, valueError } from "./grid.ts";
import { boardWith, type Case } from "./marks.ts";
import { withoutMarkup } from "./markup.ts";
import { positionIn, positionWith } from "./position.ts";
import { disagreement, solvedBoard, strayOne, wrongCell } from "./solved.ts";
import { BLANK, isNumber, roleOf } from "./symbols.ts";

/** The board or the position that a grid shows. */
export function contentOf(grid: Grid, options: ReadOptions): Content {
  if (options.bomb !== undefined) {
    const board = boardWith(grid, symbolsIn(grid, options.bomb, "--bomb"));
    const wrong = wrongCell(grid, board.field, false);
    if (wrong === undefined) return board;
    throw lineError(
      lineOf(grid, wrong),
      disagreement(grid, board.field, wrong),
    );
  }
  if (options.hidden !== undefined) {
    const hidden = symbolsIn(grid, options.hidden, "--hidden");
    return positionWith(grid, hidden, options.mines);
  }
  const truth = /^(?:([tT])[fF]|[fF]([tT]))$/.exec(grid.symbols.join(""));
  if (truth) return boardWith(grid, [truth[1] ?? truth[2]]);
  const marks = grid.symbols.filter((symbol) => !isNumber(symbol));
  const given = { grid, marks, options };
  const unknown = marks.find((mark) => !roleOf(mark));
  if (unknown) throw strayError(given, grid.cells.indexOf(unknown));
  if (/^[01]+$|^[1 ]+$/.test(grid.symbols.join(""))) {
    return boardWith(grid, ["1"]);
  }
  if (marks.length === 0) throw strayError(given, grid.cells.search(/[^01]/));
  if (/^[01 ]+$/.test(grid.symbols.join("")) && options.mines === undefined) {
    throw missingValue(lineOf(grid, grid.cells.indexOf(BLANK)));
  }
  const hasNumbers = grid.symbols.some((s) => s !== "0" && isNumber(s));
  return (hasNumbers ? solvedBoard(given) : bareBoard(given)) ??
    position(given);
}

/** A shell or a console may have changed the symbol on its way. */
function symbolsIn(grid: Grid, value: string, flag: string): string[] {
  const symbols = [...withoutMarkup(value)];
  if (symbols.some((symbol) => grid.symbols.includes(symbol))) return symbols;
  throw lineError(
    grid.lines[0],
    `${flag} names ${quote(value)}, which this board lacks`,
  );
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
