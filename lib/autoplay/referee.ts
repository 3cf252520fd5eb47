// The referee runs a simulated game for any player, whether it is ours or a
// bot.
//
// A game is a generator, so that the same code serves a player that answers at
// once and one that answers later:
//
//     const exchange = referee.play(setup);
//     let turn = exchange.next();
//     while (!turn.done) turn = exchange.next(strategy(turn.value));

import {
  type Cell,
  centreOf,
  coordinatesOf,
  firstMoveCells,
  type FirstRule,
  hiddenView,
  InputError,
  isCell,
  type Level,
  mapRows,
  type Minefield,
  type Size,
  type View,
} from "../board/mod.ts";
import { makeLoggedGame, makePosition } from "../formats/mod.ts";
import { type Draft, newGame, playInPlace } from "../game/mod.ts";
import { placeMines, quickDraw } from "../generate/mod.ts";
import { Solver } from "../solver/mod.ts";

/**
 * One game to play. Its board is either given, or made from the seed and the
 * game's number.
 */
export type GameSetup =
  & { readonly game: number }
  & (
    | { readonly field: Minefield }
    | {
      readonly level: Level;
      readonly seed: bigint;
      readonly first: FirstRule;
    }
  );

/** What to record besides the result. Each of these costs time. */
export interface RecordOptions {
  readonly guesses?: boolean;
  readonly log?: boolean;
  readonly positions?: boolean;
}

/** The result of one game. */
export interface SimulatedGame {
  readonly game: number;
  readonly won: boolean;
  /**
   * If the player lost because its answer could not be played, this says why.
   */
  readonly forfeit?: string;
  /** How often the player was asked. */
  readonly turns: number;
  readonly guesses: number;
  /**
   * Whether the player lost on a guess while another cell was certainly safe.
   */
  readonly isNeedlessLoss: boolean;
  /** Lines of JSON, if the `RecordOptions` asked for them. */
  readonly log?: string;
  readonly positions?: string;
}

/**
 * A game in progress. It yields what the player sees, and is given the cells to
 * open. Throwing a `badAnswer` into it makes the player forfeit.
 */
export type Exchange = Generator<View, SimulatedGame, readonly Cell[]>;

/** An odd multiplier that puts the games of neighbouring seeds far apart. */
const SEED_SPREAD = 0x9e3779b97f4a7c15n;

/**
 * Runs games one after another. A player sees only a view, which is updated in
 * place to save copying.
 */
export class Referee {
  #guessCounter?: GuessCounter;

  constructor(private readonly options: RecordOptions = {}) {}

  *play(setup: GameSetup): Exchange {
    const given = "field" in setup ? setup.field : undefined;
    const view = hiddenView("field" in setup ? setup.field : setup.level);
    const guessCounter = this.#guessCounterFor(view), moves: Cell[] = [];
    let game: Draft | undefined, forfeit: string | undefined, turns = 0;
    try {
      do {
        const startsItself = !game && given?.start !== undefined;
        const chosen = startsItself ? [given.start] : (turns++, yield view);
        checkChoice(view, chosen);
        game ??= { ...newGame(boardOf(setup, chosen[0])), cells: view.cells };
        for (const cell of chosen) {
          if (view.cells[cell] >= 0 || game.status !== "playing") continue;
          // Only on a given board with no start cell can the first move lose.
          if (moves.length > 0 || (given && !startsItself)) {
            guessCounter?.check(view, cell);
          }
          moves.push(cell);
          playInPlace(game, { kind: "reveal", cell });
        }
      } while (game.status === "playing");
    } catch (error) {
      if (!(error instanceof InputError) || error.code !== "bad-strategy") {
        throw error;
      }
      forfeit = error.message;
    }
    const won = game?.status === "won", guesses = guessCounter?.guesses ?? 0;
    const summary = { game: setup.game, won, guesses, forfeit };
    return {
      ...summary,
      turns,
      isNeedlessLoss: game?.status === "lost" &&
        guessCounter?.wasLastNeedless === true,
      log: this.options.log
        ? makeLoggedGame(
          summary,
          game?.field ?? boardOf(setup, centreOf(view)),
          moves,
        )
        : undefined,
      positions: guessCounter?.positions,
    };
  }

  #guessCounterFor(view: View): GuessCounter | undefined {
    const { guesses, log, positions = false } = this.options;
    if (!guesses && !log && !positions) return undefined;
    if (!this.#guessCounter?.fits(view)) {
      this.#guessCounter = new GuessCounter(view, positions);
    }
    this.#guessCounter.restart(view.mines);
    return this.#guessCounter;
  }
}

/**
 * Makes the board of a game. The same first cell gives the same board, so that
 * players can be compared fairly.
 */
function boardOf(setup: GameSetup, firstCell: Cell): Minefield {
  if ("field" in setup) return setup.field;
  const { level, seed, game, first } = setup;
  return placeMines(
    level,
    quickDraw(BigInt.asUintN(64, seed * SEED_SPREAD + BigInt(game))),
    firstMoveCells(level, firstCell, first),
  );
}

/** Makes the error for a player's answer that cannot be played. */
export function badAnswer(cause: string): InputError {
  return new InputError(cause, undefined, "bad-strategy");
}

function checkChoice(view: View, chosen: readonly Cell[]): void {
  let opensOne = false;
  for (const cell of chosen) {
    if (!isCell(view, cell)) {
      throw badAnswer(`the strategy chose ${cell}, which is no cell`);
    }
    opensOne ||= view.cells[cell] < 0;
  }
  if (!opensOne) throw badAnswer("the strategy chose no hidden cell");
}

/**
 * Counts a player's guesses. It uses a solver of its own, so it does not depend
 * on what the player claims is safe.
 */
class GuessCounter {
  guesses = 0;
  /** Whether the last guess was made while some cell was safe. */
  wasLastNeedless = false;
  /** A line of JSON for each guess, if those are kept. */
  positions?: string;
  readonly #solver: Solver;

  constructor(level: Level, private readonly keepsPositions: boolean) {
    this.#solver = new Solver(level);
  }

  fits(size: Size): boolean {
    return this.#solver.fits(size);
  }

  restart(mines: number): void {
    this.#solver.restart(mines);
    this.guesses = 0;
    this.wasLastNeedless = false;
    this.positions = this.keepsPositions ? "" : undefined;
  }

  /** Checks whether a hidden cell that is about to be opened is a guess. */
  check(view: View, cell: Cell): void {
    const solver = this.#solver;
    if (solver.known(cell) === "safe") return;
    solver.follow(view);
    if (solver.decide(cell) === "safe") return;
    this.guesses++;
    this.wasLastNeedless = solver.deduce().length > 0;
    if (!this.keepsPositions) return;
    const chances = solver.probabilities();
    const probability = mapRows(view, (cell) => chances[cell]);
    const chosen = coordinatesOf(view, cell);
    this.positions += `${
      JSON.stringify({ ...makePosition(view), probability, chosen })
    }\n`;
  }
}
