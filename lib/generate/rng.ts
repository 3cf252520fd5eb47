import { randomIntegerBetween } from "@std/random/integer-between";
import { randomSeeded } from "@std/random/seeded";

export const RNG_NAMES: readonly RngName[] = ["std", "msvc", "glibc"];

/** `@std/random`, or the `rand()` of Microsoft's or GNU's C library. */
export type RngName = "std" | "msvc" | "glibc";

/** Draws the next integer from 0 to `size - 1`. */
export type Draw = (size: number) => number;

/** The sequence of draws that a seed gives under a named generator. */
export function seededDraw(seed: bigint, rng: RngName = "std"): Draw {
  if (rng === "std") {
    const prng = randomSeeded(seed);
    return (size) => randomIntegerBetween(0, size - 1, { prng });
  }
  // srand() takes an unsigned int, so C keeps only the low 32 bits.
  const low = Number(BigInt.asIntN(32, seed));
  const rand = rng === "msvc" ? msvcRand(low) : glibcRand(low);
  return (size) => rand() % size;
}

/**
 * A faster source of draws, for loops in which the BigInt arithmetic of
 * `randomSeeded` is too slow. It is the sfc32 generator, with its state seeded
 * by `randomSeeded`.
 */
export function quickDraw(seed: bigint): Draw {
  const prng = randomSeeded(seed);
  const state = Int32Array.of(0, 0, 0, 1);
  for (let word = 0; word < 3; word++) state[word] = prng() * 2 ** 32;
  return (size) => {
    const b = state[1], c = state[2];
    const output = (state[0] + b + state[3]++) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + output;
    return Math.floor((output >>> 0) * 2 ** -32 * size);
  };
}

function msvcRand(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 214013) + 2531011) | 0;
    return (state >>> 16) & 0x7fff;
  };
}

/**
 * This is glibc's additive generator. Each word is the sum of the words 31 and
 * 3 places before it.
 */
function glibcRand(seed: number): () => number {
  const LAG = 31, SHORT_LAG = 3, MODULUS = 2 ** 31 - 1;
  const words = new Int32Array(LAG);
  words[0] = seed || 1;
  for (let i = 1; i < LAG; i++) {
    words[i] = ((16807 * words[i - 1]) % MODULUS + MODULUS) % MODULUS;
  }
  let rear = 0;
  const next = (): number => {
    const front = (rear + SHORT_LAG) % LAG;
    words[front] += words[rear];
    rear = (rear + 1) % LAG;
    return words[front] >>> 1;
  };
  for (let discarded = 0; discarded < 10 * LAG; discarded++) next();
  return next;
}
