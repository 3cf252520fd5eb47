// Stands in for @std/random where JSR is out of reach: PCG32 (XSH RR), with the
// seed expanded by a PCG32 of fixed increment, so a seed gives the same map.

const MULTIPLIER = 6364136223846793005n;
const EXPANSION_INCREMENT = 11634580027462260723n;

/** The outputs that follow one step from `start`. */
function pcg32(start: bigint, increment: bigint): () => number {
  let state = start;
  return () => {
    state = BigInt.asUintN(64, state * MULTIPLIER + increment);
    const word = Number(BigInt.asUintN(32, (state ^ (state >> 18n)) >> 27n));
    const turn = Number(state >> 59n);
    return ((word >>> turn) | (word << (32 - turn))) >>> 0;
  };
}

export function randomSeeded(seed: bigint): () => number {
  const expand = pcg32(seed, EXPANSION_INCREMENT);
  const next64 = (): bigint => BigInt(expand()) + (BigInt(expand()) << 32n);
  const state = next64();
  const increment = next64() | 1n;
  const next = pcg32(state + increment, increment);
  return () => next() / 2 ** 32;
}
