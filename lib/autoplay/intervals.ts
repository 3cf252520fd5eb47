// The 95% intervals of a simulation's results.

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

/** The sums that give the mean of a score for each game, and its interval. */
export interface Moments {
  sum: number;
  sumOfSquares: number;
}

export function addScore(moments: Moments, score: number): void {
  moments.sum += score;
  moments.sumOfSquares += score * score;
}

/** The mean of a score for each game, with its 95% interval. */
export interface MeanScore {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
}

/**
 * With luck taken out, most games score nearly the same, and a few are far off.
 * A short run may have met none of those, and would look too sure of itself. So
 * this is added to the squared deviations. It fades away in a long run.
 */
const UNSEEN_SQUARES = 0.25;

/**
 * Returns the mean of a score whose true mean is from `least` to 1. One run's
 * mean may fall outside that range. It is not cut off, as that would bias it.
 */
export function meanScore(
  { sum, sumOfSquares }: Moments,
  games: number,
  least: number,
): MeanScore {
  const mean = games === 0 ? 0 : sum / games;
  const squares = sumOfSquares - sum * mean + UNSEEN_SQUARES;
  const margin = games < 2
    ? Infinity
    : Z * Math.sqrt(squares / (games * (games - 1)));
  return {
    mean,
    low: Math.max(mean - margin, Math.min(least, mean)),
    high: Math.min(mean + margin, Math.max(1, mean)),
  };
}
