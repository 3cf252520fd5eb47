import type { Cell } from "../../board/mod.ts";
import type { Shown } from "../../coach/mod.ts";
import { listOf } from "../../text/mod.ts";
import type { CellNamer } from "../wording.ts";

/**
 * The part that a cell plays in a remark: one of two groups of numbers, a cell
 * proved safe or mined, a mine known already, the cell that was played, or a
 * better guess.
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

/** One thing to say, and the cells to point at meanwhile. */
export interface Remark {
  readonly text: string;
  readonly marks: Marks;
  /** Where the cursor belongs, once the remark gives a cell away. */
  readonly target?: Cell;
}

/** Refers to marked cells, in the way that one front end shows them. */
export type CellDescriber = (
  role: CellRole,
  cells: readonly Cell[],
  view: Shown,
) => string;

/** Past this many, cells are counted instead of listed. */
const MOST_LISTED = 8;

/** `the 1 at 2,3`, `2,4 and 2,5`: for a board with numbered axes and no marks. */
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

/** `the blue 1`, `the green cells`. */
export function describeByColour(
  colours: Readonly<Record<CellRole, string>>,
): CellDescriber {
  return (role, cells, view) =>
    `the ${colours[role]} ${nounOf(role, cells, view)}`;
}

/** `the (1)`, `the cells marked o`. A number's mark is its two brackets. */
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

function nounOf(role: CellRole, cells: readonly Cell[], view: Shown): string {
  if (!isNumber(role)) return cells.length === 1 ? "cell" : "cells";
  const values = new Set(cells.map((cell) => view.cells[cell]));
  if (values.size > 1) return "numbers";
  return `${view.cells[cells[0]]}${cells.length === 1 ? "" : "s"}`;
}
