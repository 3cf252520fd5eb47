import { type Cell, centreOf } from "../../../../board/mod.ts";
import type { Move } from "../../../../game/mod.ts";
import type { BoardSearch } from "../../../../generate/mod.ts";
import type { Session } from "../../../../session/mod.ts";
import type { Remark } from "../../../coach/mod.ts";
import type { Place } from "../../frame.ts";
import type { GameScene, Route } from "../../scene.ts";
import type { Odds } from "../../widgets/faces.ts";

declare module "../../scene.ts" {
  interface Routes {
    /** With `search`, the game first waits for its board to be found. */
    play: { session: Session; cursor?: Cell; search?: BoardSearch };
  }
}

export interface PlayScene extends GameScene {
  readonly cursor: Cell;
  readonly scroll?: Place;
  /** A pause hides the board and stops the clock. */
  readonly isPaused: boolean;
  /** The steps of a hint still to come, the one on show first. */
  readonly hint: readonly Remark[];
  readonly odds?: Odds;
  readonly isWatching: boolean;
  /** While ticks are still making the board, and any move that waits for it. */
  readonly waiting?: {
    readonly search: BoardSearch;
    readonly move?: Move;
    readonly share: number;
  };
  readonly ending?: Ending;
}

export interface Ending {
  readonly at: number;
  readonly isBest: boolean;
  /** The figures of a win, or the coach's word on a loss: a tick after the last move. */
  readonly detail?: Remark;
}

export function createPlay(
  { session, cursor, search }: Route<"play">,
): PlayScene {
  const { field } = session.game;
  return {
    kind: "play",
    session,
    cursor: cursor ?? session.moves.at(-1)?.cell ?? field.start ??
      centreOf(field),
    isPaused: false,
    hint: [],
    isWatching: false,
    waiting: search && { search, share: 0 },
  };
}
