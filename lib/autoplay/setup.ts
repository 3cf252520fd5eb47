import {
  type Cell,
  firstMoveCells,
  type FirstRule,
  type Level,
  type Minefield,
  type View,
} from "../board/mod.ts";
import { type Draw, placeMines, quickDraw } from "../generate/mod.ts";

/** Where a game stands in a run. A player is told this with each position. */
export interface GameInRun {
  /** The game's number. */
  readonly game: number;
  /** What the rules promise about the first move. */
  readonly first: FirstRule;
}

/** What a player sees in a simulated game. */
export type RefereedView = View & GameInRun;

/** A game whose board is made from the seed and the game's number. */
export interface SeededSetup extends GameInRun {
  readonly level: Level;
  readonly seed: bigint;
}

/** One game to play. Its board is either given or seeded. */
export type GameSetup = SeededSetup | GameInRun & { readonly field: Minefield };

/** An odd multiplier that puts the games of neighbouring seeds far apart. */
const SEED_SPREAD = 0x9e3779b97f4a7c15n;
/** Another, which keeps the samples of a review apart from every board. */
const CELL_SPREAD = 0xd1342543de82ef95n;

/**
 * Makes the board of a game. The same first cell gives the same board, so that
 * players can be compared fairly.
 */
export function boardOf(setup: GameSetup, firstCell: Cell): Minefield {
  if ("field" in setup) return setup.field;
  const { level, first } = setup;
  return placeMines(
    level,
    drawOf(setup, 0n),
    firstMoveCells(level, firstCell, first),
  );
}

/**
 * Gives the random numbers that review a guess. Two players that make the same
 * guess get the same samples, so the noise cancels when they are compared.
 */
export function reviewDraw(setup: SeededSetup, cell: Cell): Draw {
  return drawOf(setup, BigInt(cell + 1) * CELL_SPREAD);
}

function drawOf({ seed, game }: SeededSetup, shift: bigint): Draw {
  return quickDraw(
    BigInt.asUintN(64, seed * SEED_SPREAD + BigInt(game) + shift),
  );
}
