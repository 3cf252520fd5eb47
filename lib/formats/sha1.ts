/**
 * SHA-1 as FIPS 180-4 defines it, for the masking of Tatham's game IDs and
 * nothing secret. The platform's own is asynchronous, which parsers are not.
 * It hashes many messages with one long prefix, and the prefix only once.
 */
export function sha1After(
  prefix: Uint8Array,
): (suffix: Uint8Array) => Uint8Array {
  const whole = prefix.length - prefix.length % 64;
  const start = Int32Array.of(
    0x67452301,
    0xefcdab89,
    0x98badcfe,
    0x10325476,
    0xc3d2e1f0,
  );
  absorb(start, prefix.subarray(0, whole));
  return (suffix) => {
    const rest = [...prefix.subarray(whole), ...suffix, 0x80];
    const tail = new Uint8Array(Math.ceil((rest.length + 8) / 64) * 64);
    tail.set(rest);
    const bits = BigInt(8 * (prefix.length + suffix.length));
    new DataView(tail.buffer).setBigUint64(tail.length - 8, bits);
    const state = start.slice();
    absorb(state, tail);
    return new Uint8Array(20).map((_, i) => state[i >> 2] >>> 24 - 8 * (i & 3));
  };
}

const ROUND_CONSTANTS = [0x5a827999, 0x6ed9eba1, 0x8f1bbcdc, 0xca62c1d6];

function rotate(word: number, bits: number): number {
  return word << bits | word >>> 32 - bits;
}

function absorb(state: Int32Array, blocks: Uint8Array): void {
  const input = new DataView(blocks.buffer, blocks.byteOffset, blocks.length);
  const words = new Int32Array(80);
  for (let block = 0; block < blocks.length; block += 64) {
    let [a, b, c, d, e] = state;
    for (let t = 0; t < 80; t++) {
      words[t] = t < 16 ? input.getInt32(block + 4 * t) : rotate(
        words[t - 3] ^ words[t - 8] ^ words[t - 14] ^ words[t - 16],
        1,
      );
      const round = Math.floor(t / 20);
      const mixed = round === 0
        ? b & c | ~b & d
        : round === 2
        ? b & c | b & d | c & d
        : b ^ c ^ d;
      const next =
        rotate(a, 5) + mixed + e + ROUND_CONSTANTS[round] + words[t] | 0;
      [a, b, c, d, e] = [next, a, rotate(b, 30), c, d];
    }
    [a, b, c, d, e].forEach((word, i) => state[i] += word);
  }
}
