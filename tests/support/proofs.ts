// @ts-nocheck: tests carry no annotations
import { explainPatterns } from "../../lib/coach/patterns/explain.ts";
import { playInPlace } from "../../lib/game/game.ts";
import { generateMinefield, newGame, viewOf } from "../../lib/mod.ts";
import { Solver } from "../../lib/solver/mod.ts";
import { analysisJson } from "../../lib/ui/reports/json.ts";

/** A position and its reasons, as a program reads them from `analyze`. */
export function explained(view) {
  const symbols = [...view.cells].map((n) => n < 0 ? "." : n).join("");
  const board = symbols.match(new RegExp(`.{${view.cols}}`, "g"));
  const nothing = { safe: [], mined: [], exact: true };
  const { reasons } = JSON.parse(
    analysisJson(view, nothing, explainPatterns(view)),
  );
  return { position: { board, mines: view.mines }, reasons };
}

/**
 * The positions of a game in which single numbers give no safe cell. The player
 * is lucky in every guess, so that each game reaches its end.
 */
export function* stuckPositions(level, seed) {
  const game = newGame(generateMinefield(level, BigInt(seed)));
  const solver = new Solver(level), { mined } = game.field;
  while (game.status === "playing") {
    const view = viewOf(game);
    solver.load(view);
    let cells = solver.deduce("easy");
    if (cells.length === 0) {
      yield view;
      cells = solver.deduce().slice(0, 1);
    }
    if (cells.length === 0) {
      const guess = solver.guess({ effort: "fast" });
      const isSafe = (shown, cell) => shown < 0 && !mined[cell];
      cells = [mined[guess] ? view.cells.findIndex(isSafe) : guess];
    }
    for (const cell of cells) playInPlace(game, { kind: "reveal", cell });
  }
}
