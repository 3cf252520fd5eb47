import { DailyTries, isCountedWin } from "./daily.ts";
import type { GameResult } from "./history.ts";
import { Statistics } from "./statistics.ts";

/** How many past games are held for listing; the history itself has no limit. */
const LISTED_GAMES = 1000;

/** All that a player's history adds up to. */
export class Records {
  readonly statistics = new Statistics();
  readonly daily = new DailyTries();
  readonly #recent: GameResult[] = [];

  add(result: GameResult): void {
    this.statistics.add(result);
    this.daily.add(result);
    if (this.#recent.push(result) >= 2 * LISTED_GAMES) {
      this.#recent.splice(0, LISTED_GAMES);
    }
  }

  /** The latest games, newest first. */
  get recent(): GameResult[] {
    return this.#recent.slice(-LISTED_GAMES).reverse();
  }

  /** Whether a game that has been added holds the best time of its level. */
  isBestTime(result: GameResult): boolean {
    const best = this.statistics.of(result)?.bestTimes[0];
    return isCountedWin(result) && best?.date === result.date &&
      best.seconds === result.milliseconds / 1000;
  }
}
