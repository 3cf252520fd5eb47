import {
  type Cell,
  HIDDEN,
  type Minefield,
  neighbours,
} from "../../board/mod.ts";
import { type Move, newGame, playInPlace } from "../../game/mod.ts";
import { usefulChords } from "./chords.ts";
import { greedyChords } from "./greedy.ts";
import { sweepOrder } from "./order.ts";
import { stagesOf } from "./stages.ts";
import { type Choice, sweep } from "./sweep.ts";
import { type Units, unitsOf } from "./units.ts";

/** A shortest way to clear a board, for a player who knows the mines. */
export interface FewestClicks {
  /**
   * The reveals, flags and chords, under the classic rules. Each is one click.
   */
  readonly moves: readonly Move[];
  /**
   * False if the search reached its work limit. A shorter way may then exist.
   */
  readonly exact: boolean;
}

/** How hard to look for the fewest clicks. */
export interface ClicksOptions {
  /** The steps that the exact search may take; by default 100 million. */
  readonly limit?: number;
}

/**
 * A lower limit for when a person is waiting. It is still enough for most
 * Expert boards.
 */
export const QUICK_LIMIT = 10_000_000;
const DEFAULT_LIMIT = 100_000_000;
/**
 * Preparing the sweep takes about this many steps for each number on the board.
 */
const STEPS_PER_NUMBER = 2000;

/**
 * The fewest clicks that clear a board, or the best way that was found within
 * the limit.
 */
export function fewestClicks(
  field: Minefield,
  { limit = DEFAULT_LIMIT }: ClicksOptions = {},
): FewestClicks {
  const units = unitsOf(field);
  const choice = search(units, limit);
  const swept = choice && lineOf(units, choice.chords);
  if (swept && choice.exact) return { moves: swept, exact: true };
  const greedy = lineOf(units, greedyChords(units));
  const moves = swept && swept.length < greedy.length ? swept : greedy;
  return { moves, exact: false };
}

/**
 * Chooses the chords. Returns undefined if the board is too large or too wide
 * to sweep.
 */
function search(units: Units, limit: number): Choice | undefined {
  const numbers = units.hints.reduce((sum, hint) => sum + Number(hint > 0), 0);
  const left = limit - numbers * STEPS_PER_NUMBER;
  if (left < 0) return undefined;
  const stages = stagesOf(sweepOrder(units.field, usefulChords(units)));
  return stages && sweep(stages, left);
}

/**
 * The moves that clear a board with these chords. Each group of chords starts
 * with a reveal, followed by each chord with its flags. Any cells that remain
 * are revealed last.
 */
export function lineOf(
  { field, hints }: Units,
  chords: readonly Cell[],
): Move[] {
  const game = newGame(field), moves: Move[] = [];
  /** The engine refuses a move that is not needed, such as a second flag. */
  const tryMove = (move: Move): void => {
    if (!playInPlace(game, move)) moves.push(move);
  };
  /** The zeros and the chords that no group has reached yet. */
  const isWaiting = hints.map((hint) => Number(hint === 0));
  for (const cell of chords) isWaiting[cell] = 1;

  const chord = (cell: Cell, around: readonly Cell[]): void => {
    const hidden = around.filter((other) => game.cells[other] === HIDDEN);
    const mines = hidden.filter((other) => field.mined[other]);
    if (mines.length === hidden.length) return;
    for (const mine of mines) tryMove({ kind: "flag", cell: mine });
    tryMove({ kind: "chord", cell });
  };
  const playGroup = (first: Cell): void => {
    if (!isWaiting[first]) return;
    isWaiting[first] = 0;
    tryMove({ kind: "reveal", cell: first });
    for (const reached = [first]; reached.length > 0;) {
      const cell = reached.pop()!, around = neighbours(field, cell);
      if (hints[cell] > 0) chord(cell, around);
      for (const other of around) {
        if (isWaiting[other]) reached.push(other);
        isWaiting[other] = 0;
      }
    }
  };

  // A group takes the same number of clicks from any of its cells, so start
  // where a player would.
  if (field.start !== undefined) playGroup(field.start);
  hints.forEach((hint, cell) => hint === 0 && playGroup(cell));
  chords.forEach(playGroup);
  // A board of nothing but mines is won by flagging them.
  const kind = field.mines === hints.length ? "flag" : "reveal";
  field.mined.forEach((mine, cell) => {
    if (!mine || kind === "flag") tryMove({ kind, cell });
  });
  return moves;
}
