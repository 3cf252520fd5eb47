import { type Level, levelLabel } from "../../../board/levels.ts";
import type { Result } from "../../../session/history.ts";
import type { Mode } from "../../../session/modes.ts";
import type { Session } from "../../../session/session.ts";
import { capitalised, seconds } from "../../wording.ts";

/** `Expert`, `Expert no-guess` or `Daily expert`. */
export function gameTitle(level: Level, mode: Mode, day?: string): string {
  const label = levelLabel(level);
  if (day) return `Daily ${label}`;
  return capitalised(mode === "classic" ? label : `${label} ${mode}`);
}

/** `42% open, 31 s`. */
export function progressText(
  { game: { field, safeLeft }, elapsed }: Session,
): string {
  const safe = field.mined.length - field.mines;
  const share = Math.floor(100 * (safe - safeLeft) / Math.max(safe, 1));
  return `${share}% open, ${Math.floor(elapsed / 1000)} s`;
}

/** `Won in 12.34 s`. */
export function outcomeOf({ won, gaveUp, milliseconds }: Result): string {
  return `${won ? "Won in" : gaveUp ? "Given up at" : "Lost at"} ${
    seconds(milliseconds)
  }`;
}
