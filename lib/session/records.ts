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
    return this.#isFirstOf(this.statistics.of(result), result);
  }

  /** The same, among the games that were won without flags. */
  isBestWithoutFlags(result: GameResult): boolean {
    return this.#isFirstOf(this.statistics.of(result)?.noFlags, result);
  }

  #isFirstOf(wins: WinRecords | undefined, { id }: GameResult): boolean {
    const best = wins?.bestTimes[0];
    return best !== undefined && this.statistics.gameOf(best).id === id;
  }
}

const BEST_TIMES = 5;
export const TREND_WINS = 30;

export interface BestTime {
  readonly seconds: number;
  readonly date: string;
}

/** The records of a set of wins. */
export interface WinRecords {
  wins: number;
  bestTimes: BestTime[];
  bestSpeed: number | null;
}

/**
 * One level's records. A game with help counts in `assisted` and nowhere else,
 * and a known board sets no best time or speed.
 */
export interface LevelStatistics extends WinRecords {
  readonly level: string;
  games: number;
  rate: number | null;
  assisted: number;
  streak: number;
  bestStreak: number;
  meanSpeed: number | null;
  bestEfficiency: number | null;
  meanEfficiency: number | null;
  /** The seconds of the latest wins, oldest first. */
  trend: number[];
  /**
   * The wins in which no flag was ever placed. There is no win rate for them,
   * because anyone's early losses have no flags.
   */
  readonly noFlags: WinRecords;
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
  readonly #games = new WeakMap<BestTime, GameResult>();

  get levels(): LevelStatistics[] {
    return Array.from(this.#levels.values(), ({ all }) => all);
  }

  /** Gives the records that this game is compared with. */
  of(result: GameResult): LevelStatistics | undefined {
    return this.#levels.get(recordsLabel(result))?.all;
  }

  /** Gives the game that set one of the best times. */
  gameOf(time: BestTime): GameResult {
    return this.#games.get(time)!;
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
    if (result.won) this.#addWin(all, result);
    if (result.won && result.flags === 0) this.#addWin(all.noFlags, result);
    all.rate = all.wins / all.games;
    all.streak = result.won ? all.streak + 1 : 0;
    all.bestStreak = Math.max(all.bestStreak, all.streak);
    if (!result.won) return;

    const seconds = result.milliseconds / 1000;
    if (all.trend.push(seconds) > TREND_WINS) all.trend.shift();
    const efficiency = efficiencyOf(result.threeBV, result.clicks);
    all.bestEfficiency = Math.max(all.bestEfficiency ?? 0, efficiency);
    all.meanEfficiency = nextMean(all.meanEfficiency, efficiency, all.wins);
    const speed = speedOf(result.threeBV, result.milliseconds);
    if (speed === undefined) return;
    all.meanSpeed = nextMean(all.meanSpeed, speed, ++entry.timed);
  }

  #addWin(records: WinRecords, result: GameResult): void {
    records.wins++;
    if (result.known) return;
    const speed = speedOf(result.threeBV, result.milliseconds);
    if (speed !== undefined) {
      records.bestSpeed = Math.max(records.bestSpeed ?? 0, speed);
    }
    const { bestTimes } = records, seconds = result.milliseconds / 1000;
    if (seconds >= bestTimes[BEST_TIMES - 1]?.seconds) return;
    const time = { seconds, date: result.date };
    this.#games.set(time, result);
    bestTimes.push(time);
    bestTimes.sort((a, b) => a.seconds - b.seconds).splice(BEST_TIMES);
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
    noFlags: { wins: 0, bestTimes: [], bestSpeed: null },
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
