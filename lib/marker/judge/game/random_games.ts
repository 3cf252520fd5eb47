import {
  cellsWhere,
  coordinatesOf,
  FLAG,
  HIDDEN,
  neighbours,
} from "../../../board/mod.ts";
import {
  type Draft,
  newGame,
  playInPlace,
  type Rules,
} from "../../../game/mod.ts";
import { placeMines, quickDraw } from "../../../generate/mod.ts";
import { SIZE } from "../../board.ts";
import type { TestCase } from "./cases.ts";
import type { MoveCommand, ScriptStep } from "./script.ts";

const GAMES = [
  { mines: 10, ends: "won" },
  { mines: 16, ends: "won" },
  { mines: 6, ends: "lost" },
  { mines: 30, ends: "lost" },
] as const;
const FREE_MOVES = 24;

/**
 * Whole games, which find faults that no case was written for. Every program
 * gets the same ones.
 */
export function randomGames(rules: Rules): TestCase[] {
  return GAMES.map(({ mines, ends }, index) => {
    const draw = quickDraw(BigInt(index + 1));
    const field = placeMines({ ...SIZE, mines }, draw);
    const game: Draft = newGame(field, rules);
    const steps: ScriptStep[] = [];
    const showing = (shown: number, isMine?: number): number[] =>
      cellsWhere(field, (cell) =>
        game.cells[cell] === shown &&
        field.mined[cell] === (isMine ?? field.mined[cell]));
    const move = (kind: MoveCommand, cells: number[]): boolean => {
      if (cells.length === 0 || game.status !== "playing") return false;
      const wrong = cellsWhere(
        field,
        (cell) => game.cells[cell] !== (kind === "unflag" ? FLAG : HIDDEN),
      );
      const refused = wrong.length > 0 && draw(8) === 0
        ? [coordinatesOf(field, wrong[draw(wrong.length)])]
        : [];
      const step = { kind, cell: cells[draw(cells.length)], refused };
      steps.push(step);
      playInPlace(game, step);
      return true;
    };
    // The coursework does not say whether a later cascade opens a cell that was
    // unflagged beside an empty cell, so such a cell is revealed at once.
    const unflag = (cells: number[]): boolean => {
      if (!move("unflag", cells)) return false;
      const { cell } = steps.at(-1)!;
      const isBeside = neighbours(field, cell).some((n) => game.cells[n] === 0);
      if (isBeside) move("reveal", [cell]);
      return true;
    };

    for (let moves = 0; moves < FREE_MOVES; moves++) {
      const choice = moves < 3 ? 0 : draw(6);
      if (choice < 2 && game.flags < mines) move("flag", showing(HIDDEN));
      else if (choice < 3) unflag(showing(FLAG));
      else move("reveal", showing(HIDDEN, 0));
    }
    if (ends === "lost") move("reveal", showing(HIDDEN, 1));
    while (
      unflag(showing(FLAG, 0)) || move("reveal", showing(HIDDEN, 0)) ||
      move("flag", showing(HIDDEN))
    );
    return { name: `random-${index + 1}`, check: "runs", field, steps };
  });
}
