import { type Draw, seededDraw } from "../../../generate/mod.ts";

/**
 * The sources of random numbers that a student's generator may use, by name.
 */
export const LIBRARIES: Readonly<Record<string, (seed: number) => Draw>> = {
  "glibc's rand": (seed) => seededDraw(BigInt(seed), "glibc"),
  "Microsoft's rand": (seed) => seededDraw(BigInt(seed), "msvc"),
  "@std/random": (seed) => seededDraw(BigInt(seed), "std"),
  "musl's rand": muslDraw,
  "macOS's rand": minimalStandardDraw,
  "Python's random": pythonDraw,
};

function muslDraw(seed: number): Draw {
  let state = BigInt((seed - 1) >>> 0);
  return (size) => {
    state = BigInt.asUintN(64, 6364136223846793005n * state + 1n);
    return Number(state >> 33n) % size;
  };
}

/** Park and Miller's generator. */
function minimalStandardDraw(seed: number): Draw {
  let state = seed;
  return (size) => (state = 16807 * state % (2 ** 31 - 1)) % size;
}

/** `randrange` and `randint` take the top bits of a word until they fit. */
function pythonDraw(seed: number): Draw {
  const next = mersenneTwister(seed);
  return (size) => {
    for (;;) {
      const value = next() >>> Math.clz32(size);
      if (value < size) return value;
    }
  };
}

/** MT19937, seeded from an array of one word, as `random.seed` does it. */
function mersenneTwister(seed: number): () => number {
  const N = 624, SHIFT = 397;
  const words = new Uint32Array(N);
  const mixed = (i: number, factor: number): number =>
    Math.imul(words[i - 1] ^ (words[i - 1] >>> 30), factor);
  words[0] = 19650218;
  for (let i = 1; i < N; i++) words[i] = mixed(i, 1812433253) + i;
  for (let turn = 0, i = 1; turn < 2 * N - 1; turn++) {
    words[i] = turn < N
      ? (words[i] ^ mixed(i, 1664525)) + seed
      : (words[i] ^ mixed(i, 1566083941)) - i;
    if (++i === N) [words[0], i] = [words[N - 1], 1];
  }
  words[0] = 2 ** 31;
  let at = 0;
  return () => {
    const pair = (words[at] & 2 ** 31) | (words[(at + 1) % N] & 2 ** 31 - 1);
    let word = words[(at + SHIFT) % N] ^ (pair >>> 1) ^ (pair & 1) * 0x9908b0df;
    words[at] = word;
    at = (at + 1) % N;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> 0;
  };
}
