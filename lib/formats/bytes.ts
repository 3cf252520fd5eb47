import {
  type Cell,
  cellCount,
  createMinefield,
  findCell,
  InputError,
  type Minefield,
  type Size,
} from "../board/mod.ts";
import { encodeText } from "../text/mod.ts";

/** Reads big-endian values, and says where and in what a file ends too soon. */
export class ByteReader {
  constructor(
    readonly bytes: Uint8Array,
    public offset = 0,
    private readonly whole = "the file",
  ) {}

  get left(): number {
    return this.bytes.length - this.offset;
  }

  skip(count: number, what: string): void {
    if (count > this.left) {
      throw this.error(
        `${this.whole} ends in the middle of ${what}`,
        this.bytes.length,
      );
    }
    this.offset += count;
  }

  take(count: number, what: string): Uint8Array {
    this.skip(count, what);
    return this.bytes.subarray(this.offset - count, this.offset);
  }

  /**
   * Returns a reader for only the next bytes. Its errors still count bytes from
   * the start of the file.
   */
  section(count: number, what: string): ByteReader {
    this.skip(count, what);
    const bytes = this.bytes.subarray(0, this.offset);
    return new ByteReader(bytes, this.offset - count, "a section");
  }

  unsigned(size: number, what: string): number {
    this.skip(size, what);
    let value = 0;
    for (let at = this.offset - size; at < this.offset; at++) {
      value = value * 256 + this.bytes[at];
    }
    return value;
  }

  signed16(what: string): number {
    return this.unsigned(2, what) << 16 >> 16;
  }

  /** The bytes before the next zero byte, which is taken too. */
  untilZero(what: string): Uint8Array {
    const end = this.bytes.indexOf(0, this.offset);
    return this.take(end < 0 ? Infinity : end + 1 - this.offset, what)
      .subarray(0, -1);
  }

  /** A string that ends in a zero byte. */
  text(what: string): string {
    return new TextDecoder().decode(this.untilZero(what));
  }

  /** A string that follows its length, which takes a byte. */
  countedText(what: string): string {
    return new TextDecoder().decode(this.take(this.unsigned(1, what), what));
  }

  /**
   * Reads the width, the height, the mine count, and then x and y for each
   * mine, counted from `first`.
   */
  sizedMineList(first: 0 | 1): Minefield {
    const [cols, rows] = this.take(2, "the size");
    if (cols === 0 || rows === 0) {
      throw this.error("the board has 0 rows or 0 columns", this.offset - 2);
    }
    const count = this.unsigned(2, "the mine count");
    return this.mineList(
      { rows, cols },
      count,
      (x, y) => [y - first, x - first],
    );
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

export function startsWith(bytes: Uint8Array, signature: string): boolean {
  return [...signature].every((letter, i) => bytes[i] === letter.charCodeAt(0));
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

/** Packs one bit for each cell, row by row, with the high bit first. */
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
