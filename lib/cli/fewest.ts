import type { Minefield } from "../board/mod.ts";
import { fewestClicks } from "../coach/mod.ts";
import { CLASSIC_RULES, type GameRecord } from "../game/mod.ts";
import { fewestText } from "../ui/reports/mod.ts";

/** Slow enough to follow. */
const MILLISECONDS_A_CLICK = 500;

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
