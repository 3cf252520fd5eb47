import { type Cell, coordinatesOf } from "../board/grid.ts";
import type { View } from "../board/view.ts";
import type { Analysis } from "../solver/mod.ts";

/** An analysis as one line of the `analyze` protocol, without its ending. */
export function analysisJson(view: View, analysis: Analysis): string {
  const pair = (cell: Cell): string => `[${coordinatesOf(view, cell)}]`;
  const { safe, mined, best, exact, winChance } = analysis;
  return `{"safe":[${safe.map(pair)}],"mined":[${mined.map(pair)}],` +
    `"probability":${probabilityJson(view, analysis.probability)},` +
    `"best":${best === undefined ? null : pair(best)},"exact":${exact}` +
    `${winChance === undefined ? "" : `,"winChance":${winChance}`}}`;
}

/**
 * Printing doubles would take longer than computing them. Most hidden cells
 * share their value with the one before, so its text is used again.
 */
function probabilityJson({ cols }: View, probability: Float64Array): string {
  let json = "", value = NaN, text = "";
  for (let cell = 0; cell < probability.length; cell++) {
    json += cell === 0 ? "[[" : cell % cols === 0 ? "],[" : ",";
    if (Number.isNaN(probability[cell])) {
      json += "null";
      continue;
    }
    if (probability[cell] !== value) text = `${value = probability[cell]}`;
    json += text;
  }
  return `${json}]]`;
}
