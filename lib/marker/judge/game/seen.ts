// What a run shows to work. A check gets its points only if one of its cases,
// or any other case, has shown this.

import type { Game } from "../../../game/mod.ts";
import { boardOf } from "../../board.ts";
import type { GameCheck } from "../../checks.ts";
import { closest } from "./compare_boards.ts";
import { judgeLoss, type ReadTurn, saysWon } from "./endings.ts";
import { type GameFault, isMoveRight } from "./fault.ts";
import type { ScriptStep } from "./script.ts";
import { showsFlagCount } from "./turn_checks.ts";

/** A check, or a cascade that is large enough to earn the bonus. */
export type Ability = GameCheck | "cascade";

const LARGE_CASCADE = 10;
/** A smaller count could be mistaken for the number of a row or column. */
export const CLEAR_COUNT = 11;

const openCells = (board: string): number => board.replace(/[.F*]/g, "").length;

/** What the turn after `step` shows to work. `faults` are those of this turn. */
export function abilitiesIn(
  turn: ReadTurn,
  step: ScriptStep,
  [before, game]: readonly Game[],
  faults: readonly GameFault[],
): Ability[] {
  // A program that crashes or hangs after it has shown the end of the game
  // loses "runs" only.
  const breaksDown = faults.some(({ check }) => check === "runs");
  if (game.status === "lost") {
    return judgeLoss(turn, game) === undefined ? ["loss"] : [];
  }
  if (game.status === "won" && !turn.goesOn) {
    const isShown = saysWon(turn) || turn.boards.length > 0;
    const isRight = faults.every(({ check }) => check === "invalid-location");
    return isRight || (breaksDown && isShown) ? ["win"] : [];
  }
  const wanted = boardOf(game);
  const actual = closest(turn.boards, wanted);
  if (!actual || breaksDown) return [];
  const seen: Ability[] = [];
  if (isMoveRight(faults) && turn.goesOn) {
    seen.push(step.kind);
    if (step.refused?.length) seen.push("invalid-location");
    if (openCells(actual) - openCells(boardOf(before)) >= LARGE_CASCADE) {
      seen.push("cascade");
    }
  }
  const number = wanted[step.cell];
  if (/\d/.test(number) && actual[step.cell] === number) seen.push("hints");
  const isCountClear = game.field.mines - game.flags >= CLEAR_COUNT;
  if (
    step.kind === "flag" && isCountClear && showsFlagCount(turn.countText, game)
  ) {
    seen.push("flags-left");
  }
  return seen;
}
