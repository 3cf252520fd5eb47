// Reads the list of entries at the end of a zip (PKWARE's APPNOTE, section 4.3).
// fflate's own reader needs the whole zip in memory, believes the sizes that it
// declares, and stops at the first bad entry. A class needs none of these.

import { InputError } from "../../board/mod.ts";

/** A file on a disk or in memory, from which any part can be read. */
export interface ZipSource {
  readonly size: number;
  read(start: number, length: number): Uint8Array;
}

export interface ZipEntry {
  /** The path as the zip gives it. It may lead anywhere. */
  readonly path: string;
  readonly isLink: boolean;
  readonly isExecutable: boolean;
  readonly isEncrypted: boolean;
  readonly method: number;
  readonly checksum: number;
  readonly packedSize: number;
  readonly headerStart: number;
}

const END = 0x06054b50, END_64 = 0x07064b50, ENTRY = 0x02014b50;
const END_BYTES = 22, END_64_BYTES = 20, ENTRY_BYTES = 46;
const MAX_COMMENT_BYTES = 0xffff;
const MAX_DIRECTORY_BYTES = 256 * 1024 * 1024;
/** A 32-bit field has this value when the real one is in a 64-bit field. */
const TOO_LARGE = 0xffffffff;

export const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Lists the files of a zip. `name` is what messages call it. */
export function readDirectory(zip: ZipSource, name: string): ZipEntry[] {
  try {
    return entriesIn(directoryBytes(zip)).filter(({ path }) =>
      !path.endsWith("/")
    );
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new InputError(
      `${name} is damaged, or is not a zip file`,
      "Download it again.",
    );
  }
}

function directoryBytes(zip: ZipSource): Uint8Array {
  const length = Math.min(
    zip.size,
    END_64_BYTES + END_BYTES + MAX_COMMENT_BYTES,
  );
  const tail = viewOf(zip.read(zip.size - length, length));
  let end = length - END_BYTES;
  // With no end record, this loop leaves the view and throws a RangeError.
  while (tail.getUint32(end, true) !== END) end--;
  let size = tail.getUint32(end + 12, true);
  let start = tail.getUint32(end + 16, true);
  const pointer = end - END_64_BYTES;
  if (pointer >= 0 && tail.getUint32(pointer, true) === END_64) {
    const record = viewOf(zip.read(uint64(tail, pointer + 8), 56));
    [size, start] = [uint64(record, 40), uint64(record, 48)];
  }
  if (size > MAX_DIRECTORY_BYTES || start + size > zip.size) {
    throw new RangeError();
  }
  return zip.read(start, size);
}

function entriesIn(bytes: Uint8Array): ZipEntry[] {
  const view = viewOf(bytes), entries: ZipEntry[] = [];
  for (let at = 0; at < bytes.length;) {
    const short = (offset: number): number => view.getUint16(at + offset, true);
    const long = (offset: number): number => view.getUint32(at + offset, true);
    if (long(0) !== ENTRY) throw new RangeError();
    const nameEnd = at + ENTRY_BYTES + short(28);
    const extraEnd = nameEnd + short(30);
    const [, packedSize, headerStart] = withLargeValues(
      [long(24), long(20), long(42)],
      viewOf(bytes.subarray(nameEnd, extraEnd)),
    );
    const unixMode = short(40);
    entries.push({
      path: decodeName(bytes.subarray(at + ENTRY_BYTES, nameEnd)),
      isLink: (unixMode & 0o170000) === 0o120000,
      isExecutable: (unixMode & 0o111) !== 0,
      isEncrypted: (short(8) & 1) !== 0,
      method: short(10),
      checksum: long(16),
      packedSize,
      headerStart,
    });
    at = extraEnd + short(32);
  }
  return entries;
}

/** The extra field of type 1 holds, in order, each value that was too large. */
function withLargeValues(values: number[], extra: DataView): number[] {
  if (!values.includes(TOO_LARGE)) return values;
  let at = 0;
  while (extra.getUint16(at, true) !== 1) {
    at += 4 + extra.getUint16(at + 2, true);
  }
  let used = 0;
  return values.map((value) =>
    value === TOO_LARGE ? uint64(extra, at + 4 + 8 * used++) : value
  );
}

const uint64 = (view: DataView, at: number): number =>
  Number(view.getBigUint64(at, true));

/**
 * A zip does not say which code page a name is in. So a name that is not UTF-8
 * shows its bytes, as in "Jos%E9", which keeps different names different.
 */
function decodeName(bytes: Uint8Array): string {
  const text = new TextDecoder().decode(bytes);
  const name = !text.includes("\ufffd") ? text : Array.from(
    bytes,
    (byte, index) =>
      // In Big5 and Shift-JIS, a letter's second byte can be a backslash.
      byte > 127 || byte === 92 && bytes[index - 1] > 127
        ? `%${byte.toString(16).toUpperCase()}`
        : String.fromCharCode(byte),
  ).join("");
  // Some Windows tools separate folders with a backslash.
  return name.replaceAll("\\", "/").replace(/^(\.\/)+(?=.)/, "");
}
