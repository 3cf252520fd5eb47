import { cellsWhere, coordinatesOf } from "../board/grid.ts";
import type { Minefield } from "../board/minefield.ts";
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
    throw reader.error("the file goes on after the last mine");
  }
  return field;
}

/** MBF has no signature: only a length that fits the mine count gives it away. */
export function hasMbfLength(bytes: Uint8Array): boolean {
  return bytes.length === 4 + 2 * (bytes[2] * 256 + bytes[3]);
}
