import { InputError } from "../board/errors.ts";
import { type Cell, cellCount, findCell, type Size } from "../board/grid.ts";
import { createMinefield, type Minefield } from "../board/minefield.ts";
import { encodeText } from "./text.ts";

/** Reads big-endian values, and says where and in what a file ends too soon. */
export class ByteReader {
  offset = 0;

  constructor(readonly bytes: Uint8Array) {}

  get left(): number {
    return this.bytes.length - this.offset;
  }

  take(count: number, what: string): Uint8Array {
    if (count > this.left) {
      throw this.error(
        `the file ends in the middle of ${what}`,
        this.bytes.length,
      );
    }
    return this.bytes.subarray(this.offset, this.offset += count);
  }

  unsigned(size: number, what: string): number {
    return this.take(size, what).reduce((value, byte) => value * 256 + byte, 0);
  }

  signed16(what: string): number {
    return this.unsigned(2, what) << 16 >> 16;
  }

  /** A string that ends in a zero byte. */
  text(what: string): string {
    const end = this.bytes.indexOf(0, this.offset);
    const bytes = this.take(end < 0 ? Infinity : end + 1 - this.offset, what);
    return new TextDecoder().decode(bytes.subarray(0, -1));
  }

  /** A list of mines, two bytes each, which `locate` turns into row and column. */
  mineList(
    size: Size,
    count: number,
    locate: (first: number, second: number) => [number, number],
  ): Minefield {
    const mined = new Uint8Array(cellCount(size));
    for (let mine = 1; mine <= count; mine++) {
      const [first, second] = this.take(2, `mine ${mine} of ${count}`);
      const cell: Cell | undefined = findCell(size, ...locate(first, second));
      if (cell === undefined || mined[cell]) {
        const fault = cell === undefined
          ? "is off the board"
          : "is listed twice";
        throw this.error(`mine ${mine} ${fault}`, this.offset - 2);
      }
      mined[cell] = 1;
    }
    return createMinefield(size, mined);
  }

  error(cause: string, offset = this.offset): InputError {
    return new InputError(`byte ${offset}: ${cause}`);
  }
}

export function bigEndian(value: number, size: number): number[] {
  return Array.from(
    { length: size },
    (_, i) => Math.floor(value / 256 ** (size - 1 - i)) & 0xff,
  );
}

export function zeroEnded(text: string): number[] {
  return [...encodeText(text.replaceAll("\0", "")), 0];
}

/** A bit a cell, row by row, high bit first. */
export function packBits(bits: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(Math.ceil(bits.length / 8));
  bits.forEach((bit, i) => bytes[i >> 3] |= bit << 7 - (i & 7));
  return bytes;
}

export function unpackBits(bytes: Uint8Array, count: number): Uint8Array {
  return new Uint8Array(count).map((_, i) => bytes[i >> 3] >> 7 - (i & 7) & 1);
}

/** Throws unless a board's sides fit a format that holds each in one byte. */
export function checkByteSides({ rows, cols }: Size, format: string): void {
  if (rows <= 255 && cols <= 255) return;
  throw new InputError(
    `${format} holds at most 255 rows and columns, and this board is ${rows}x${cols}`,
    "Use the map or jsonl format.",
    "does-not-fit",
  );
}
