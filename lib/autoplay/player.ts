import type { Cell, View } from "../board/mod.ts";
import { type PlayOptions, Solver } from "../solver/mod.ts";
import type { GameInRun } from "./setup.ts";

/**
 * A way to play. It gets what a player sees, and returns the hidden cells to
 * open next. They are opened in order, so a guess should be returned on its
 * own.
 */
export type Strategy = (view: View) => readonly Cell[];

/**
 * Makes the automatic player. It returns safe cells while there are any, then
 * one guess, and no cell once the game is over. It accepts any view, and is
 * fastest when each view continues the last one. In a simulated game it follows
 * that game's rule for the first move, unless it was given its own.
 */
export function automaticPlayer(options: PlayOptions = {}): Strategy {
  let solver: Solver | undefined;
  return (view: View & Partial<GameInRun>) => {
    if (!solver?.fits(view)) solver = new Solver(view);
    solver.follow(view);
    const safe = solver.deduce();
    if (safe.length > 0) return safe;
    const { effort, first = view.first } = options;
    const guess = solver.guess({ effort, first });
    return guess === undefined ? [] : [guess];
  };
}
