import { InputError } from "../board/errors.ts";
import { mapRows } from "../board/grid.ts";
import { createMinefield, type Minefield } from "../board/minefield.ts";

const ZERO = "0".charCodeAt(0);

/** The coursework file: a space after every value, LF after every row. */
export function makeMap(field: Minefield): string {
  if (field.mines === 0) {
    throw new InputError(
      "a map needs a bomb, and this board has none",
      undefined,
      "does-not-fit",
    );
  }
  return mapRows(field, (cell) => field.mined[cell] ? "1 " : "0 ")
    .map((row) => `${row.join("")}\n`).join("");
}

/** The minefield of equal rows that hold only the digits 0 and 1. */
export function minefieldOfRows(rows: readonly string[]): Minefield {
  const size = { rows: rows.length, cols: rows[0]?.length ?? 0 };
  const mined = new Uint8Array(size.rows * size.cols);
  rows.forEach((digits, row) => {
    for (let col = 0; col < size.cols; col++) {
      if (digits[col] === "1") mined[row * size.cols + col] = 1;
    }
  });
  return createMinefield(size, mined);
}

/** The reverse. A million boards pass through here, so it builds few strings. */
export function rowsOfMinefield({ rows, cols, mined }: Minefield): string[] {
  const texts: string[] = [], codes = new Array<number>(cols);
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      codes[col] = ZERO + mined[row * cols + col];
    }
    texts.push(String.fromCharCode(...codes));
  }
  return texts;
}
