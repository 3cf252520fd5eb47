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
import { type Fairness, layoutFor } from "../generate/mod.ts";
import {
  checkChoice,
  checkInteger,
  checkObject,
  seedOf,
  unlessIndex,
} from "./checks.ts";
import { checkOptionNames, type OptionNames } from "./options.ts";
import {
  checkByCell,
  checkField,
  checkMove,
  checkRecord,
  checkRules,
  checkSides,
} from "./shapes.ts";

const RULE_NAMES: OptionNames<Rules> = { reveal: true, win: true };

/** A game with every cell hidden. */
export function newGame(field: Minefield, rules: Rules = CLASSIC_RULES): Game {
  checkField(field);
  rules = unlessIndex(rules, CLASSIC_RULES);
  checkOptionNames(rules, RULE_NAMES, "rules");
  checkRules(rules);
  return engine.newGame(field, rules);
}

/** Plays one move. One that the rules do not allow is refused, not thrown. */
export function play(game: Game, move: Move): Outcome {
  checkGame(game);
  checkMove(move);
  return engine.play(game, move);
}

/**
 * Plays one move in a fair mode, where the mines may move first. They always
 * fit the numbers on show. Use one seed for a whole game. The `field` of the
 * last game replays all its moves, so put that one in a record.
 *
 * @example
 * ```ts
 * import { assert, assertEquals } from "@std/assert";
 * import { newGame, parseMap, playFair } from "../mod.ts";
 *
 * // No cell is certain, so the mine moves away from the guess.
 * const game = newGame(parseMap("1 0 0\n0 0 0\n"));
 * const outcome = playFair(game, { kind: "reveal", cell: 0 }, 42);
 * assert(outcome.ok);
 * assertEquals(outcome.game.field.mined[0], 0);
 * ```
 */
export function playFair(
  game: Game,
  move: Move,
  seed: bigint | number,
  mode: Fairness = "fair",
): Outcome {
  const outcome = play(game, move), exactSeed = seedOf(seed);
  checkField(game.field);
  checkChoice("mode", mode, ["fair", "strict"]);
  if (!outcome.ok) return outcome;
  const field = layoutFor(game, move, mode, exactSeed);
  return field === game.field ? outcome : engine.play({ ...game, field }, move);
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
