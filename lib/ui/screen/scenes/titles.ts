import { type Level, levelLabel } from "../../../board/mod.ts";
import { dayOf, type GameResult, type Session } from "../../../session/mod.ts";
import { capitalised, seconds } from "../../wording.ts";

/** Gives a title such as `Expert`, `Expert no-guess hard` or `Daily expert`. */
export function gameTitle(
  game: Level & Pick<GameResult, "mode" | "logic" | "daily">,
): string {
  const { mode, logic, daily } = game, label = levelLabel(game);
  if (daily) return `Daily ${label}`;
  return capitalised(
    [label, mode !== "classic" && mode, logic].filter(Boolean).join(" "),
  );
}

export function sessionTitle(session: Session): string {
  const { game, mode, deal } = session;
  return gameTitle({
    ...game.field,
    mode,
    logic: deal?.logic,
    daily: dayOf(session),
  });
}

/** Gives a text such as `42% open, 31 s`. */
export function progressText(
  { game: { field, safeLeft }, elapsed }: Session,
): string {
  const safe = field.mined.length - field.mines;
  const share = Math.floor(100 * (safe - safeLeft) / Math.max(safe, 1));
  return `${share}% open, ${Math.floor(elapsed / 1000)} s`;
}

/** Gives a text such as `Won in 12.34 s`. */
export function outcomeOf({ won, gaveUp, milliseconds }: GameResult): string {
  return `${won ? "Won in" : gaveUp ? "Given up at" : "Lost at"} ${
    seconds(milliseconds)
  }`;
}
