import { type Level, levelLabel } from "../board/mod.ts";
import { efficiencyOf, speedOf } from "../coach/mod.ts";
import {
  type Daily,
  DAILY_LEVELS,
  DAILY_MODE,
  dailyKey,
  dayAfter,
} from "./daily.ts";
import type { GameResult } from "./history.ts";

/**
 * Only this many past games are held in memory for listing. The history file
 * has no limit.
 */
const LISTED_GAMES = 1000;

/** Everything that is worked out from a player's history. */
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

const BEST_TIMES = 5;
export const TREND_WINS = 30;

/**
 * One level's records. A game with help counts in `assisted` and nowhere else,
 * and a known board sets no best time or speed.
 */
export interface LevelStatistics {
  readonly level: string;
  games: number;
  wins: number;
  rate: number | null;
  assisted: number;
  streak: number;
  bestStreak: number;
  bestTimes: { seconds: number; date: string }[];
  bestSpeed: number | null;
  meanSpeed: number | null;
  bestEfficiency: number | null;
  meanEfficiency: number | null;
  /** The seconds of the latest wins, oldest first. */
  trend: number[];
}

/**
 * Gives a name such as `expert no-guess`. Each mode, grade and reveal rule has
 * records of its own.
 */
export function recordsLabel(
  game: Level & Pick<GameResult, "mode" | "logic" | "reveal">,
): string {
  return levelLabel(game) + (game.mode === "classic" ? "" : ` ${game.mode}`) +
    (game.logic ? ` ${game.logic}` : "") +
    (game.reveal === "cascade" ? "" : ` ${game.reveal}`);
}

/**
 * Takes results one by one and stores only totals, so a long history needs no
 * more memory.
 */
export class Statistics {
  readonly #levels = new Map<string, { all: LevelStatistics; timed: number }>();

  get levels(): LevelStatistics[] {
    return Array.from(this.#levels.values(), ({ all }) => all);
  }

  /** Gives the records that this game is compared with. */
  of(result: GameResult): LevelStatistics | undefined {
    return this.#levels.get(recordsLabel(result))?.all;
  }

  add(result: GameResult): void {
    const level = recordsLabel(result);
    if (!this.#levels.has(level)) {
      this.#levels.set(level, { all: blank(level), timed: 0 });
    }
    const entry = this.#levels.get(level)!, { all } = entry;
    if (result.assisted) {
      all.assisted++;
      return;
    }
    all.games++;
    all.wins += Number(result.won);
    all.rate = all.wins / all.games;
    all.streak = result.won ? all.streak + 1 : 0;
    all.bestStreak = Math.max(all.bestStreak, all.streak);
    if (!result.won) return;

    const seconds = result.milliseconds / 1000;
    if (!result.known) all.bestTimes.push({ seconds, date: result.date });
    all.bestTimes.sort((a, b) => a.seconds - b.seconds).splice(BEST_TIMES);
    if (all.trend.push(seconds) > TREND_WINS) all.trend.shift();
    const efficiency = efficiencyOf(result.threeBV, result.clicks);
    all.bestEfficiency = Math.max(all.bestEfficiency ?? 0, efficiency);
    all.meanEfficiency = nextMean(all.meanEfficiency, efficiency, all.wins);
    const speed = speedOf(result.threeBV, result.milliseconds);
    if (speed === undefined) return;
    if (!result.known) all.bestSpeed = Math.max(all.bestSpeed ?? 0, speed);
    all.meanSpeed = nextMean(all.meanSpeed, speed, ++entry.timed);
  }
}

function nextMean(mean: number | null, value: number, count: number): number {
  return mean === null ? value : mean + (value - mean) / count;
}

function blank(level: string): LevelStatistics {
  return {
    level,
    games: 0,
    wins: 0,
    rate: null,
    assisted: 0,
    streak: 0,
    bestStreak: 0,
    bestTimes: [],
    bestSpeed: null,
    meanSpeed: null,
    bestEfficiency: null,
    meanEfficiency: null,
    trend: [],
  };
}

/** Remembers the first try at each daily board, because only that try counts. */
class DailyTries {
  readonly #first = new Map<string, GameResult>();
  readonly #wonDays = new Set<string>();

  add(result: GameResult): void {
    const { daily: day, mode } = result;
    if (day === undefined) return;
    const key = dailyKey({ day, level: result, mode });
    if (this.#first.has(key)) return;
    this.#first.set(key, result);
    const isChallenge = mode === DAILY_MODE &&
      DAILY_LEVELS.some((name) => name === levelLabel(result));
    if (isChallenge && isCountedWin(result)) this.#wonDays.add(day);
  }

  firstTry(daily: Daily): GameResult | undefined {
    return this.#first.get(dailyKey(daily));
  }

  isWon(day: string): boolean {
    return this.#wonDays.has(day);
  }

  /**
   * Counts the days in a row with a counted win. Today cannot break the streak
   * until it is over.
   */
  streak(today: string): number {
    return this.#streakUpTo(this.isWon(today) ? today : dayAfter(today, -1));
  }

  get bestStreak(): number {
    const lastDays = [...this.#wonDays]
      .filter((day) => !this.isWon(dayAfter(day, 1)));
    return Math.max(0, ...lastDays.map((day) => this.#streakUpTo(day)));
  }

  #streakUpTo(day: string): number {
    let days = 0;
    while (this.isWon(dayAfter(day, -days))) days++;
    return days;
  }
}

function isCountedWin({ won, assisted, known }: GameResult): boolean {
  return won && !assisted && !known;
}
