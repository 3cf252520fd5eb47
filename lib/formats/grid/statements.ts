// What the text around a board states about it: a mine total, or a legend.

import type { Size } from "../../board/mod.ts";
import type { Line } from "../../text/mod.ts";
import { symbolFor } from "./symbols.ts";

const NOUN = String.raw`(?:mines?|bombs?|flags)`;
/** A sentence may speak of some of the mines, so only these forms count. */
const TOTALS = [
  String
    .raw`^\W*(?:total |number of |remaining )?${NOUN}(?: total| count| left| remaining)? ?[:=] *(-?\d+)[\s,;.]*$`,
  String
    .raw`^\W*(\d+) ${NOUN}(?: in all| in total| total| left| remaining)?\W*$`,
  String.raw`(?:^there are |^i have |\()(\d+) ${NOUN} (?:left|remaining)\W*$`,
  String
    .raw`^\D{0,30}\d+ ?[x×] ?\d+\D{1,12}(\d+) ${NOUN}(?: left| remaining)?\W*$`,
  String.raw`^\D{0,60}(\d+) (?:mines|bombs) (?:in )?total\W*$`,
  String.raw`^ *\d+x\d+[x/](\d+) *$`,
].map((pattern) => new RegExp(pattern, "i"));
/** The end of a sentence, or the gap between two counters. */
const BREAK = /[.!?] +|\s{2,}(?=\p{L}+ ?[:=])/u;

/** The total that a line states. If it counts the mines left, it adds the flags. */
export function totalIn(
  text: string,
  { rows, cols }: Size,
  flags = 0,
): number | undefined {
  if (text.length > 200) return undefined;
  // A total beside another size belongs to a board of which this is a part.
  const size = /(\d+) ?[x×] ?(\d+)/.exec(text)?.slice(1).join();
  if (size && size !== `${rows},${cols}` && size !== `${cols},${rows}`) return;
  for (const clause of text.split(BREAK)) {
    const isLeft = /left|remaining/i.test(clause);
    // "Flags: 3" counts the flags that are placed as often as those to come.
    if (/flags/i.test(clause) && !isLeft) continue;
    const mines = TOTALS.map((form) => form.exec(clause)?.[1]).find(Boolean);
    if (mines) return Number(mines) + (isLeft ? flags : 0);
  }
}

/** The mine total that some lines state, if they agree, and the first to state it. */
export function statedTotal(
  lines: readonly Line[],
  size: Size,
  flags: number,
): { mines: number; line: Line } | undefined {
  const stated = lines.flatMap((line) => {
    const mines = totalIn(line[0], size, flags);
    return mines === undefined ? [] : { mines, line };
  });
  const [first] = stated;
  return stated.every(({ mines }) => mines === first.mines) ? first : undefined;
}

/** The words that a legend may use for each kind of cell. */
const TERMS = {
  mine: "mine|bomb",
  flag: "flag|flagged",
  hidden: "hidden|unknown|unopened|unrevealed|covered|closed",
  safe: `safe|empty|${symbolFor("no")} (?:mine|bomb)`,
};
export type Legend = readonly (readonly [symbol: string, keyof typeof TERMS])[];

const ENTRY = new RegExp(
  String.raw`(?<![^\s(,;])(-?\d+|\S)(?: ?[=:] ?| (?:[-–]|is|are|means) )` +
    `(?:an? )?(?:(${Object.values(TERMS).join(")|(")}))s?\\b`,
  "gi",
);
const FILLER = /\b(?:legend|key|where|here|and|(?:cell|square|tile)s?)\b/gi;

/** Reads a line such as `O = mine, X = safe`. A remark about one cell is no legend. */
export function legendIn(text: string): Legend {
  if (text.length > 200) return [];
  if (/[\w?]/.test(text.replace(ENTRY, "").replace(FILLER, ""))) return [];
  const kinds = Object.keys(TERMS) as (keyof typeof TERMS)[];
  return [...text.matchAll(ENTRY)].map(([, symbol, ...terms]) => [
    symbolFor(symbol),
    kinds[terms.findIndex(Boolean)],
  ]);
}
