// @ts-nocheck: tests carry no annotations
import { assertEquals } from "@std/assert";
import { sha1After } from "../../lib/formats/sha1.ts";

Deno.test("our SHA-1 equals the runtime's, for each length and each split", async () => {
  for (let length = 0; length < 200; length++) {
    const bytes = Uint8Array.from({ length }, (_, i) => 151 * i + length);
    const wanted = new Uint8Array(await crypto.subtle.digest("SHA-1", bytes));
    for (const split of [0, length >> 1, length]) {
      const hashWith = sha1After(bytes.subarray(0, split));
      hashWith(Uint8Array.of(1));
      assertEquals(hashWith(bytes.subarray(split)), wanted);
    }
  }
});
