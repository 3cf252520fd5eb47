// The random number generators of other languages, so that a student's map can
// be made again.

export function msvcRand(seed: number): () => number {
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
export function glibcRand(seed: number): () => number {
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

export function muslRand(seed: number): () => number {
  let state = BigInt((seed - 1) >>> 0);
  return () => {
    state = BigInt.asUintN(64, 6364136223846793005n * state + 1n);
    return Number(state >> 33n);
  };
}

/** Park and Miller's generator. It would stay at 0, so Apple's replaces a 0. */
export function macosRand(seed: number): () => number {
  let state = seed >>> 0;
  return () => state = 16807 * (state || 123459876) % (2 ** 31 - 1);
}

/** `nextInt(size)` of `new java.util.Random(seed)`. */
export function javaDraw(seed: bigint): (size: number) => number {
  const MULTIPLIER = 0x5deece66dn;
  let state = seed ^ MULTIPLIER;
  return (size) => {
    for (;;) {
      state = BigInt.asUintN(48, state * MULTIPLIER + 11n);
      const bits = Number(state >> 17n);
      const isPowerOfTwo = (size & (size - 1)) === 0;
      if (isPowerOfTwo) return Math.floor(bits / 2 ** 31 * size);
      if (bits - bits % size + size <= 2 ** 31) return bits % size;
    }
  };
}

/**
 * `randrange(size)` after `random.seed(seed)`. It takes the top bits of a word
 * until they fit, and so does `randint`.
 */
export function pythonDraw(seed: bigint): (size: number) => number {
  const key: number[] = [];
  let rest = seed < 0n ? -seed : seed;
  do key.push(Number(BigInt.asUintN(32, rest))); while ((rest >>= 32n) > 0n);
  const next = mersenneTwister(key);
  return (size) => {
    for (;;) {
      const value = next() >>> Math.clz32(size);
      if (value < size) return value;
    }
  };
}

/** MT19937, seeded from an array of words, as `random.seed` does it. */
function mersenneTwister(key: readonly number[]): () => number {
  const N = 624, SHIFT = 397;
  const words = new Uint32Array(N);
  const mixed = (i: number, factor: number): number =>
    Math.imul(words[i - 1] ^ (words[i - 1] >>> 30), factor);
  words[0] = 19650218;
  for (let i = 1; i < N; i++) words[i] = mixed(i, 1812433253) + i;
  const keyTurns = Math.max(N, key.length);
  for (let turn = 0, i = 1; turn < keyTurns + N - 1; turn++) {
    const place = turn % key.length;
    words[i] = turn < keyTurns
      ? (words[i] ^ mixed(i, 1664525)) + key[place] + place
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
