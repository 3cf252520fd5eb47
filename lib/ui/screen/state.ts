import { type Cell, centreOf, type Size } from "../../board/grid.ts";
import type { Move } from "../../game/game.ts";
import type { BoardSearch } from "../../generate/search.ts";
import { hasBegun, type Session } from "../../session/session.ts";
import type { Analysis } from "../../solver/mod.ts";
import type { HintStep } from "../coaching.ts";
import type { Look } from "./draw.ts";
import { isTooSmall, type Scroll } from "./layout.ts";

/** What stays the same for a whole run of the full-screen game. */
export interface Settings extends Look {
  /** What to type to run this program. */
  readonly command: string;
  readonly nextSeed: () => bigint;
}

export interface ScreenState {
  readonly settings: Settings;
  readonly window: Size;
  readonly session: Session;
  /** Goes up whenever the player leaves one game for another. */
  readonly gameNumber: number;
  /** Whether the next new game is free of guesses. */
  readonly noGuess: boolean;
  /** Every mode but `board` hides the board and stops the clock. */
  readonly mode: "board" | "paused" | "help" | "levels";
  readonly helpPage: number;
  readonly cursor: Cell;
  readonly scroll: Scroll;
  /** Shown until the next key. */
  readonly notice: string;
  /** Shown from the end of a game. */
  readonly ending: string;
  /** The key that will abandon the game if it is pressed again. */
  readonly confirming?: string;
  /** The steps of a hint still to come, the one on show first. */
  readonly hint: readonly HintStep[];
  readonly overlay?: Analysis;
  readonly isWatching: boolean;
  /** The first reveal, while ticks are still making its board. */
  readonly waiting?: { readonly move: Move; readonly search: BoardSearch };
  /** The time of the last event. */
  readonly now: number;
  readonly hasQuit: boolean;
}

export function initialState(
  session: Session,
  settings: Settings,
  window: Size,
  now: number,
): ScreenState {
  const { field } = session.game;
  return {
    settings,
    window,
    session,
    gameNumber: 0,
    noGuess: session.mode === "no-guess",
    mode: "board",
    helpPage: 0,
    cursor: session.moves.at(-1)?.cell ?? field.start ?? centreOf(field),
    scroll: { row: 0, col: 0 },
    notice: "",
    ending: "",
    hint: [],
    isWatching: false,
    now,
    hasQuit: false,
  };
}

export function isInProgress({ session }: ScreenState): boolean {
  return hasBegun(session) && session.game.status === "playing";
}

export function isBoardShown({ mode, window }: ScreenState): boolean {
  return mode === "board" && !isTooSmall(window);
}
