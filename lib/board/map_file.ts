import { InputError } from "./errors.ts";
import { mapRows, MAX_SIDE } from "./grid.ts";
import { createMinefield, type Minefield } from "./minefield.ts";

const ZERO = 48, SPACE = 32, LF = 10;

/**
 * Writes the coursework's map file, which has a space after every value and a
 * line feed after every row.
 */
export function makeMap(field: Minefield): string {
  if (field.mines === 0) {
    throw new InputError(
      "a map needs at least one bomb, and this board has none",
      undefined,
      "does-not-fit",
    );
  }
  return mapRows(field, (cell) => field.mined[cell] ? "1 " : "0 ")
    .map((row) => `${row.join("")}\n`).join("");
}

/** Whether a file starts as `makeMap` starts one. */
export function mayBeWrittenMap([first, second]: Uint8Array): boolean {
  return (first === ZERO || first === ZERO + 1) && second === SPACE;
}

/**
 * Reads a file that is byte for byte what `makeMap` writes, and returns
 * undefined for any other file.
 */
export function asWrittenMap(bytes: Uint8Array): Minefield | undefined {
  const width = bytes.indexOf(LF) + 1;
  const rows = bytes.length / width, cols = (width - 1) / 2;
  const fits = (side: number): boolean =>
    Number.isInteger(side) && side >= 1 && side <= MAX_SIDE;
  if (!mayBeWrittenMap(bytes) || !fits(rows) || !fits(cols)) return undefined;
  const mined = new Uint8Array(rows * cols);
  for (let at = 0, cell = 0; at < bytes.length; at++) {
    const place = at % width;
    const bit = bytes[at] - ZERO, isCell = place % 2 === 0 && place < width - 1;
    if (isCell && (bit === 0 || bit === 1)) mined[cell++] = bit;
    else if (isCell || bytes[at] !== (place % 2 === 1 ? SPACE : LF)) {
      return undefined;
    }
  }
  return mined.includes(1) ? createMinefield({ rows, cols }, mined) : undefined;
}

/**
 * Makes a minefield from rows of equal length that hold only the digits 0 and
 * 1.
 */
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

/**
 * The reverse of `minefieldOfRows`. It may run on a million boards, so it
 * builds only one string for each row.
 */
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
