import { InputError } from "../board/errors.ts";
import { type Cell, cellCount, isCell, neighbours } from "../board/grid.ts";
import { hintAt, type Minefield } from "../board/minefield.ts";
import type { View } from "../board/view.ts";
import type { Strategy } from "./player.ts";

/**
 * Lets a strategy finish a classic game that starts with the cells `first`, and
 * tells whether it won. For speed the view is changed in place; a property test
 * holds the result equal to `play`'s.
 */
export function playOut(
  field: Minefield,
  view: View,
  first: readonly Cell[],
  strategy: Strategy,
): boolean {
  const { cells } = view;
  let safeLeft = cellCount(field) - field.mines;
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] >= 0) safeLeft--;
  }
  const empty: Cell[] = [];
  const open = (cell: Cell): void => {
    if (cells[cell] >= 0) return;
    safeLeft--;
    if ((cells[cell] = hintAt(field, cell)) === 0) empty.push(cell);
  };
  for (let chosen = first;; chosen = strategy(view)) {
    checkChoice(view, chosen);
    for (const cell of chosen) {
      if (field.mined[cell]) return false;
      open(cell);
      while (empty.length > 0) neighbours(field, empty.pop()!).forEach(open);
      if (safeLeft === 0) return true;
    }
  }
}

/** Throws unless the cells are on the board, and one of them is hidden. */
export function checkChoice(view: View, chosen: readonly Cell[]): void {
  let opensOne = false;
  for (const cell of chosen) {
    if (!isCell(view, cell)) {
      throw new InputError(
        `the strategy chose ${cell}, which is no cell`,
        undefined,
        "bad-strategy",
      );
    }
    opensOne ||= view.cells[cell] < 0;
  }
  if (!opensOne) {
    throw new InputError(
      "the strategy chose no hidden cell",
      undefined,
      "bad-strategy",
    );
  }
}
