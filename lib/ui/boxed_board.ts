import type { Cell, Size } from "../board/mod.ts";

/**
 * The row and column at which a part of a board starts, and the size of the
 * whole board.
 */
export interface Crop {
  readonly row: number;
  readonly col: number;
  readonly whole: Size;
  /** The number of the whole board's first row and column. The default is 0. */
  readonly countsFrom?: number;
  /** Whether the text of each cell includes the gap after it, to write there. */
  readonly hasGaps?: boolean;
}

/**
 * Drawn on a side where the board continues. Patterns work differently at an
 * edge, so such a side must not look like one.
 */
const GOES_ON = "~";

/**
 * Draws a board, or a part of one, in a box with numbered rows and columns.
 * `textOf` must give `width` characters for each cell.
 */
export function boxedBoard(
  { rows, cols }: Size,
  textOf: (cell: Cell) => string,
  width = 1,
  crop: Crop = { row: 0, col: 0, whole: { rows, cols } },
): string {
  const { countsFrom = 0 } = crop, gap = crop.hasGaps ? "" : " ";
  const labelWidth = `${countsFrom + crop.row + rows - 1}`.length;
  const margin = " ".repeat(labelWidth + 1);
  const border = (isEdge: boolean): string =>
    `${margin}+${(isEdge ? "-" : GOES_ON).repeat(cols * (width + 1) + 1)}+`;
  const left = crop.col === 0 ? "|" : GOES_ON;
  const right = crop.col + cols === crop.whole.cols ? "|" : GOES_ON;
  const lines = columnNumbers(cols, width, countsFrom + crop.col).map((line) =>
    `${margin}  ${line}`
  );
  lines.push(border(crop.row === 0));
  for (let row = 0; row < rows; row++) {
    const cells = Array.from(
      { length: cols },
      (_, col) => textOf(row * cols + col),
    ).join(gap);
    const label = `${countsFrom + crop.row + row}`.padStart(labelWidth);
    lines.push(`${label} ${left} ${cells}${gap}${right}`);
  }
  lines.push(border(crop.row + rows === crop.whole.rows), "");
  return lines.join("\n");
}

/**
 * The lines of column numbers, counting from `first`. Each column is `width`
 * characters wide, with a space between columns. A number that is too long for
 * its column is written downwards, over several lines.
 */
export function columnNumbers(
  cols: number,
  width: number,
  first: number,
): string[] {
  const height = Math.ceil(`${first + cols - 1}`.length / width);
  const numbers = Array.from(
    { length: cols },
    (_, col) => `${first + col}`.padStart(height * width),
  );
  return Array.from(
    { length: height },
    (_, line) =>
      numbers.map((number) => number.slice(line * width, (line + 1) * width))
        .join(" "),
  );
}
