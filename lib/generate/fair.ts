// In the fair modes, the mines can move just before a move is played, so that a
// forced guess never loses. The new layout fits every number that the player
// has seen, so nothing on the screen changes.

import { createMinefield, InputError, type Minefield } from "../board/mod.ts";
import { type Game, type Move, targetsOf, viewOf } from "../game/mod.ts";
import { type Conditions, Solver } from "../solver/mod.ts";
import { quickDraw } from "./rng.ts";

/**
 * With `fair`, if no cell is certainly safe, then any cell that could be safe
 * is safe. `strict` adds a rule: if some cell is certainly safe, then any cell
 * that could be a mine is a mine.
 */
export type Fairness = "fair" | "strict";

/**
 * Returns the layout to play a move on. If the mines must move, the new layout
 * is drawn uniformly from those that fit the visible board and give the move
 * the result that `fairness` requires.
 */
export function layoutFor(
  game: Game,
  move: Move,
  fairness: Fairness,
  seed: bigint,
): Minefield {
  const { field } = game, targets = targetsOf(game, move);
  const hitsMine = targets.some((cell) => field.mined[cell]);
  if (targets.length === 0 || (!hitsMine && fairness === "fair")) return field;
  const solver = new Solver(field);
  solver.load(viewOf(game));
  // The mines can stay if a forced guess is already safe, or if a needless
  // guess already hits a mine.
  const isForced = solver.deduce().length === 0;
  if (isForced !== hitsMine) return field;
  const uncertain = targets.find((cell) => solver.decide(cell) !== "safe");
  if (uncertain === undefined) return field;
  const conditions: Conditions = isForced
    ? { safe: targets }
    : { mined: [uncertain] };
  // Each redraw needs a seed of its own, or the redraws of a game would be
  // correlated. `safeLeft` falls with every reveal, and does not depend on
  // flags or on undo.
  const draw = quickDraw(
    BigInt.asUintN(64, (seed << 20n) + BigInt(game.safeLeft)),
  );
  try {
    const mined = solver.sample(draw, conditions);
    if (!mined) return field;
    const keepsStart = field.start !== undefined && !mined[field.start];
    return createMinefield(field, mined, keepsStart ? field.start : undefined);
  } catch (error) {
    // If the solver reaches its work limit, it cannot draw a layout, so the
    // move is left to luck.
    if (error instanceof InputError && error.code === "no-board") return field;
    throw error;
  }
}
