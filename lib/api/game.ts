import type { Minefield, View } from "../board/mod.ts";
import * as engine from "../game/mod.ts";
import {
  CLASSIC_RULES,
  type Game,
  type GameRecord,
  type Move,
  type Outcome,
  type Rules,
} from "../game/mod.ts";
import {
  checkChoice,
  checkInteger,
  checkObject,
  unlessIndex,
} from "./checks.ts";
import {
  checkByCell,
  checkField,
  checkMove,
  checkRecord,
  checkRules,
  checkSides,
} from "./shapes.ts";

/** A game with every cell hidden. */
export function newGame(field: Minefield, rules: Rules = CLASSIC_RULES): Game {
  checkField(field);
  rules = unlessIndex(rules, CLASSIC_RULES);
  checkRules(rules);
  return engine.newGame(field, rules);
}

/** Plays one move. One that the rules do not allow is refused, not thrown. */
export function play(game: Game, move: Move): Outcome {
  checkGame(game);
  checkMove(move);
  return engine.play(game, move);
}

/** What the player sees of a game: a copy, with no way back to the mines. */
export function viewOf(game: Game): View {
  checkGame(game);
  return engine.viewOf(game);
}

/**
 * The game after the first `count` moves of a record; by default, all. A
 * negative count leaves out that many of the last.
 */
export function gameAfter(record: GameRecord, count = Infinity): Game {
  checkRecord(record);
  if (count !== Infinity) checkInteger("count", count);
  return engine.gameAfter(record, count);
}

function checkGame(game: Game): void {
  checkObject("game", game);
  checkSides("game.field", game.field);
  checkByCell("game.cells", game.field, game.cells);
  checkByCell("game.field.mined", game.field, game.field.mined);
  checkRules(game.rules);
  checkChoice("game.status", game.status, ["playing", "won", "lost"]);
  checkInteger("game.flags", game.flags);
  checkInteger("game.safeLeft", game.safeLeft);
}
