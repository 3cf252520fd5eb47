// @ts-nocheck: tests carry no annotations
import { assertEquals } from "@std/assert";
import { splitWords } from "../../lib/cli/shared_flags/command_line.ts";

Deno.test("a command splits at spaces outside quotes, and nothing expands", () => {
  assertEquals(splitWords(` gcc  -o "my game" a'b c'd ""`), [
    "gcc",
    "-o",
    "my game",
    "ab cd",
    "",
  ]);
  assertEquals(splitWords(String.raw`C:\bin\x.exe $HOME *.c; "it's"`), [
    String.raw`C:\bin\x.exe`,
    "$HOME",
    "*.c;",
    "it's",
  ]);
  assertEquals(splitWords(`gcc "a.c`), undefined);
});
