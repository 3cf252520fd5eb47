import {
  cellCount,
  checkSize,
  coordinatesOf,
  createMinefield,
  findCell,
  InputError,
  type Minefield,
} from "../board/mod.ts";
import { encodeText, quote } from "../text/mod.ts";
import { packBits, unpackBits } from "./bytes.ts";
import { sha1After } from "./sha1.ts";

/**
 * Matches a game ID up to its description. A link to the web version may come
 * before it.
 */
const TATHAM_START =
  /^\s*(?:https?:[^\s#]*#)?(\d+)(?:x(\d+))?(?:n\d+|a){0,2}([:#])(?=\S)/;

/**
 * Matches an ID after a label or inside a sentence, where it must give both
 * width and height.
 */
const EMBEDDED =
  /(?<![\w:])\d{1,4}x\d{1,4}(?:n\d{1,7}|a){0,2}(?::|%3A|#)[\w%][\w,%]*(?<!,)/i;

/** The game ID in a line, if there is one. */
export function tathamIn(line: string): string | undefined {
  const head = TATHAM_START.exec(line.slice(0, 400).replace(/%3A/i, ":"));
  // With only one side given, 2#1 could just as well be a row of a board, and
  // 2:01 a numbered row.
  const isSquareId = (side: number, rest: string): boolean =>
    /^(\d+,\d+,|[mur])/.test(rest) || rest.length === Math.ceil(side ** 2 / 4);
  const isAlone = head && !/\s/.test(line) && (/[xn/]/.test(head[0]) ||
    head[3] === ":" && isSquareId(Number(head[1]), line.slice(head[0].length)));
  return isAlone ? line : EMBEDDED.exec(line)?.[0];
}

const MIN_CELLS = 10;

/** A board as a game ID of Simon Tatham's Mines, masked as that game does it. */
export function makeTatham(field: Minefield): string {
  const cells = cellCount(field);
  if (cells < MIN_CELLS) {
    throw new InputError(
      `Tatham's Mines cannot open a board with fewer than ${MIN_CELLS} cells`,
      "Use the map or jsonl format.",
      "does-not-fit",
    );
  }
  const bytes = packBits(field.mined);
  const [front, back] = halves(bytes);
  mask(front, back);
  mask(back, front);
  clearPadding(bytes, cells);
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0"))
    .join("").slice(0, Math.ceil(cells / 4));
  const start = field.start === undefined
    ? ""
    : `${coordinatesOf(field, field.start).reverse()},`;
  return `${field.cols}x${field.rows}:${start}m${hex}`;
}

/** Reads a game ID, masked or plain. */
export function parseTatham(id: string): Minefield {
  const text = id.trim().replace(/%3A/i, ":").replace(/%2C/gi, ",");
  const head = TATHAM_START.exec(text);
  if (!head) {
    throw new InputError("a game ID must look like 9x9:4,4,m2d40...");
  }
  const description = text.slice(head[0].length);
  if (head[3] === "#" || description.startsWith("r")) {
    throw new InputError(
      "this ID holds a random seed, not a board",
      "Make the first move in Mines, then copy the ID from the menu Game > Specific.",
    );
  }
  const size = { cols: Number(head[1]), rows: Number(head[2] ?? head[1]) };
  checkSize(size);
  const [lead, x, y, kind] = /^(?:(\d+),(\d+),)?([mu]?)/.exec(description)!;
  const start = findCell(size, Number(y), Number(x));
  if (x !== undefined && start === undefined) {
    throw new InputError(
      `the first click, x ${x} and y ${y}, is off the board`,
    );
  }
  const cells = cellCount(size);
  const bytes = bytesOfHex(
    description.slice(lead.length),
    Math.ceil(cells / 4),
  );
  if (kind === "m") {
    const [front, back] = halves(bytes);
    mask(back, front);
    clearPadding(bytes, cells);
    mask(front, back);
  }
  return createMinefield(size, unpackBits(bytes, cells), start);
}

function bytesOfHex(hex: string, digits: number): Uint8Array {
  const wrong = hex.search(/[^0-9a-f]/i);
  if (wrong >= 0) {
    throw new InputError(
      `digit ${wrong + 1} of the layout is ${
        quote(hex[wrong])
      }, not 0-9 or a-f`,
    );
  }
  if (hex.length !== digits) {
    throw new InputError(
      `the layout has ${hex.length} hex digits, but a board of this size needs ${digits}`,
    );
  }
  return new Uint8Array(Math.ceil(digits / 2))
    .map((_, i) => parseInt(hex.slice(2 * i, 2 * i + 2).padEnd(2, "0"), 16));
}

function halves(bytes: Uint8Array): [Uint8Array, Uint8Array] {
  return [
    bytes.subarray(0, bytes.length >> 1),
    bytes.subarray(bytes.length >> 1),
  ];
}

/** XORs `target` with the hashes of `key` followed by "0", "1", and so on. */
function mask(target: Uint8Array, key: Uint8Array): void {
  const hashWith = sha1After(key);
  for (let at = 0; at < target.length; at += 20) {
    hashWith(encodeText(`${at / 20}`)).subarray(0, target.length - at)
      .forEach((byte, i) => target[at + i] ^= byte);
  }
}

function clearPadding(bytes: Uint8Array, bits: number): void {
  if (bits % 8 !== 0) bytes[bytes.length - 1] &= 0xff00 >> bits % 8;
}
