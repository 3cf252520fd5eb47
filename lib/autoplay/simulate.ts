import { firstMoveCells } from "../board/first_move.ts";
import type { FirstRule, Level } from "../board/levels.ts";
import { hiddenView } from "../board/view.ts";
import { checkLevel, placeMines } from "../generate/place.ts";
import { quickDraw } from "../generate/rng.ts";
import { automaticPlayer, type Strategy } from "./player.ts";
import { checkChoice, playOut } from "./quick_game.ts";

/** A run of seeded games. Game i is the same whoever plays it, and when. */
export interface Simulation {
  readonly level: Level;
  readonly seed: bigint;
  /** How many games to play. */
  readonly games: number;
  /** The number of the first of them; 0 by default. */
  readonly offset?: number;
  /** What the first move is promised; `safe` by default. */
  readonly first?: FirstRule;
}

/** Wins out of games, with the 95% Wilson interval of the rate. */
export interface WinRate {
  readonly games: number;
  readonly wins: number;
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

/** An odd multiplier that puts the games of neighbouring seeds far apart. */
const SEED_SPREAD = 0x9e3779b97f4a7c15n;

/** Plays the games on this thread, by default with the best automatic player. */
export function simulate(
  { level, seed, games, offset = 0, first = "safe" }: Simulation,
  strategy: Strategy = automaticPlayer({ first }),
): WinRate {
  checkLevel(level, 1);
  let wins = 0;
  for (let game = offset; game < offset + games; game++) {
    const view = hiddenView(level);
    const opening = strategy(view);
    checkChoice(view, opening);
    const field = placeMines(
      level,
      quickDraw(BigInt.asUintN(64, seed * SEED_SPREAD + BigInt(game))),
      firstMoveCells(level, opening[0], first),
    );
    if (playOut(field, view, opening, strategy)) wins++;
  }
  return winRate(wins, games);
}

export function winRate(wins: number, games: number): WinRate {
  if (games === 0) return { games, wins, rate: 0, low: 0, high: 1 };
  const z = 1.959963984540054;
  const rate = wins / games, pull = z * z / games;
  const middle = (rate + pull / 2) / (1 + pull);
  const margin = z * Math.sqrt((rate * (1 - rate) + pull / 4) / games) /
    (1 + pull);
  return {
    games,
    wins,
    rate,
    low: wins === 0 ? 0 : middle - margin,
    high: wins === games ? 1 : middle + margin,
  };
}
