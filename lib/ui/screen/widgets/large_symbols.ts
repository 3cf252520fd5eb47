import type { Size } from "../../../board/mod.ts";
import type { Look } from "../../palette/theme.ts";
import { blockLines, lettering, type Sprite } from "./pixels.ts";

// One character would be lost in a large tile. So a digit, a flag or a mine is
// built from several, as lines of text. Letters and odds stay as they are.

type LinesBySymbol = ReadonlyMap<string, readonly string[]>;

const DIGITS = [..."12345678"];
const MINE = ["#.#.#", ".###.", "#####", ".###.", "#.#.#"];
const FLAG = ["...", "##.", "###", "#..", "#.."];

/** Each sprite is five pixels high, and `above` empty rows are put over it. */
function inBlocks(above: number, others: [string, Sprite][]): LinesBySymbol {
  const digits = DIGITS.map((
    digit,
  ): [string, Sprite] => [digit, lettering(digit)]);
  return new Map([...digits, ...others].map(([symbol, sprite]) => [
    symbol,
    blockLines([...Array(above).fill(".".repeat(sprite[0].length)), ...sprite]),
  ]));
}

const FOR_THREE_ROWS = inBlocks(0, []);
const FOR_FOUR_ROWS = inBlocks(1, [["►", FLAG], ["☼", MINE]]);

/** Gives the lines of a symbol, if it has a large form that fits in this tile. */
export function largeSymbol(
  symbol: string,
  { rows }: Size,
  { ascii, hasBlocks }: Look,
): readonly string[] | undefined {
  // A digit built from ASCII strokes is harder to read than a plain one.
  if (ascii) return undefined;
  if (rows > 3) return FOR_FOUR_ROWS.get(symbol);
  // Without coloured blocks, the third row of a tile is all gap.
  return rows === 3 && hasBlocks ? FOR_THREE_ROWS.get(symbol) : undefined;
}
