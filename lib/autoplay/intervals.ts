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
 * For example, a bot that crashes just before a win scores 1 less than usual.
 * A short run may have met no such game, and would look too sure of itself. So
 * each end of the interval allows for this many of them. Their effect fades
 * away in a long run.
 */
const UNSEEN_GAMES = 2;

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
  const margin = (unseenStep: number): number => {
    if (games < 2) return Infinity;
    const squares = Math.max(sumOfSquares - sum * mean, 0) +
      UNSEEN_GAMES * unseenStep ** 2;
    return Z * Math.sqrt(squares / (games * (games - 1)));
  };
  // A fault can lose a whole game, but good play can add only what is left.
  const [below, above] = [margin(1), margin(Math.min(1 - mean, 1))];
  return {
    mean,
    low: Math.max(mean - below, Math.min(least, mean)),
    high: Math.min(mean + above, Math.max(1, mean)),
  };
}
