// SHA-1 (FIPS 180-4), which masks a Tatham game ID. The hash that a web page
// offers is asynchronous, and so cannot be used by our plain functions.

const BLOCK_BYTES = 64;
const FIRST_STATE = [
  0x67452301,
  0xefcdab89,
  0x98badcfe,
  0x10325476,
  0xc3d2e1f0,
];

/**
 * Returns a function that hashes `start` followed by any ending. The work for
 * `start` is done only once.
 */
export function sha1After(start: Uint8Array): (end: Uint8Array) => Uint8Array {
  const done = start.length - start.length % BLOCK_BYTES;
  const state = absorb(FIRST_STATE, start.subarray(0, done));
  return (end) => {
    const rest = [...start.subarray(done), ...end, 0x80];
    const blocks = Math.ceil((rest.length + 8) / BLOCK_BYTES);
    const padded = new Uint8Array(blocks * BLOCK_BYTES);
    padded.set(rest);
    new DataView(padded.buffer)
      .setBigUint64(padded.length - 8, BigInt(8 * (start.length + end.length)));
    const words = absorb(state, padded);
    return new Uint8Array(20).map((_, i) => words[i >> 2] >>> 24 - 8 * (i & 3));
  };
}

/** The state after some whole blocks. */
function absorb(state: number[], blocks: Uint8Array): number[] {
  const view = new DataView(blocks.buffer, blocks.byteOffset, blocks.length);
  const words = new Int32Array(80);
  for (let at = 0; at < blocks.length; at += BLOCK_BYTES) {
    let [a, b, c, d, e] = state;
    for (let i = 0; i < 80; i++) {
      words[i] = i < 16 ? view.getInt32(at + 4 * i) : rotate(
        words[i - 3] ^ words[i - 8] ^ words[i - 14] ^ words[i - 16],
        1,
      );
      const next = rotate(a, 5) + mix(i, b, c, d) + e + words[i] | 0;
      [a, b, c, d, e] = [next, a, rotate(b, 30), c, d];
    }
    state = [a, b, c, d, e].map((word, i) => word + state[i] | 0);
  }
  return state;
}

function mix(round: number, b: number, c: number, d: number): number {
  if (round < 20) return (b & c | ~b & d) + 0x5a827999;
  if (round < 40) return (b ^ c ^ d) + 0x6ed9eba1;
  if (round < 60) return (b & c | b & d | c & d) + 0x8f1bbcdc;
  return (b ^ c ^ d) + 0xca62c1d6;
}

function rotate(word: number, bits: number): number {
  return word << bits | word >>> 32 - bits;
}
