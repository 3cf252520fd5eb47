// @ts-nocheck: tests carry no annotations
import { assertEquals } from "@std/assert";
import { wrap } from "../../lib/ui/wrap.ts";

Deno.test("text is broken between words, and keeps its paragraphs", () => {
  assertEquals(wrap("a mine is here\n\nopen it", 6), [
    "a mine",
    "is",
    "here",
    "",
    "open",
    "it",
  ]);
  assertEquals(wrap("", 6), []);
});

Deno.test("a word longer than a line is cut, unless it must be kept whole", () => {
  assertEquals(wrap("in class/ann.c it", 6), ["in", "class/", "ann.c", "it"]);
  assertEquals(wrap("in class/ann.c it", 6, "keep"), [
    "in",
    "class/ann.c",
    "it",
  ]);
});
