import {
  type Cell,
  cellAt,
  coordinatesOf,
  type View,
} from "../../board/mod.ts";
import { boxedBoard } from "../boxed_board.ts";
import {
  colourVoice,
  type Marks,
  markVoice,
  type Role,
  type Voice,
} from "../coach/mod.ts";
import { type Ink, paint } from "../colour.ts";
import { PROMPT_SYMBOLS, symbolOf } from "../symbols.ts";

/** Marks are drawn with colour too, so that no meaning rests on it alone. */
const LOOKS: Readonly<
  Record<Role, { mark: string; colour: string; ink: Ink }>
> = {
  first: { mark: "()", colour: "blue", ink: { fore: 16, back: 117 } },
  second: { mark: "[]", colour: "orange", ink: { fore: 16, back: 214 } },
  known: { mark: "*", colour: "grey", ink: { fore: 16, back: 249 } },
  safe: { mark: "o", colour: "green", ink: { fore: 16, back: 83 } },
  mine: { mark: "x", colour: "red", ink: { fore: 231, back: 160 } },
  played: { mark: "?", colour: "violet", ink: { fore: 16, back: 183 } },
  better: { mark: "+", colour: "yellow", ink: { fore: 16, back: 227 } },
};
const ROLES = Object.keys(LOOKS) as Role[];
/** The least of the board to show around the marks, and the most that fits 80 columns. */
const MARGIN = 2, MOST = { rows: 16, cols: 18 };

export function reportVoice(colour: boolean): Voice {
  const table = (key: "mark" | "colour"): Record<Role, string> =>
    Object.fromEntries(ROLES.map((role) => [role, LOOKS[role][key]])) as Record<
      Role,
      string
    >;
  return colour ? colourVoice(table("colour")) : markVoice(table("mark"));
}

/** The part of a position around its marks, or all of a small one. */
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
    const { mark, ink } = LOOKS[role];
    const text = mark.length === 2
      ? `${mark[0]}${view.cells[cell]}${mark[1]}`
      : ` ${mark} `;
    return colour ? paint(text, ink) : text;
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

/** The first index and the count to show; the first of `wanted` is always among them. */
function span(wanted: number[], total: number, most: number): [number, number] {
  if (total <= 10) return [0, total];
  const near = wanted.filter((index) => Math.abs(index - wanted[0]) < most);
  const [low, high] = [Math.min(...near), Math.max(...near)];
  const count = Math.min(high - low + 1 + 2 * MARGIN, most, total);
  const centred = Math.ceil((low + high + 1 - count) / 2);
  const first = Math.min(Math.max(centred, wanted[0] + 1 - count), wanted[0]);
  return [Math.max(0, Math.min(first, total - count)), count];
}
