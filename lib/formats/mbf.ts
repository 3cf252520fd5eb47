import { cellsWhere, coordinatesOf, type Minefield } from "../board/mod.ts";
import { bigEndian, ByteReader, checkByteSides } from "./bytes.ts";

/** A board as MBF: width, height, mine count, then x and y for each mine. */
export function makeMbf(field: Minefield): Uint8Array {
  checkByteSides(field, "MBF");
  const mines = cellsWhere(field, (cell) => field.mined[cell] === 1)
    .flatMap((cell) => coordinatesOf(field, cell).reverse());
  return Uint8Array.from([
    field.cols,
    field.rows,
    ...bigEndian(field.mines, 2),
    ...mines,
  ]);
}

/** Reads an MBF file. */
export function parseMbf(bytes: Uint8Array): Minefield {
  const reader = new ByteReader(bytes);
  const field = reader.sizedMineList(0);
  if (reader.left > 0) {
    throw reader.error("the file has extra bytes after the last mine");
  }
  return field;
}

/**
 * MBF has no signature, so we check that the length fits the mine count and
 * that every mine is on the board.
 */
export function isMbf(bytes: Uint8Array): boolean {
  const [cols, rows, high, low] = bytes, mines = high * 256 + low;
  if (bytes.length !== 4 + 2 * mines || mines > cols * rows) return false;
  // A text file of that length could pass the range check, but it would name
  // some cell twice.
  const seen = new Set<number>();
  for (let at = 4; at < bytes.length; at += 2) {
    if (bytes[at] >= cols || bytes[at + 1] >= rows) return false;
    seen.add(bytes[at] * 256 + bytes[at + 1]);
  }
  return seen.size === mines && cols * rows > 0;
}
