// Looks for mines that can change places without changing any number.

import { type Cell, neighbours } from "../../board/mod.ts";
import { MINE, type Position } from "../position.ts";

/** A longer swap is rare, and the search grows quickly with its length. */
const MOST_CELLS = 6;

/**
 * Whether a mine on `cell` can always be swapped away unseen. `ifMine` gives the
 * status of each cell that is certain if `cell` is a mine. A swap turns some of
 * those from mines into safe cells, and as many the other way. It must change
 * the number of no cell outside it.
 */
export function hasHiddenSwap(
  position: Position,
  cell: Cell,
  ifMine: ReadonlyMap<Cell, number>,
): boolean {
  const isMine = (other: Cell): boolean =>
    (ifMine.get(other) ?? position.state[other]) === MINE;
  const changeOf = (member: Cell): number => isMine(member) ? -1 : 1;
  const canFinish = (swap: readonly Cell[]): boolean => {
    const changeIn = (cells: readonly Cell[]): number =>
      cells.filter((other) => swap.includes(other))
        .reduce((sum, member) => sum + changeOf(member), 0);
    const witness = swap.flatMap((member) => neighbours(position, member))
      .find((other) =>
        !swap.includes(other) && !isMine(other) &&
        changeIn(neighbours(position, other)) !== 0
      );
    if (witness === undefined) return changeIn(swap) === 0;
    if (swap.length === MOST_CELLS) return false;
    // Either this cell joins the swap, or a neighbour puts its number right.
    const around = neighbours(position, witness), change = changeIn(around);
    return [witness, ...around.filter((other) => changeOf(other) * change < 0)]
      .some((other) =>
        ifMine.has(other) && !swap.includes(other) &&
        canFinish([...swap, other])
      );
  };
  return canFinish([cell]);
}
