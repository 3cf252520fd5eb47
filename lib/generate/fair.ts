import { createMinefield, InputError, type Minefield } from "../board/mod.ts";
import { type Game, type Move, targetsOf, viewOf } from "../game/mod.ts";
import { type Conditions, Solver } from "../solver/mod.ts";
import { quickDraw } from "./rng.ts";

/**
 * `fair`: where no cell is certainly safe, any that could be safe is. `strict`:
 * also, where one is, any cell that could be a mine is one.
 */
export type Fairness = "fair" | "strict";

/**
 * The layout on which a move is played. Where the mines must move, it is drawn
 * uniformly from those that fit all that is seen and give the move its due.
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
  // A guess that was forced and missed, or needless and hit, stands as it is.
  const isForced = solver.deduce().length === 0;
  if (isForced !== hitsMine) return field;
  const doubtful = targets.find((cell) => solver.decide(cell) !== "safe");
  if (doubtful === undefined) return field;
  const due: Conditions = isForced ? { safe: targets } : { mined: [doubtful] };
  // Flags do not count in the draw, and no two positions of a game share one.
  const draw = quickDraw(
    BigInt.asUintN(64, (seed << 20n) + BigInt(game.safeLeft)),
  );
  try {
    const mined = solver.sample(draw, due);
    if (!mined) return field;
    const keepsStart = field.start !== undefined && !mined[field.start];
    return createMinefield(field, mined, keepsStart ? field.start : undefined);
  } catch (error) {
    // Past the solver's work limit nothing is known, and the move is plain luck.
    if (error instanceof InputError && error.code === "no-board") return field;
    throw error;
  }
}
