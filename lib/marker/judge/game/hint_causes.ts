import {
  type Cell,
  cellsWhere,
  coordinatesOf,
  FLAG,
  hintAt,
} from "../../../board/mod.ts";
import type { Game } from "../../../game/mod.ts";
import { SIZE } from "../../board.ts";

/**
 * Where a faulty program looks for the neighbour `down` and `right` of a cell.
 */
type NeighbourLookup = (
  row: number,
  col: number,
  down: number,
  right: number,
) =>
  | Cell
  | undefined;

const { rows, cols } = SIZE;
const DIRECTIONS = [
  [-1, -1, "above left"],
  [-1, 0, "above"],
  [-1, 1, "above right"],
  [0, -1, "to the left"],
  [0, 1, "to the right"],
  [1, -1, "below left"],
  [1, 0, "below"],
  [1, 1, "below right"],
] as const;

const only = (
  test: (r: number, c: number, down: number, right: number) => boolean,
): NeighbourLookup =>
(row, col, down, right) => {
  const r = row + down, c = col + right;
  const isInside = r >= 0 && r < rows && c >= 0 && c < cols;
  return isInside && test(r, c, down, right) ? r * cols + c : undefined;
};
const wrapped: NeighbourLookup = (row, col, down, right) =>
  (row + down + rows) % rows * cols + (col + right + cols) % cols;

// deno-fmt-ignore
const MISTAKES: readonly (readonly [string, NeighbourLookup])[] = [
  ["the count wraps around the edges of the board", wrapped],
  ["the count goes past the end of a row, into the next row", (row, col, down, right) => (row + down) * cols + col + right],
  ["index -1 wraps around to the far edge", (row, col, down, right) => row + down < rows && col + right < cols ? wrapped(row, col, down, right) : undefined],
  ["the count skips diagonal neighbours", only((_r, _c, down, right) => down * right === 0)],
  ["the count takes only diagonal neighbours", only((_r, _c, down, right) => down * right !== 0)],
  ["bombs in the first row or column are missed: did you write > 0 instead of >= 0?", only((r, c) => r > 0 && c > 0)],
  ["bombs in the last row or column are missed", only((r, c) => r < rows - 1 && c < cols - 1)],
  ["bombs in the first row are missed", only((r) => r > 0)],
  ["bombs in the first column are missed", only((_r, c) => c > 0)],
  ["bombs in the last row are missed", only((r) => r < rows - 1)],
  ["bombs in the last column are missed", only((_r, c) => c < cols - 1)],
  ["a loop stops one cell early: did you write < instead of <=?", only((_r, _c, down, right) => down < 1 && right < 1)],
  ...DIRECTIONS.map(([y, x, name]) => [`the neighbour ${name} is not counted`, only((_r, _c, down, right) => down !== y || right !== x)] as const),
];

/**
 * Lists the usual mistakes that would give every number on this board. The last
 * item is a general cause, which always fits.
 */
export function hintCauses(game: Game, board: string): string[] {
  const { field, cells } = game;
  const open = cellsWhere(
    field,
    (c) => cells[c] >= 0 && /[ \d]/.test(board[c]),
  );
  const explains = (hintOf: (cell: Cell) => number): boolean =>
    open.length > 0 && open.every((cell) => hintOf(cell) === +board[cell]);
  const counted = (look: NeighbourLookup) => (cell: Cell): number =>
    DIRECTIONS.filter(([down, right]) =>
      field.mined[look(...coordinatesOf(field, cell), down, right) ?? -1]
    ).length;
  const unflagged = only((r, c) => cells[r * cols + c] !== FLAG);
  const suspects = [
    ["flagged bombs are not counted", counted(unflagged)],
    ["every count is one too high", (cell: Cell) => hintAt(field, cell) + 1],
    ...MISTAKES.map(([cause, look]) => [cause, counted(look)] as const),
  ] as const;
  return [
    ...suspects.filter(([, hintOf]) => explains(hintOf)).map(([cause]) =>
      cause
    ),
    "the neighbours are counted wrongly, or map.txt is read in the wrong order",
  ];
}
