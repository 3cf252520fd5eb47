import type { Cell, Size } from "../board/mod.ts";

/** Where a part of a board starts in the whole of it. */
export interface Crop {
  readonly row: number;
  readonly col: number;
  readonly whole: Size;
}

/** Patterns differ at an edge, so a side where the board goes on must not look like one. */
const GOES_ON = "~";

/**
 * A board or a part of one, in a box with its rows and columns numbered. `textOf` gives each
 * cell `width` characters; column numbers too long for that are stacked.
 */
export function boxedBoard(
  { rows, cols }: Size,
  textOf: (cell: Cell) => string,
  width = 1,
  crop: Crop = { row: 0, col: 0, whole: { rows, cols } },
): string {
  const labelWidth = `${crop.row + rows - 1}`.length;
  const margin = " ".repeat(labelWidth + 1);
  const border = (isEdge: boolean): string =>
    `${margin}+${(isEdge ? "-" : GOES_ON).repeat(cols * (width + 1) + 1)}+`;
  const left = crop.col === 0 ? "|" : GOES_ON;
  const right = crop.col + cols === crop.whole.cols ? "|" : GOES_ON;
  const lines = columnNumbers(cols, width, crop.col).map((line) =>
    `${margin}  ${line}`
  );
  lines.push(border(crop.row === 0));
  for (let row = 0; row < rows; row++) {
    const cells = Array.from(
      { length: cols },
      (_, col) => textOf(row * cols + col),
    ).join(" ");
    const label = `${crop.row + row}`.padStart(labelWidth);
    lines.push(`${label} ${left} ${cells} ${right}`);
  }
  lines.push(border(crop.row + rows === crop.whole.rows), "");
  return lines.join("\n");
}

/**
 * The lines that number columns of `width` characters, a space apart, counting
 * from `first`. Numbers too long for that are stacked.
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
