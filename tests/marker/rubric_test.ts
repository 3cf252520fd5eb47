// @ts-nocheck: tests carry no annotations
import { assertEquals, assertThrows } from "@std/assert";
import { InputError } from "../../lib/board/errors.ts";
import { DEFAULT_RUBRIC, parseRubric } from "../../lib/marker/rubric.ts";

Deno.test("a rubric changes only what it names, in lines or as JSON", () => {
  const changed = { ...DEFAULT_RUBRIC, hints: 20, "bonus-win": 2.5 };
  for (
    const text of [
      "# ours\r\nHints 20\r\n\r\nbonus-win = 2.5\r\n",
      "hints;20\nbonus-win;2.5",
      '{"hints": 20, "bonus-win": 2.5}',
    ]
  ) assertEquals(parseRubric(text), changed);
  for (
    const [text, cause] of [
      ["hint 20", 'no check is called "hint"'],
      ["win 1\nhints -2", "line 2: hints needs points"],
      ["hints 7,5", "line 1"],
      ["win 1\nwin 2", "twice"],
      ["", "empty"],
    ]
  ) assertThrows(() => parseRubric(text), InputError, cause);
});
