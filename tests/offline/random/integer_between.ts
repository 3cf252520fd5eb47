// Stands in for @std/random where JSR is out of reach.

export function randomIntegerBetween(
  min: number,
  max: number,
  options?: { prng?: () => number },
): number {
  const fraction = (options?.prng ?? Math.random)();
  return min + Math.floor(fraction * (max - min + 1));
}
