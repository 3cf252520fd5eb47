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
  hiddenView,
  InputError,
  isCell,
  type Minefield,
  type View,
} from "../board/mod.ts";
import { makeLoggedGame } from "../formats/mod.ts";
import { type Draft, newGame, playInPlace } from "../game/mod.ts";
import { LuckMeter } from "../solver/mod.ts";
import {
  type GuessFindings,
  GuessJudge,
  noFindings,
  type RecordOptions,
} from "./guess_judge.ts";
import { boardOf, type GameSetup, type RefereedView } from "./setup.ts";

/** The result of one game. */
export interface SimulatedGame extends Readonly<GuessFindings> {
  readonly game: number;
  readonly won: boolean;
  /**
   * If the player lost because its answer could not be played, this says why.
   */
  readonly forfeit?: string;
  /** How often the player was asked. */
  readonly turns: number;
  /** A line of JSON, if the `RecordOptions` asked for it. */
  readonly log?: string;
}

/**
 * A game in progress. It yields what the player sees, and is given the cells to
 * open. Throwing a `badAnswer` into it makes the player forfeit.
 */
export type Exchange = Generator<RefereedView, SimulatedGame, readonly Cell[]>;

/**
 * Runs games one after another. A player sees only a view, which is updated in
 * place to save copying.
 */
export class Referee {
  #judge?: GuessJudge;

  constructor(private readonly options: RecordOptions = {}) {}

  *play(setup: GameSetup): Exchange {
    const given = "field" in setup ? setup.field : undefined;
    const view: RefereedView = {
      ...hiddenView("field" in setup ? setup.field : setup.level),
      game: setup.game,
      first: setup.first,
    };
    const moves: Cell[] = [];
    let game: Draft | undefined, judge: GuessJudge | undefined;
    let forfeit: string | undefined, turns = 0;
    try {
      do {
        const startsItself = !game && given?.start !== undefined;
        const chosen = startsItself ? [given.start] : (turns++, yield view);
        checkChoice(view, chosen);
        if (!game) {
          game = { ...newGame(boardOf(setup, chosen[0])), cells: view.cells };
          judge = this.#judgeFor(setup, game.field);
        }
        for (const cell of chosen) {
          if (view.cells[cell] >= 0 || game.status !== "playing") continue;
          judge?.check(view, cell);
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
    const findings = judge?.findings ?? noFindings(), { guesses } = findings;
    const won = game?.status === "won";
    const summary = { game: setup.game, won, guesses, forfeit };
    return {
      ...findings,
      ...summary,
      turns,
      log: this.options.log
        ? makeLoggedGame(
          summary,
          game?.field ?? boardOf(setup, centreOf(view)),
          moves,
        )
        : undefined,
    };
  }

  #judgeFor(setup: GameSetup, field: Minefield): GuessJudge | undefined {
    const { guesses, log, positions, review } = this.options;
    if (!guesses && !log && !positions && !review) return undefined;
    if (!this.#judge?.fits(field)) {
      this.#judge = new GuessJudge(field, this.options, this.makeMeter(field));
    }
    this.#judge.start(setup, field);
    return this.#judge;
  }

  protected makeMeter(field: Minefield): LuckMeter | undefined {
    return this.options.review ? new LuckMeter(field) : undefined;
  }
}

/** Makes the error for a player's answer that cannot be played. */
export function badAnswer(cause: string): InputError {
  return new InputError(cause, undefined, "bad-strategy");
}

function checkChoice(view: View, chosen: readonly Cell[]): void {
  let opensOne = false;
  for (const cell of chosen) {
    if (!isCell(view, cell)) {
      throw badAnswer(`the strategy chose ${cell}, which is not a cell`);
    }
    opensOne ||= view.cells[cell] < 0;
  }
  if (!opensOne) throw badAnswer("the strategy did not choose a hidden cell");
}
