import { type Cell, HIDDEN, neighbours } from "../../board/mod.ts";
import { type Move, newGame, playInPlace } from "../../game/mod.ts";
import type { Units } from "./units.ts";

/**
 * The moves that clear a board with these chords, group by group: a reveal,
 * then each chord with its flags. What they leave is revealed last.
 */
export function lineOf(
  { field, hints }: Units,
  chords: readonly Cell[],
): Move[] {
  const game = newGame(field), moves: Move[] = [];
  /** The engine refuses a move that is not needed, such as a second flag. */
  const tryMove = (move: Move): void => {
    if (!playInPlace(game, move)) moves.push(move);
  };
  /** The zeros and the chords that no group has reached yet. */
  const isWaiting = hints.map((hint) => Number(hint === 0));
  for (const cell of chords) isWaiting[cell] = 1;

  const chord = (cell: Cell, around: readonly Cell[]): void => {
    const hidden = around.filter((other) => game.cells[other] === HIDDEN);
    const mines = hidden.filter((other) => field.mined[other]);
    if (mines.length === hidden.length) return;
    for (const mine of mines) tryMove({ kind: "flag", cell: mine });
    tryMove({ kind: "chord", cell });
  };
  const playGroup = (first: Cell): void => {
    if (!isWaiting[first]) return;
    isWaiting[first] = 0;
    tryMove({ kind: "reveal", cell: first });
    for (const reached = [first]; reached.length > 0;) {
      const cell = reached.pop()!, around = neighbours(field, cell);
      if (hints[cell] > 0) chord(cell, around);
      for (const other of around) {
        if (isWaiting[other]) reached.push(other);
        isWaiting[other] = 0;
      }
    }
  };

  // A group costs the same from any of its cells, so begin as a player would.
  if (field.start !== undefined) playGroup(field.start);
  hints.forEach((hint, cell) => hint === 0 && playGroup(cell));
  chords.forEach(playGroup);
  // A board of nothing but mines is won by flagging them.
  const kind = field.mines === hints.length ? "flag" : "reveal";
  field.mined.forEach((mine, cell) => {
    if (!mine || kind === "flag") tryMove({ kind, cell });
  });
  return moves;
}
