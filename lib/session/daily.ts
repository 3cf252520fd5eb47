import {
  centreOf,
  type Level,
  levelLabel,
  type LevelName,
} from "../board/mod.ts";
import { type Mode, MODES } from "./modes.ts";
import { dealtSession, type Session } from "./session.ts";

/** The daily challenge is one board of this mode on each of these levels. */
export const DAILY_MODE: Mode = "no-guess";
export const DAILY_LEVELS: readonly LevelName[] = [
  "beginner",
  "intermediate",
  "expert",
];

const DAY_MS = 86_400_000;

/** Names one daily board. */
export interface Daily {
  /** The date in UTC, as YYYY-MM-DD. */
  readonly day: string;
  readonly level: Level;
  readonly mode: Mode;
}

export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) &&
    Boolean(new Date(text).toJSON()?.startsWith(text));
}

export function dayAfter(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toJSON().slice(0, 10);
}

/**
 * The seed is the date's digits and the start is the centre, so everyone gets
 * the same board.
 */
export function dailySession({ day, level, mode }: Daily): Session {
  const seed = BigInt(day.replaceAll("-", ""));
  return dealtSession({ level, seed, first: "opening" }, {
    mode,
    start: centreOf(level),
  });
}

/**
 * Gives the day whose daily board this is. It looks at the board itself, since
 * a seed or a code can reach it too.
 */
export function dayOf(
  { deal, mode, game: { field } }: Session,
): string | undefined {
  const hasOpening = deal?.first === "opening" || MODES[mode].noGuess;
  if (!deal || !hasOpening || field.start !== centreOf(field)) return undefined;
  const day = `${deal.seed}`.replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3");
  return isDay(day) ? day : undefined;
}

export function isTryAt(daily: Daily, session: Session): boolean {
  const day = dayOf(session), { mode, game } = session;
  return day !== undefined &&
    dailyKey({ day, level: game.field, mode }) === dailyKey(daily);
}

/** Modes that make the same board get the same key, so that they share its one try. */
export function dailyKey({ day, level, mode }: Daily): string {
  return `${day} ${levelLabel(level)} ${MODES[mode].noGuess}`;
}
