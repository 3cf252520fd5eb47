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

/** One player's rate less another's on the same games, with its 95% interval. */
export interface Difference {
  readonly difference: number;
  readonly low: number;
  readonly high: number;
}

/**
 * Only the games that one player alone won carry news. This is Agresti and
 * Min's interval: half a game added to each outcome keeps it honest where there
 * are few or none of those.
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
