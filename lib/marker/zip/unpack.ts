import { InputError } from "../../board/mod.ts";
import { viewOf, type ZipEntry, type ZipSource } from "./directory.ts";
import type { ZipLibrary } from "./library.ts";

const STORED = 0, DEFLATED = 8;
const HEADER_BYTES = 30;
/** Deflate shrinks data about 1000 times at most, so a piece gives up to 16 MiB. */
const PIECE_BYTES = 16 * 1024;

/**
 * Gives an entry's content piece by piece, so that the caller can count the
 * real size and stop by throwing. The size that the zip declares is never used.
 */
export function unpackEntry(
  { Inflate, ZipPassThrough }: ZipLibrary,
  zip: ZipSource,
  entry: ZipEntry,
  take: (piece: Uint8Array) => void,
): void {
  const refuse = (cause: string): InputError =>
    new InputError(`"${entry.path}" in the zip ${cause}`);
  if (entry.isEncrypted) throw refuse("needs a password");
  if (entry.method !== STORED && entry.method !== DEFLATED) {
    throw refuse("is packed by a method that the marker does not know");
  }
  // fflate computes a checksum only in this class, which is meant for writing.
  const sum = new ZipPassThrough("");
  sum.ondata = (): void => {};
  const give = (piece: Uint8Array): void => {
    take(piece);
    sum.push(piece, false);
  };
  const output = entry.method === STORED ? { push: give } : new Inflate(give);
  try {
    const header = viewOf(zip.read(entry.headerStart, HEADER_BYTES));
    const start = entry.headerStart + HEADER_BYTES +
      header.getUint16(26, true) + header.getUint16(28, true);
    const end = Math.min(start + entry.packedSize, zip.size);
    for (let at = start; at < end; at += PIECE_BYTES) {
      const length = Math.min(PIECE_BYTES, end - at);
      output.push(zip.read(at, length), at + length === end);
    }
  } catch (error) {
    throw error instanceof InputError ? error : refuse("is damaged");
  }
  sum.push(new Uint8Array(), true);
  if (sum.crc >>> 0 !== entry.checksum) throw refuse("is damaged");
}
