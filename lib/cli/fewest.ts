import type { Minefield } from "../board/mod.ts";
import { type FewestClicks, fewestClicks } from "../coach/mod.ts";
import { CLASSIC_RULES, type GameRecord } from "../game/mod.ts";
import { commandFor } from "../platform/mod.ts";
import { fewestText } from "../ui/reports/mod.ts";
import type { Flags } from "./flags.ts";

/** Slow enough to follow. */
const MILLISECONDS_A_CLICK = 500;

/** The fewest clicks for `analyze`, if `--clicks` asks for them. */
export function fewestIfAsked(
  field: Minefield,
  flags: Flags,
): FewestClicks | undefined {
  return flags.has("clicks") ? fewestClicks(field) : undefined;
}

/** What `analyze --clicks` tells people last, of a map or of a position. */
export function clicksAdvice(flags: Flags, isMap: boolean): string {
  if (!flags.has("clicks")) return "";
  return isMap
    ? `To watch the clicks: ${commandFor("game")} replay FILE --fewest\n`
    : "A position has no fewest clicks: --clicks needs a map of the mines.\n";
}

/** The fewest clicks as a game to watch, with words for its heading. */
export function fewestGame(
  field: Minefield,
): { record: GameRecord; origin: string } {
  const fewest = fewestClicks(field);
  const moves = fewest.moves.map((move, index) => ({
    ...move,
    at: index * MILLISECONDS_A_CLICK,
  }));
  return {
    record: { field, rules: CLASSIC_RULES, moves },
    origin: `, which takes ${fewestText(fewest)}`,
  };
}
