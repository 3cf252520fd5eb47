import type { Cell } from "../../board/mod.ts";
import { MASK_SIZE } from "../directions.ts";
import { SAFE } from "../position.ts";
import type { TrainingSolver } from "./training_solver.ts";

/**
 * Opens a cell and every safe cell that follows, with each number that they
 * could show. It calls `visit` on each counted position that needs a guess,
 * with the chance of reaching it. It leaves out a line that `isWanted` refuses.
 */
export function forNextGuesses(
  { position, counter }: TrainingSolver,
  guess: Cell,
  isWanted: (chance: number) => boolean,
  visit: (chance: number) => void,
): void {
  counter.count();
  const { logLayouts } = counter;
  const open = (cell: Cell): void => {
    const mark = position.trailLength, fewest = -position.need[cell];
    const most = fewest + MASK_SIZE[position.unknownAround[cell]];
    for (let number = fewest; number <= most; number++) {
      position.open(cell, number);
      if (position.propagate() && counter.count()) goOn();
      position.undo(mark);
    }
  };
  const goOn = (): void => {
    const chance = Math.exp(counter.logLayouts - logLayouts);
    const hasSettled = counter.settleProven();
    if (position.unknownCount === 0 || !isWanted(chance)) return;
    const safe = position.state.indexOf(SAFE);
    if (safe >= 0) return open(safe);
    if (hasSettled) counter.count();
    visit(chance);
  };
  open(guess);
}
