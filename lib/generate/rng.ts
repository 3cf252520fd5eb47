import { randomIntegerBetween } from "@std/random/integer-between";
import { randomSeeded } from "@std/random/seeded";
import {
  glibcRand,
  javaDraw,
  macosRand,
  msvcRand,
  muslRand,
  pythonDraw,
} from "./other_libraries.ts";

/** The generators that the public API takes. */
export const RNG_NAMES: readonly RngName[] = ["std", "msvc", "glibc"];

/** `@std/random`, or the `rand()` of Microsoft's or GNU's C library. */
export type RngName = "std" | "msvc" | "glibc";

/** Draws the next integer from 0 to `size - 1`. */
export type Draw = (size: number) => number;

/** `rand() % size` after `srand(seed)`, which keeps the seed's low 32 bits. */
const inC =
  (seeded: (seed: number) => () => number) => (seed: bigint): Draw => {
    const rand = seeded(Number(BigInt.asIntN(32, seed)));
    return (size) => rand() % size;
  };

function stdDraw(seed: bigint): Draw {
  const prng = randomSeeded(seed);
  return (size) => randomIntegerBetween(0, size - 1, { prng });
}

/** Every generator that `mapgen --rng` takes and that the marker recognises. */
export const GENERATORS = {
  std: { title: "@std/random", seeded: stdDraw },
  msvc: { title: "Microsoft's rand", seeded: inC(msvcRand) },
  glibc: { title: "glibc's rand", seeded: inC(glibcRand) },
  musl: { title: "musl's rand", seeded: inC(muslRand) },
  macos: { title: "macOS's rand", seeded: inC(macosRand) },
  python: { title: "Python's random", seeded: pythonDraw },
  java: { title: "java.util.Random", seeded: javaDraw },
} as const;

export type GeneratorName = keyof typeof GENERATORS;
export const GENERATOR_NAMES = Object.keys(GENERATORS) as GeneratorName[];

/** The sequence of draws that a seed gives under a named generator. */
export function seededDraw(seed: bigint, rng: GeneratorName = "std"): Draw {
  return GENERATORS[rng].seeded(seed);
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
