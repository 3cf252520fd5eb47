import { type Cell, cellName } from "../../board/grid.ts";
import type { View } from "../../board/view.ts";
import { plural } from "../../formats/text.ts";
import type { Analysis, Reason } from "../../solver/mod.ts";
import { boxedBoard } from "../boxed_board.ts";
import { paint } from "../colour.ts";
import { HEAT_LEGEND, heatMap } from "../heat.ts";
import { PROMPT_SYMBOLS, symbolOf } from "../symbols.ts";
import { percent, reasonText } from "../wording.ts";

export interface ReportStyle {
  readonly colour: boolean;
  /** The columns that there are to write in. */
  readonly width: number;
}

/** An analysis for people: a heat map, the certain cells, and the best move. */
export function analysisReport(
  view: View,
  analysis: Analysis,
  reasons: readonly Reason[],
  style: ReportStyle,
): string {
  const name = (cell: Cell): string => cellName(view, cell);
  const lines = [
    `${view.rows}x${view.cols}, ${plural(view.mines, "mine")}. ` +
    "Cells are row,column from 0.",
    heatBoard(view, analysis, style),
    "",
    reasons.length > 0 ? "Certain:" : "No cell is certain.",
    ...reasons.map((reason) => `  ${reasonText(view, reason, name)}`),
    "",
  ];
  const { best, probability, winChance } = analysis;
  if (best === undefined) {
    lines.push("The game is over: only mines are hidden.");
  } else {
    const risk = analysis.safe.includes(best)
      ? "which is safe"
      : `a guess with a ${percent(probability[best])} risk`;
    lines.push(`Best move: ${name(best)}, ${risk}.`);
    if (winChance !== undefined) {
      lines.push(`Chance of winning with perfect play: ${percent(winChance)}.`);
    }
  }
  if (!analysis.exact) {
    lines.push(
      "Too tangled to count in full: the chances are estimates, and more cells",
      "may be certain.",
    );
  }
  return `${lines.join("\n")}\n`;
}

function heatBoard(view: View, analysis: Analysis, style: ReportStyle): string {
  const isRoomy = 4 * view.cols + 8 <= style.width;
  const heatOf = heatMap(analysis);
  const board = boxedBoard(view, (cell) => {
    if (view.cells[cell] >= 0) {
      const symbol = symbolOf(view.cells[cell], PROMPT_SYMBOLS, style.colour);
      return isRoomy ? `  ${symbol}` : symbol;
    }
    const { symbol, isCertain, ink } = heatOf(cell);
    const text = isRoomy && !isCertain
      ? percent(analysis.probability[cell], 0)
      : symbol;
    const padded = text.padStart(isRoomy ? 3 : 1);
    return style.colour ? paint(padded, ink) : padded;
  }, isRoomy ? 3 : 1);
  return board +
    (isRoomy ? "o safe, x mine, % the chance of a mine" : HEAT_LEGEND);
}
