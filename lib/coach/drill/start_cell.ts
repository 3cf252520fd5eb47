import {
  type Cell,
  centreOf,
  HIDDEN,
  sideNeighbours,
} from "../../board/mod.ts";
import { play } from "../../game/mod.ts";
import type { Exercise } from "./exercise.ts";

/**
 * Where the cursor starts in an exercise. It is never on a hidden cell, or on a
 * number that is ready for a chord, because either could be the answer.
 */
export function startCellOf(
  { game, near = centreOf(game.field) }: Exercise,
): Cell {
  // The set grows as it is read, so nearer cells are tried first.
  const cells = new Set([near]);
  for (const cell of cells) {
    const isAnswer = game.cells[cell] === HIDDEN ||
      play(game, { kind: "chord", cell }).ok;
    if (!isAnswer) return cell;
    for (const next of sideNeighbours(game.field, cell)) cells.add(next);
  }
  return near;
}
