import type { Cell } from "../../board/mod.ts";
import type { VisibleBoard } from "../../coach/mod.ts";
import { listOf } from "../../text/mod.ts";
import type { CellNamer } from "../wording.ts";

/**
 * The part that a cell plays in a remark. `first` and `second` are the two
 * groups of numbers in a pattern. `safe` and `mine` are the cells that it
 * proves, and `known` is a mine that was proved earlier. `played` is the cell
 * that the player chose, and `better` is a better guess.
 */
export type CellRole =
  | "first"
  | "second"
  | "safe"
  | "mine"
  | "known"
  | "played"
  | "better";

export type Marks = Readonly<Partial<Record<CellRole, readonly Cell[]>>>;

/** One thing to say, and the cells to mark while it is shown. */
export interface Remark {
  readonly text: string;
  readonly marks: Marks;
  /**
   * The cell to move the cursor to, if the remark tells the player the answer.
   */
  readonly target?: Cell;
}

/**
 * Gives the words for some marked cells. Each front end has its own, because
 * the words must match how it draws the marks.
 */
export type CellDescriber = (
  role: CellRole,
  cells: readonly Cell[],
  view: VisibleBoard,
) => string;

/** If there are more cells than this, they are counted instead of listed. */
const MOST_LISTED = 8;

/**
 * Describes cells as `the 1 at 2,3` or `2,4 and 2,5`, for a board that has
 * numbered rows and columns but no marks.
 */
export function describeByPlace(name: CellNamer): CellDescriber {
  return (role, cells, view) => {
    if (cells.length > MOST_LISTED) {
      return `${cells.length} ${isNumber(role) ? "numbers" : "cells"} from ${
        name(cells[0])
      } on`;
    }
    const place = (cell: Cell): string =>
      isNumber(role) ? `the ${view.cells[cell]} at ${name(cell)}` : name(cell);
    return listOf(cells.map(place), "and");
  };
}

/** Describes cells as `the blue 1` or `the green cells`. */
export function describeByColour(
  colours: Readonly<Record<CellRole, string>>,
): CellDescriber {
  return (role, cells, view) =>
    `the ${colours[role]} ${nounOf(role, cells, view)}`;
}

/**
 * Describes cells as `the (1)` or `the cells marked o`. A mark of two
 * characters is a pair of brackets around a number.
 */
export function describeByMark(
  marks: Readonly<Record<CellRole, string>>,
): CellDescriber {
  return (role, cells, view) => {
    const noun = nounOf(role, cells, view), mark = marks[role];
    if (mark.length === 1) return `the ${noun} marked ${mark}`;
    return isNumber(role) && cells.length === 1
      ? `the ${mark[0]}${noun}${mark[1]}`
      : `the ${noun} in ${mark[0]} ${mark[1]}`;
  };
}

function isNumber(role: CellRole): boolean {
  return role === "first" || role === "second";
}

function nounOf(
  role: CellRole,
  cells: readonly Cell[],
  view: VisibleBoard,
): string {
  if (!isNumber(role)) return cells.length === 1 ? "cell" : "cells";
  const values = new Set(cells.map((cell) => view.cells[cell]));
  if (values.size > 1) return "numbers";
  return `${view.cells[cells[0]]}${cells.length === 1 ? "" : "s"}`;
}
