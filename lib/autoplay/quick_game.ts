import { InputError } from "../board/errors.ts";
import { type Cell, isCell } from "../board/grid.ts";
import type { Minefield } from "../board/minefield.ts";
import type { View } from "../board/view.ts";
import { type Draft, newGame, playInPlace } from "../game/game.ts";
import type { Strategy } from "./player.ts";

/**
 * Lets a strategy play a classic game that starts with the cells `first`, and
 * tells whether it won. The view starts hidden, and is changed in place.
 */
export function playOut(
  field: Minefield,
  view: View,
  first: readonly Cell[],
  strategy: Strategy,
): boolean {
  const game: Draft = { ...newGame(field), cells: view.cells };
  for (let chosen = first;; chosen = strategy(view)) {
    checkChoice(view, chosen);
    for (const cell of chosen) {
      playInPlace(game, { kind: "reveal", cell });
      if (game.status !== "playing") return game.status === "won";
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
