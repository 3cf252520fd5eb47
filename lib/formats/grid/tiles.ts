// Reads the board of a copied full screen, whatever the size of its tiles. The
// numbers of the rows and the columns show where the middle of each tile is.

import type { Line } from "../../text/mod.ts";
import { type Grid, gridOf, rewritten, touching } from "./grid.ts";

const COLUMN_NUMBERS = /^[ +╔=═]+0[ =═]+([125])[\d =═]*[+╗]? *$/;
/** A hint draws its letters on hidden cells. */
const HIDDEN = ".ABCDEGHIJKLMNOPQRSTUVWYZxo";
const CELLS = new RegExp(`^[ 1-8F${HIDDEN}]+$`);

/** The cells of a screen, if its text shows all of them. */
export function tilesIn(lines: readonly Line[]): Grid | undefined {
  const top = lines.findIndex(([text]) => COLUMN_NUMBERS.test(text));
  // The keys at the foot show that no row was left out of the copy.
  const foot = lines.findIndex(([text], i) => i > top && /\? keys/.test(text));
  if (top < 0 || foot < 0) return undefined;
  const [axis] = lines[top], below = lines.slice(top + 1, foot);
  const step = COLUMN_NUMBERS.exec(axis)![1], left = axis.indexOf("0");
  const width = (axis.indexOf(step) - left) / Number(step);
  const rows = below.filter(([text]) =>
    /^ *\d+( |$)/.test(text.slice(0, left)) && !/[a-z]{3}/.test(text)
  );
  if (rows.length < 2 || rows.some(([text], i) => parseInt(text) !== i)) {
    return undefined;
  }
  // Tiles that end in half blocks differ only by their colour.
  const needsColour = below.some(([text]) => text.includes("▀"));
  const isScrolled = below.some(([text]) => / v v|> *$/.test(text));
  // A chance of 5% would pass for a number.
  const hasChances = rows.some(([text]) =>
    /\d[\d%]/.test(text.slice(left - 1))
  );
  if (needsColour || isScrolled || hasChances) return undefined;
  const texts = rewritten(
    rows,
    (text) =>
      [...text.slice(left).replace(/[║:] *$/, "")]
        .filter((_, i) => i % width === 0).join("").trimEnd()
        .replace(/[■·▒?]/g, ".").replaceAll("►", "F"),
  );
  const lastNamed = Number(axis.match(/\d+/g)!.at(-1));
  const cols = Math.max(lastNamed + 1, ...texts.map(([text]) => text.length));
  const grid = gridOf(rewritten(texts, (text) => text.padEnd(cols)));
  // An empty column leaves no mark, but it cannot follow a hidden cell.
  const mayBeWider = cols < lastNamed + Number(step) &&
    texts.every(([text]) => !/[^1-8]/.test(text[cols - 1] ?? ""));
  const isWhole = CELLS.test(grid.cells) && grid.cells.includes(".") &&
    touching(grid, [" "], [...HIDDEN]) === 0 && !mayBeWider;
  return isWhole ? grid : undefined;
}
