// @ts-nocheck: tests carry no annotations
import { assertEquals, assertRejects } from "@std/assert";
import { InputError } from "../../lib/board/errors.ts";
import { encodeText } from "../../lib/text/mod.ts";
import { LineReader } from "../../lib/platform/lines.ts";
import { utf16 } from "../support/boards.ts";

function readerOf(bytes, chunkSize) {
  let offset = 0;
  return new LineReader(() =>
    Promise.resolve(
      offset < bytes.length
        ? bytes.subarray(offset, offset += chunkSize)
        : null,
    )
  );
}

Deno.test("lines are the same wherever reads cut them, in any encoding", async () => {
  const text = "a\r\né\r\rc\n\nlast";
  const encodings = [
    encodeText(text),
    encodeText(`\ufeff${text}`),
    utf16(text),
    utf16(text, false),
  ];
  for (const bytes of encodings) {
    for (const chunkSize of [1, 2, 3, 5, 100]) {
      const reader = readerOf(bytes, chunkSize);
      const lines = [];
      for (let line; (line = await reader.readLine()) !== null;) {
        lines.push(line);
      }
      assertEquals(lines, ["a", "é", "", "c", "", "last"]);
    }
  }
});

Deno.test("a line past the limit is refused, and the next one is read", async () => {
  const reader = readerOf(encodeText(`${"1".repeat(17 << 20)}\nnext\n`), 65536);
  await assertRejects(() => reader.readLine(), InputError, "16 MiB");
  assertEquals([await reader.readLine(), await reader.readLine()], [
    "next",
    null,
  ]);
});
