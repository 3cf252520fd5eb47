import type { FirstRule, Level } from "../board/mod.ts";
import { checkLevel } from "../generate/mod.ts";
import { type WinRate, winRate } from "./intervals.ts";
import { automaticPlayer, type Strategy } from "./player.ts";
import {
  badAnswer,
  type Exchange,
  Referee,
  type SimulatedGame,
} from "./referee.ts";

/**
 * A run of seeded games. Game number i is always the same, whoever plays it.
 */
export interface Simulation {
  /** The size and the mines of every board. */
  readonly level: Level;
  /** The seed that the boards are made from. */
  readonly seed: bigint;
  /** How many games to play. */
  readonly games: number;
  /** The number of the first game. The default is 0. */
  readonly offset?: number;
  /** What the rules promise about the first move. The default is `safe`. */
  readonly first?: FirstRule;
}

/** Plays the games on this thread, by default with the best automatic player. */
export function simulate(
  { level, seed, games, offset = 0, first = "safe" }: Simulation,
  strategy: Strategy = automaticPlayer(),
): WinRate {
  checkLevel(level, 1);
  const referee = new Referee();
  let wins = 0;
  for (let game = offset; game < offset + games; game++) {
    const { won, forfeit } = playWith(
      referee.play({ game, level, seed, first }),
      strategy,
    );
    if (forfeit) throw badAnswer(forfeit);
    if (won) wins++;
  }
  return winRate(wins, games);
}

/** Lets a strategy answer the referee until the game is over. */
export function playWith(
  exchange: Exchange,
  strategy: Strategy,
): SimulatedGame {
  let turn = exchange.next();
  while (!turn.done) turn = exchange.next(strategy(turn.value));
  return turn.value;
}
