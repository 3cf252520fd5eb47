import {
  cellCount,
  createMinefield,
  InputError,
  type Minefield,
  type Size,
} from "../board/mod.ts";
import { quote } from "../text/mod.ts";

const EDITOR = "https://llamasweeper.com/#/game/board-editor";
const MAX_LINK_SIDE = 100;
const CELLS_A_DIGIT = 5;
/** The sizes that `b=1`, `b=2` and `b=3` stand for. */
const LEVEL_SIZES: readonly Size[] = [
  { rows: 9, cols: 9 },
  { rows: 16, cols: 16 },
  { rows: 16, cols: 30 },
];

/**
 * Matches the query of a link. It may be in the link's fragment, or have no
 * link around it.
 */
const QUERY = /(?:^|[?\s])((?:[bmc]=[^\s&)>\]"'`]*(?:&(?:amp;)?)?){1,3})/;

/** Returns the query of the link in a line, if there is one. */
export function linkIn(line: string): string | undefined {
  const query = QUERY.exec(line)?.[1];
  return query && /(^|[&;])b=\d/.test(query) &&
      (/(^|[&;])m=/.test(query) || /sweeper|^\??b=\d+$/i.test(line))
    ? query.replace(/[.,!]$/, "")
    : undefined;
}

/** A board as a link that opens it in LlamaSweeper's editor. */
export function makeLink(field: Minefield): string {
  const { rows, cols, mined } = field;
  const level = LEVEL_SIZES.findIndex((size) =>
    size.rows === rows && size.cols === cols
  );
  const sides = `${cols}${`${rows}`.padStart(`${cols}`.length, "0")}`;
  if (Math.max(rows, cols) > MAX_LINK_SIDE || sizeOf(sides).cols !== cols) {
    throw new InputError(
      `a link holds at most ${MAX_LINK_SIDE} rows and columns (99 rows ` +
        "if there are fewer than 10 columns), but this board is " +
        `${rows}x${cols}`,
      "Use the map or jsonl format.",
      "does-not-fit",
    );
  }
  let digits = "";
  for (let cell = 0; cell < mined.length; cell += CELLS_A_DIGIT) {
    let value = 0;
    for (let bit = 0; bit < CELLS_A_DIGIT; bit++) {
      value = 2 * value + (mined[cell + bit] ?? 0);
    }
    digits += value.toString(32);
  }
  return `${EDITOR}?b=${level < 0 ? sides : level + 1}&m=${digits}`;
}

/** Reads a link of LlamaSweeper or of the PTTACG calculator, or its query alone. */
export function parseLink(link: string): Minefield {
  const query = linkIn(link.trim());
  if (!query) {
    throw new InputError("a link to a board must look like ...?b=43&m=50o");
  }
  const values = new URLSearchParams(query.replaceAll("&amp;", "&"));
  const sides = values.get("b") ?? "", size = sizeOf(sides);
  const fits = (side: number): boolean => side >= 1 && side <= MAX_LINK_SIDE;
  if (!/^\d+$/.test(sides) || !fits(size.rows) || !fits(size.cols)) {
    throw new InputError(`the link's b=${quote(sides)} is not a board size`);
  }
  const length = Math.ceil(cellCount(size) / CELLS_A_DIGIT);
  // The calculator leaves out the mines of a board that has none.
  const digits = values.get("m") ?? "0".repeat(length);
  const wrong = /[^0-9a-v]/i.exec(digits);
  if (wrong) {
    throw new InputError(
      `digit ${wrong.index + 1} of the link's mines is ${
        quote(wrong[0])
      }, not 0-9 or a-v`,
    );
  }
  if (digits.length !== length) {
    throw new InputError(
      `the link has ${digits.length} digits for the mines, but a ` +
        `${size.rows}x${size.cols} board needs ${length}`,
      "Copy the whole link.",
    );
  }
  const mined = new Uint8Array(cellCount(size)).map((_, cell) =>
    parseInt(digits[Math.floor(cell / CELLS_A_DIGIT)], 32) >>
      CELLS_A_DIGIT - 1 - cell % CELLS_A_DIGIT & 1
  );
  return createMinefield(size, mined);
}

/** The width takes the first half of the digits, rounded down. */
function sizeOf(sides: string): Size {
  const half = sides.length >> 1;
  return (sides.length === 1 ? LEVEL_SIZES[Number(sides) - 1] : undefined) ??
    { cols: Number(sides.slice(0, half)), rows: Number(sides.slice(half)) };
}
