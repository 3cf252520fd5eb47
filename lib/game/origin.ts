/**
 * How a game came about, where that is not the classic way. A replay file that
 * we write says all of this, and reading the file gives it back.
 */
export interface GameOrigin {
  /** The mode that it was played in. The default is `classic`. */
  readonly mode?: "classic" | "no-guess" | "fair" | "strict";
  /** For a mode that we do not have, the number that EVF and RMV give it. */
  readonly evfMode?: number;
  /** Whether a program helped or played, as with a hint or an undo. */
  readonly hadHelp?: boolean;
  /** Whether the player may have known the board beforehand. */
  readonly isBoardKnown?: boolean;
  /** Whether it comes from another program's file, or went through `convert`. */
  readonly isConverted?: boolean;
}
