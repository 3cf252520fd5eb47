import { type Cell, coordinatesOf, type Size } from "../board/mod.ts";
import type { Deduction } from "../coach/mod.ts";
import type { Findings } from "../ui/reports/mod.ts";

/** An analysis as one line of the `analyze` protocol, without its ending. */
export function analysisJson(
  view: Size,
  analysis: Findings,
  reasons?: readonly Deduction[],
): string {
  const pair = (cell: Cell): string => `[${coordinatesOf(view, cell)}]`;
  const { safe, mined, probability, best, exact, winChance } = analysis;
  return `{"safe":[${safe.map(pair)}],"mined":[${mined.map(pair)}],` +
    `"probability":${
      probability ? probabilityJson(view, probability) : null
    },` +
    `"best":${best === undefined ? null : pair(best)},"exact":${exact}` +
    `${winChance === undefined ? "" : `,"winChance":${winChance}`}` +
    `${reasons ? `,"reasons":${reasonsJson(view, reasons)}` : ""}}`;
}

function reasonsJson(size: Size, reasons: readonly Deduction[]): string {
  const pairs = (cells: readonly Cell[]): number[][] =>
    cells.map((cell) => coordinatesOf(size, cell));
  return JSON.stringify(
    reasons.map(({ pattern, variant, numbers, safe, mined }) => (
      {
        pattern,
        variant,
        numbers: pairs(numbers),
        safe: pairs(safe),
        mined: pairs(mined),
      }
    )),
  );
}

/**
 * Printing doubles would take longer than computing them. Most hidden cells
 * share their value with the one before, so its text is used again.
 */
function probabilityJson({ cols }: Size, probability: Float64Array): string {
  const rows: string[] = [], texts = new Array<string>(cols);
  let value = NaN, text = "";
  for (let cell = 0; cell < probability.length; cell++) {
    const chance = probability[cell], isHidden = !Number.isNaN(chance);
    if (isHidden && chance !== value) text = `${value = chance}`;
    texts[cell % cols] = isHidden ? text : "null";
    if (cell % cols === cols - 1) rows.push(texts.join());
  }
  return `[[${rows.join("],[")}]]`;
}
