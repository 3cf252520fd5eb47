// @ts-nocheck: tests carry no annotations
/** A 32-bit FNV-1a hash of a list of integers, in hexadecimal. */
export function fingerprint(values) {
  let hash = 0x811c9dc5;
  for (const value of values) hash = Math.imul(hash ^ value, 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}
