import type { Cell, Size } from "../board/grid.ts";

/**
 * A board in a box, with rows and columns numbered from 0. `textOf` gives each
 * cell `width` characters; column numbers too long for that are stacked.
 */
export function boxedBoard(
  { rows, cols }: Size,
  textOf: (cell: Cell) => string,
  width = 1,
): string {
  const labelWidth = `${rows - 1}`.length;
  const margin = " ".repeat(labelWidth + 1);
  const headings = Math.ceil(`${cols - 1}`.length / width);
  const across = (text: (col: number) => string): string =>
    Array.from({ length: cols }, (_, col) => text(col)).join(" ");
  const lines: string[] = [];
  for (let from = 0; from < headings * width; from += width) {
    const digits = across((col) =>
      `${col}`.padStart(headings * width).slice(from, from + width)
    );
    lines.push(`${margin}  ${digits}`);
  }
  const border = `${margin}+${"-".repeat(cols * (width + 1) + 1)}+`;
  lines.push(border);
  for (let row = 0; row < rows; row++) {
    const cells = across((col) => textOf(row * cols + col));
    lines.push(`${`${row}`.padStart(labelWidth)} | ${cells} |`);
  }
  lines.push(border, "");
  return lines.join("\n");
}
