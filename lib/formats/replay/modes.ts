import { InputError, type Minefield } from "../../board/mod.ts";
import { gameAfter } from "../../game/mod.ts";
import { recordOfReplay } from "./mouse.ts";
import type { Replay } from "./replay.ts";

/**
 * A game that cannot be replayed under our rules. Its board can still be used.
 */
export class OtherRules extends InputError {
  constructor(readonly field: Minefield, cause: string) {
    super(cause, "Its board can still be played, analysed or converted.");
  }
}

/** The modes of EVF and RMV that the classic rules replay. */
const CLASSIC_MODES = [0, 1, 3, 4, 5, 8, 9, 10];
/** In these modes a needless guess loses, even on a safe cell. */
const STRICT_MODES = [6, 7];
const CHEAT = 2, FIRST_RECURSIVE = 11, LAST_RECURSIVE = 16;

/**
 * Returns the replay, but throws if its mode would give a different game under
 * the classic rules.
 */
export function checkMode(replay: Replay, mode: number): Replay {
  if (CLASSIC_MODES.includes(mode)) return replay;
  if (STRICT_MODES.includes(mode)) {
    if (gameAfter(recordOfReplay(replay)).status !== "playing") return replay;
    throw new OtherRules(
      replay.field,
      `in mode ${mode} a needless guess loses, and the classic rules do not bring this game to its end`,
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
