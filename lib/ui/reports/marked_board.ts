import {
  type Cell,
  cellAt,
  coordinatesOf,
  type View,
} from "../../board/mod.ts";
import { boxedBoard } from "../boxed_board.ts";
import {
  type CellDescriber,
  type CellRole,
  describeByColour,
  describeByMark,
  type Marks,
} from "../coach/mod.ts";
import { paint } from "../palette/colour.ts";
import { MARK_COLOURS } from "../palette/line_colours.ts";
import { PROMPT_SYMBOLS, symbolOf } from "../symbols.ts";

/**
 * Every role has a mark as well as a colour, so that a reader who cannot see
 * the colours misses nothing.
 */
const MARK_STYLES: Readonly<
  Record<CellRole, { mark: string; colour: keyof typeof MARK_COLOURS }>
> = {
  first: { mark: "()", colour: "blue" },
  second: { mark: "[]", colour: "orange" },
  known: { mark: "*", colour: "grey" },
  safe: { mark: "o", colour: "green" },
  mine: { mark: "x", colour: "red" },
  played: { mark: "?", colour: "violet" },
  better: { mark: "+", colour: "yellow" },
};
const ROLES = Object.keys(MARK_STYLES) as CellRole[];
/**
 * `MARGIN` cells are shown around the marks. `MOST` is the largest part of a
 * board that fits in 80 columns.
 */
const MARGIN = 2, MOST = { rows: 16, cols: 18 };

export function reportDescriber(colour: boolean): CellDescriber {
  const table = (key: "mark" | "colour"): Record<CellRole, string> =>
    Object.fromEntries(
      ROLES.map((role) => [role, MARK_STYLES[role][key]]),
    ) as Record<
      CellRole,
      string
    >;
  return colour
    ? describeByColour(table("colour"))
    : describeByMark(table("mark"));
}

/**
 * Draws the part of a position that is around its marks. A small board is drawn
 * whole.
 */
export function markedBoard(
  view: View,
  marks: Marks,
  colour: boolean,
  focus: Cell,
): string {
  const roleOf = new Map(
    ROLES.flatMap((role) => (marks[role] ?? []).map((cell) => [cell, role])),
  );
  const places = [focus, ...roleOf.keys()].map((cell) =>
    coordinatesOf(view, cell)
  );
  const [row, rows] = span(places.map(([row]) => row), view.rows, MOST.rows);
  const [col, cols] = span(places.map(([, col]) => col), view.cols, MOST.cols);
  const textOf = (index: Cell): string => {
    const [down, right] = coordinatesOf({ rows, cols }, index);
    const cell = cellAt(view, row + down, col + right), role = roleOf.get(cell);
    if (!role) return ` ${symbolOf(view.cells[cell], PROMPT_SYMBOLS, colour)} `;
    const { mark } = MARK_STYLES[role];
    const text = mark.length === 2
      ? `${mark[0]}${view.cells[cell]}${mark[1]}`
      : ` ${mark} `;
    return colour ? paint(text, MARK_COLOURS[MARK_STYLES[role].colour]) : text;
  };
  return boxedBoard({ rows, cols }, textOf, 3, { row, col, whole: view });
}

/** Whether marks lie close enough together for one picture. */
export function fitTogether(view: View, marks: Marks): boolean {
  const places = Object.values(marks).flat().map((cell) =>
    coordinatesOf(view, cell)
  );
  return [MOST.rows, MOST.cols].every((most, axis) =>
    places.every((a) => places.every((b) => a[axis] - b[axis] < most))
  );
}

/**
 * Chooses which rows, or which columns, to show. Returns the first one and how
 * many. They always include `wanted[0]`.
 */
function span(wanted: number[], total: number, most: number): [number, number] {
  if (total <= 10) return [0, total];
  const near = wanted.filter((index) => Math.abs(index - wanted[0]) < most);
  const [low, high] = [Math.min(...near), Math.max(...near)];
  const count = Math.min(high - low + 1 + 2 * MARGIN, most, total);
  const centred = Math.ceil((low + high + 1 - count) / 2);
  const first = Math.min(Math.max(centred, wanted[0] + 1 - count), wanted[0]);
  return [Math.max(0, Math.min(first, total - count)), count];
}
