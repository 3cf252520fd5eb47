import { type CostlyGuess, keepCostliest } from "./costliest.ts";
import {
  addScore,
  type Difference,
  meanScore,
  type Moments,
  pairedDifference,
  type WinRate,
  winRate,
} from "./intervals.ts";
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
  /**
   * The luck and the cost of each game, if it was reviewed. They are added up
   * in the order of the games, so that rounding cannot depend on the batches.
   */
  readonly luck: number[];
  readonly cost: number[];
  readonly costliest: CostlyGuess[];
  readonly forfeits: { readonly game: number; readonly cause: string }[];
  log: string;
  positions: string;
}

export function emptyBatchResult(): BatchResult {
  return {
    sums: noSums(),
    won: [],
    luck: [],
    cost: [],
    costliest: [],
    forfeits: [],
    log: "",
    positions: "",
  };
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
  batch.luck.push(result.luck);
  batch.cost.push(result.cost);
  keepCostliest(batch.costliest, result.costliest);
  batch.log += result.log ?? "";
  batch.positions += result.positions;
}

/** One player's results so far. */
export class PlayerScore {
  readonly sums = noSums();
  /** The summed costs of all its guesses. */
  cost = 0;
  readonly costliest: CostlyGuess[] = [];
  /** The sums of its wins, each less the luck of its game. */
  readonly moments: Moments = { sum: 0, sumOfSquares: 0 };

  add(batch: BatchResult): void {
    for (const key of Object.keys(this.sums) as (keyof Sums)[]) {
      this.sums[key] += batch.sums[key];
    }
    batch.cost.forEach((cost, game) => {
      this.cost += cost;
      addScore(this.moments, adjustedScore(batch, game));
    });
    keepCostliest(this.costliest, batch.costliest);
  }

  get rate(): WinRate {
    return winRate(this.sums.wins, this.sums.games);
  }

  get costPerGame(): number {
    return this.cost / Math.max(this.sums.games, 1);
  }

  get adjustedRate(): Omit<WinRate, "games" | "wins"> {
    const { mean, ...interval } = meanScore(this.moments, this.sums.games, 0);
    return { rate: mean, ...interval };
  }
}

function adjustedScore({ won, luck }: BatchResult, game: number): number {
  return won[game] - luck[game];
}

/** The results of one player, or of two on the same games. */
export class Score {
  readonly first = new PlayerScore();
  readonly second = new PlayerScore();
  /** The games that the first won and the second lost, and the other way round. */
  onlyFirst = 0;
  onlySecond = 0;
  /** The sums of the first's lead in each game, with luck taken out. */
  readonly moments: Moments = { sum: 0, sumOfSquares: 0 };

  add(first: BatchResult, second?: BatchResult): void {
    this.first.add(first);
    if (!second) return;
    this.second.add(second);
    first.won.forEach((won, game) => {
      const lead = adjustedScore(first, game) - adjustedScore(second, game);
      addScore(this.moments, lead);
      if (won === second.won[game]) return;
      if (won) this.onlyFirst++;
      else this.onlySecond++;
    });
  }

  get difference(): Difference {
    const { games } = this.first.sums;
    return pairedDifference(this.onlyFirst, this.onlySecond, games);
  }

  get adjustedDifference(): Difference {
    const { games } = this.first.sums;
    const { mean, ...interval } = meanScore(this.moments, games, -1);
    return { difference: mean, ...interval };
  }
}
