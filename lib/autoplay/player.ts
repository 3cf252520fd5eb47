import type { Cell, View } from "../board/mod.ts";
import { type PlayOptions, Solver } from "../solver/mod.ts";

/**
 * A way to play: from what a player sees, the hidden cells to open next. They
 * are opened in order, so a guess should come alone.
 */
export type Strategy = (view: View) => readonly Cell[];

/**
 * The automatic player: certain cells while there are any, then one guess, and
 * no cell once the game is over. It takes any view, and is quickest when each
 * follows on from the last.
 */
export function automaticPlayer(options: PlayOptions = {}): Strategy {
  let solver: Solver | undefined;
  return (view) => {
    if (!solver?.fits(view)) solver = new Solver(view);
    solver.follow(view);
    const safe = solver.deduce();
    if (safe.length > 0) return safe;
    const guess = solver.guess(options);
    return guess === undefined ? [] : [guess];
  };
}
