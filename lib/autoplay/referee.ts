import {
  type Cell,
  centreOf,
  firstMoveCells,
  type FirstRule,
  hiddenView,
  InputError,
  isCell,
  type Level,
  type Minefield,
  type View,
} from "../board/mod.ts";
import { makeLoggedGame } from "../formats/mod.ts";
import { type Draft, newGame, playInPlace } from "../game/mod.ts";
import { placeMines, quickDraw } from "../generate/mod.ts";
import { Umpire } from "./umpire.ts";

/** One game to play: on a given board, or on the one that its number deals. */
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

/** What to record beyond the result. Each costs time. */
export interface RecordOptions {
  readonly guesses?: boolean;
  readonly log?: boolean;
  readonly positions?: boolean;
}

export interface GameResult {
  readonly game: number;
  readonly won: boolean;
  /** Why the player's answer could not be played, if that is how it lost. */
  readonly forfeit?: string;
  /** How often the player was asked. */
  readonly turns: number;
  readonly guesses: number;
  /** Lost on a cell that was not safe, while another was. */
  readonly isNeedlessLoss: boolean;
  /** Lines of JSON, where they were wanted. */
  readonly log?: string;
  readonly positions?: string;
}

/**
 * A game in which the referee yields what the player sees, and is given the
 * cells to open. An `InputError` thrown into it is a forfeit.
 */
export type Exchange = Generator<View, GameResult, readonly Cell[]>;

/** An odd multiplier that puts the games of neighbouring seeds far apart. */
const SEED_SPREAD = 0x9e3779b97f4a7c15n;

/** Runs games one after another. A player sees only a view, changed in place. */
export class Referee {
  #umpire?: Umpire;

  constructor(private readonly options: RecordOptions = {}) {}

  *play(setup: GameSetup): Exchange {
    const given = "field" in setup ? setup.field : undefined;
    const view = hiddenView("field" in setup ? setup.field : setup.level);
    const umpire = this.#umpireFor(view), moves: Cell[] = [];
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
            umpire?.judge(view, cell);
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
    const won = game?.status === "won", guesses = umpire?.guesses ?? 0;
    const told = { game: setup.game, won, guesses, forfeit };
    return {
      ...told,
      turns,
      isNeedlessLoss: game?.status === "lost" &&
        umpire?.wasLastNeedless === true,
      log: this.options.log
        ? makeLoggedGame(
          told,
          game?.field ?? boardOf(setup, centreOf(view)),
          moves,
        )
        : undefined,
      positions: umpire?.positions,
    };
  }

  #umpireFor(view: View): Umpire | undefined {
    const { guesses, log, positions = false } = this.options;
    if (!guesses && !log && !positions) return undefined;
    if (!this.#umpire?.fits(view)) this.#umpire = new Umpire(view, positions);
    this.#umpire.restart(view.mines);
    return this.#umpire;
  }
}

/** The same first cell gives the same board, whoever plays it. */
function boardOf(setup: GameSetup, firstCell: Cell): Minefield {
  if ("field" in setup) return setup.field;
  const { level, seed, game, first } = setup;
  return placeMines(
    level,
    quickDraw(BigInt.asUintN(64, seed * SEED_SPREAD + BigInt(game))),
    firstMoveCells(level, firstCell, first),
  );
}

/** A player's answer that cannot be played. */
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
