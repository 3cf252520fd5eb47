import type { Cell, Size } from "../../../board/mod.ts";
import { type Game, viewOf } from "../../../game/mod.ts";
import { analyze } from "../../../solver/mod.ts";
import { percent } from "../../wording.ts";
import { layOutPage } from "./board_page.ts";
import { isFarFromNumbers, type Odds, riskLegend } from "./faces.ts";

export function oddsOf(game: Game): Odds | undefined {
  if (game.status !== "playing") return undefined;
  const { probability, safe, mined, exact } = analyze(viewOf(game), {
    effort: "fast",
  });
  const certain = new Map<Cell, "safe" | "mine">();
  for (const cell of safe) certain.set(cell, "safe");
  for (const cell of mined) certain.set(cell, "mine");
  const elsewhere = probability.find((_, cell) =>
    game.cells[cell] < 0 && isFarFromNumbers(game, cell)
  );
  return { probability, certain, elsewhere, exact };
}

/** Gives the exact risk of one cell, and says how to read the others. */
export function oddsText(
  odds: Odds,
  cell: Cell,
  board: Size,
  window: Size,
  hasColour: boolean,
): string {
  const risk = odds.probability[cell];
  const here = (Number.isNaN(risk) ? "none" : percent(risk)).padEnd(5);
  const figure = `Risk here${odds.exact ? "" : " (estimated)"}: ${here}`;
  if (window.rows < 20) return figure;
  const { tile } = layOutPage(window, { board, remarks: [] });
  const legend = tile.cols > 2 ? "figures in percent" : riskLegend(hasColour);
  const far = odds.elsewhere === undefined
    ? ""
    : `, elsewhere ${percent(odds.elsewhere, 0)}`;
  return `${figure}\no safe, x mine, ${legend}${far}`;
}
