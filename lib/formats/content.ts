import type { View } from "../board/mod.ts";
import type { Board } from "./jsonl.ts";

/** What a player sees, where the mine total may not be known. */
export interface Position extends Omit<View, "mines"> {
  readonly mines?: number;
}

interface Read {
  /** How the symbols were taken, where they are not our own. */
  readonly reading?: string;
}

export interface BoardContent extends Board, Read {}

export interface PositionContent extends Read {
  readonly position: Position;
}

/** One thing that a file holds. */
export type Content = BoardContent | PositionContent;

/** What the caller knows of a file, and what it can use. */
export interface ReadOptions {
  /** The mine total. It replaces a position's own. */
  readonly mines?: number;
  /** The symbols that stand for a hidden cell. */
  readonly hidden?: string;
  /** The symbols that stand for a mine. */
  readonly bomb?: string;
  /**
   * Whether any mines fit a position, which settles some notations. A caller
   * that gives none wants boards, and a grid is then a board if it can be one.
   */
  readonly isPossible?: (position: Position) => boolean;
}
