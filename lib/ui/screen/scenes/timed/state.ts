import type { Cell } from "../../../../board/mod.ts";
import { startCellOf, type TimedRun } from "../../../../coach/mod.ts";
import type { Game } from "../../../../game/mod.ts";
import type { Place } from "../../frame.ts";

declare module "../../scene.ts" {
  interface Routes {
    timed: { seed?: bigint };
  }
}

export interface TimedScene {
  readonly kind: "timed";
  /**
   * `dealt` lasts from making a position until it has been drawn. The clock
   * runs only while `asking`, so a slow computer costs the player no time.
   */
  readonly phase: "ready" | "dealt" | "asking" | "over";
  readonly run: TimedRun;
  /** A player who chose the seed may know the positions, so no score is kept. */
  readonly isSeeded: boolean;
  /** The best score before this run. */
  readonly best: number | null;
  /** The position, with any flags that the player has added. */
  readonly game: Game;
  readonly cursor: Cell;
  readonly scroll?: Place;
  /** How long the position, or the result, has been on show. */
  readonly shownFor: number;
  /** What became of the position before this one. */
  readonly last?: "right" | "wrong" | "skipped";
  /** How many of the missed positions the player has looked at again. */
  readonly retried: number;
}

/** The part of the scene that starts afresh with each position. */
export function showing(
  run: TimedRun,
): Pick<TimedScene, "run" | "game" | "cursor" | "scroll" | "shownFor"> {
  const { exercise } = run, cursor = startCellOf(exercise);
  return { run, game: exercise.game, cursor, scroll: undefined, shownFor: 0 };
}

export function isUnderWay({ phase }: TimedScene): boolean {
  return phase === "dealt" || phase === "asking";
}
