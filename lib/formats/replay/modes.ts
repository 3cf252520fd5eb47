import { InputError, type Minefield } from "../../board/mod.ts";
import { gameAfter, type GameOrigin } from "../../game/mod.ts";
import { recordOfReplay } from "./mouse.ts";
import type { Replay } from "./replay.ts";
import { MARKED_MODES } from "./signature.ts";

/**
 * A game that cannot be replayed under our rules. Its board can still be used.
 */
export class OtherRules extends InputError {
  constructor(readonly field: Minefield, cause: string) {
    super(cause, "You can still play, analyse or convert its board.");
  }
}

/** The modes of EVF and RMV that the classic rules replay. */
const CLASSIC_MODES = [0, 1, 3, 4, 5, 8, 9, 10];
/** In these modes a needless guess loses, even on a safe cell. */
const STRICT_MODES = [6, 7];
const CHEAT = 2, FIRST_RECURSIVE = 11, LAST_RECURSIVE = 16;
export const STANDARD = 0, KNOWN_BOARD = 1, DENSITY = 3;
/** The modes that we can replay, but do not have. */
export const OTHER_EVF_MODES: readonly number[] = [DENSITY, 4, 6, 9, 10];
/** The numbers of our own modes. */
const NUMBERS: Readonly<Record<string, number>> = {
  "no-guess": 5,
  strict: 7,
  fair: 8,
};

export function movesMines({ mode }: GameOrigin): boolean {
  return mode === "fair" || mode === "strict";
}

/** A file has room for one mode, so this gives the one that matters most. */
export function modeNumberOf(origin: GameOrigin): number {
  const { mode = "classic", evfMode, hadHelp, isBoardKnown } = origin;
  if (hadHelp) return CHEAT;
  if (isBoardKnown && !movesMines(origin)) return KNOWN_BOARD;
  return NUMBERS[mode] ?? evfMode ?? STANDARD;
}

/** What the mode of another program's file says about its game. */
export function originOfMode(number: number): GameOrigin {
  const mode = MARKED_MODES.find((mode) => NUMBERS[mode] === number);
  if (mode) return { mode, isConverted: true };
  if (number === STANDARD) return { isConverted: true };
  if (number === KNOWN_BOARD) return { isBoardKnown: true, isConverted: true };
  return { evfMode: number, isConverted: true };
}

/**
 * Returns the replay with its mode noted, but throws if that mode would give a
 * different game under the classic rules.
 */
export function withMode(plain: Replay, mode: number): Replay {
  const replay = { ...plain, origin: originOfMode(mode) };
  if (CLASSIC_MODES.includes(mode)) return replay;
  if (STRICT_MODES.includes(mode)) {
    if (gameAfter(recordOfReplay(replay)).status !== "playing") return replay;
    throw new OtherRules(
      replay.field,
      `in mode ${mode} a needless guess loses, so this game does not ` +
        "end in the same way under the classic rules",
    );
  }
  const kind = mode === CHEAT
    ? "cheat"
    : mode >= FIRST_RECURSIVE && mode <= LAST_RECURSIVE
    ? "recursive"
    : "unknown";
  throw new OtherRules(
    replay.field,
    `mode ${mode} (${kind}) does not follow the classic rules`,
  );
}
