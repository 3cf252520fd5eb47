import { type Cell, centreOf } from "../../../../board/mod.ts";
import type { Remark } from "../../../../coach/mod.ts";
import type { Move } from "../../../../game/mod.ts";
import type { BoardSearch } from "../../../../generate/mod.ts";
import type { Session } from "../../../../session/mod.ts";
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
  /** The remaining steps of a hint. The first is the one on show. */
  readonly hint: readonly Remark[];
  readonly showsOdds: boolean;
  /** These are absent while they are being worked out. */
  readonly odds?: Odds;
  readonly isWatching: boolean;
  /**
   * This is set while ticks are making the board. It holds the move that waits
   * for it, if there is one.
   */
  readonly waiting?: {
    readonly search: BoardSearch;
    readonly move?: Move;
    readonly share: number;
  };
  readonly ending?: Ending;
}

export interface Ending {
  readonly at: number;
  /** The record that the game has set, if any. */
  readonly best?: string;
  /** When Space was last pressed too early to deal a new game. */
  readonly spaceAt?: number;
  /**
   * The figures of a win, or the coach's comment on a loss. It comes one tick
   * after the last move, so that the move is drawn at once.
   */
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
    showsOdds: false,
    isWatching: false,
    waiting: search && { search, share: 0 },
  };
}
