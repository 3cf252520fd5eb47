import type { ByteReader } from "../bytes.ts";

/** MVF records no events, but the state of the mouse from time to time. */
export interface MouseState {
  readonly at: number;
  readonly x: number;
  readonly y: number;
  /** A letter for each button that is held: `l`, `r` and `m`. */
  readonly buttons: string;
}

function buttonsOf(left: number, right: number, middle: number): string {
  return (left ? "l" : "") + (right ? "r" : "") + (middle ? "m" : "");
}

/** The records up to 0.96. They have no count, and stray bytes may follow. */
export function* plainStates(
  reader: ByteReader,
  end: number,
): Generator<MouseState> {
  const read = (size: number): number => reader.unsigned(size, "the events");
  let last: MouseState | undefined;
  while (reader.left >= 8) {
    const at = 1000 * read(1) + 10 * read(1), held = read(1);
    if (at > end || at < (last?.at ?? 0)) break;
    const buttons = buttonsOf(held & 1, held & 4, held & 2);
    yield last = { at, x: read(2), y: read(2), buttons };
    read(1);
  }
  if (!last) throw reader.error("the game ends before its first event");
  yield { ...last, buttons: "" };
}

/** The records from 0.97 on, whose bits a key shuffles; 0.97's are shorter. */
export function* scrambledStates(
  reader: ByteReader,
  isShort: boolean,
): Generator<MouseState> {
  const size = isShort ? 5 : 6;
  const order = bitOrder(reader.unsigned(2, "the key"), size);
  const count = reader.unsigned(3, "the number of events");
  const records = reader.take(count * size, "the events");
  let offset = 0;
  const bits = (first: number, length: number): number => {
    let value = 0;
    for (let bit = 0; bit < length; bit++) {
      const place = order[first + bit];
      value |= (records[offset + (place >> 3)] >> (place & 7) & 1) << bit;
    }
    return value;
  };
  for (; offset < records.length; offset += size) {
    const buttons = buttonsOf(bits(2, 1), bits(0, 1), bits(1, 1));
    yield isShort
      ? {
        at: 1000 * bits(28, 10) + 10 * bits(21, 7),
        x: bits(12, 9),
        y: bits(3, 9),
        buttons,
      }
      : {
        at: bits(25, 22),
        x: bits(14, 11) - 32,
        y: bits(3, 11) - 32,
        buttons,
      };
  }
}

/**
 * Says where each bit is in a shuffled record. The order comes from sorting
 * digits that are made from the key.
 */
export function bitOrder(key: number, size: number): number[] {
  const { abs, cos, round, sin, sqrt } = Math;
  const a = sqrt(key), b = sqrt(key + 1000);
  const c = sqrt(a + 1000), d = sqrt(b + 1000);
  const digits = [
    cos(c + 1000),
    sin(sqrt(b)),
    cos(c),
    sin(sqrt(a) + 1000),
    cos(d),
    sin(d),
  ].slice(0, size)
    .map((value) => `${round(abs(value) * 1e8)}`.padStart(8, "0").slice(0, 8))
    .join("");
  return Array.from(digits, (_, place) => place)
    .sort((one, other) => Number(digits[one]) - Number(digits[other]));
}
