import type { SimulatedGame } from "./referee.ts";

/** What one player's games add up to. */
export interface Sums {
  games: number;
  wins: number;
  forfeits: number;
  turns: number;
  guesses: number;
  needlessLosses: number;
  /** The time that the player took to answer. */
  milliseconds: number;
}

function noSums(): Sums {
  return {
    games: 0,
    wins: 0,
    forfeits: 0,
    turns: 0,
    guesses: 0,
    needlessLosses: 0,
    milliseconds: 0,
  };
}

/**
 * One player's results for a batch of games. They are summed here, because
 * sending an object for each game from a worker would take longer than playing
 * it.
 */
export interface BatchResult {
  readonly sums: Sums;
  /** For each game, 1 for a win and 0 for a loss. */
  readonly won: number[];
  readonly forfeits: { readonly game: number; readonly cause: string }[];
  log: string;
  positions: string;
}

export function emptyBatchResult(): BatchResult {
  return { sums: noSums(), won: [], forfeits: [], log: "", positions: "" };
}

export function addResult(batch: BatchResult, result: SimulatedGame): void {
  const { sums } = batch, { game, forfeit: cause } = result;
  sums.games++;
  sums.wins += Number(result.won);
  sums.turns += result.turns;
  sums.guesses += result.guesses;
  sums.needlessLosses += Number(result.isNeedlessLoss);
  if (cause !== undefined) {
    sums.forfeits = batch.forfeits.push({ game, cause });
  }
  batch.won.push(Number(result.won));
  batch.log += result.log ?? "";
  batch.positions += result.positions ?? "";
}

function addSums(total: Sums, part: Sums): void {
  for (const key of Object.keys(total) as (keyof Sums)[]) {
    total[key] += part[key];
  }
}

/** The sums of one player, or of two on the same games. */
export class Score {
  readonly first = noSums();
  readonly second = noSums();
  /** The games that the first won and the second lost, and the other way round. */
  onlyFirst = 0;
  onlySecond = 0;

  add(first: BatchResult, second?: BatchResult): void {
    addSums(this.first, first.sums);
    if (!second) return;
    addSums(this.second, second.sums);
    first.won.forEach((won, index) => {
      if (won === second.won[index]) return;
      if (won) this.onlyFirst++;
      else this.onlySecond++;
    });
  }

  get difference(): Difference {
    return pairedDifference(this.onlyFirst, this.onlySecond, this.first.games);
  }
}

/** A 95% interval reaches this many standard deviations to each side. */
const Z = 1.959963984540054;

/** Wins out of games, with the 95% Wilson interval of the rate. */
export interface WinRate {
  /** How many games were played. */
  readonly games: number;
  /** How many of them were won. */
  readonly wins: number;
  /** Wins over games, from 0 to 1. */
  readonly rate: number;
  /** The lower end of the interval. */
  readonly low: number;
  /** Its upper end. */
  readonly high: number;
}

export function winRate(wins: number, games: number): WinRate {
  if (games === 0) return { games, wins, rate: 0, low: 0, high: 1 };
  const rate = wins / games, pull = Z * Z / games;
  const middle = (rate + pull / 2) / (1 + pull);
  const margin = Z * Math.sqrt((rate * (1 - rate) + pull / 4) / games) /
    (1 + pull);
  return {
    games,
    wins,
    rate,
    low: wins === 0 ? 0 : middle - margin,
    high: wins === games ? 1 : middle + margin,
  };
}

/**
 * One player's win rate minus another's on the same games, with its 95%
 * interval.
 */
export interface Difference {
  readonly difference: number;
  readonly low: number;
  readonly high: number;
}

/**
 * Compares two players on the same games. Only the games that exactly one of
 * them won show a difference. This is Agresti and Min's interval. It adds half
 * a game to each outcome, so that it stays reliable when there are few such
 * games.
 */
export function pairedDifference(
  onlyFirst: number,
  onlySecond: number,
  games: number,
): Difference {
  const count = games + 2, lead = onlyFirst - onlySecond;
  const margin = Z * Math.sqrt(onlyFirst + onlySecond + 1 - lead ** 2 / count) /
    count;
  return {
    difference: games === 0 ? 0 : lead / games,
    low: Math.max(lead / count - margin, -1),
    high: Math.min(lead / count + margin, 1),
  };
}
