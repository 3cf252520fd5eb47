import { type Difference, pairedDifference } from "./intervals.ts";
import type { GameResult } from "./referee.ts";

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

/** One player's games of a batch. An object a game would cost more to send than to play. */
export interface BatchResult {
  readonly sums: Sums;
  /** By game: 1 for a win. */
  readonly won: number[];
  readonly forfeits: { readonly game: number; readonly cause: string }[];
  log: string;
  positions: string;
}

export function emptyBatchResult(): BatchResult {
  return { sums: noSums(), won: [], forfeits: [], log: "", positions: "" };
}

export function addResult(batch: BatchResult, result: GameResult): void {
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
