import type { Cell, Size } from "../board/grid.ts";
import { columnNumbers } from "./column_numbers.ts";

/**
 * A board in a box, with rows and columns numbered from `origin`. `textOf` gives each
 * cell `width` characters; column numbers too long for that are stacked.
 */
export function boxedBoard(
  { rows, cols }: Size,
  textOf: (cell: Cell) => string,
  width = 1,
  origin = { row: 0, col: 0 },
): string {
  const labelWidth = `${origin.row + rows - 1}`.length;
  const margin = " ".repeat(labelWidth + 1);
  const lines = columnNumbers(cols, width, origin.col).map((line) =>
    `${margin}  ${line}`
  );
  const border = `${margin}+${"-".repeat(cols * (width + 1) + 1)}+`;
  lines.push(border);
  for (let row = 0; row < rows; row++) {
    const cells = Array.from(
      { length: cols },
      (_, col) => textOf(row * cols + col),
    ).join(" ");
    lines.push(`${`${origin.row + row}`.padStart(labelWidth)} | ${cells} |`);
  }
  lines.push(border, "");
  return lines.join("\n");
}
