// @ts-nocheck: tests carry no annotations
import { assertEquals } from "@std/assert";
import { encodeText } from "../../lib/text/mod.ts";
import { InputDecoder } from "../../lib/ui/screen/decode.ts";
import { forSeeds } from "../support/boards.ts";

const key = (key) => ({ kind: "key", key });
const mouse = (motion, button, row, col) => ({
  kind: "mouse",
  motion,
  button,
  row,
  col,
});
const click = (...where) => mouse("press", ...where);

const CASES = [
  ["\x1b[A", key("up")],
  ["\x1bOD", key("left")],
  ["\x1b[1;5C", key("right")],
  ["\x1b[6~", key("page-down")],
  ["\r\n", key("enter")],
  ["F", key("f")],
  ["\x03", key("interrupt")],
  ["\x1b[1\x03", key("interrupt")],
  ["\x1bq", key("escape"), key("q")],
  ["\x1b\x1b[B", key("escape"), key("down")],
  ["\x1a", key("undo")],
  ["\x1b[<0;12;3M", click("left", 2, 11)],
  ["\x1b[<2;300;1M", click("right", 0, 299)],
  ["\x1b[M !q", click("left", 80, 0)],
  ["\x1b[<65;1;1M", key("down")],
  ["\x1b[<0;12;3m", mouse("release", "left", 2, 11)],
  ["\x1b[M#!!", mouse("release", undefined, 0, 0)],
  ["\x1b[<32;12;3M", mouse("drag", "left", 2, 11)],
  ["\x1bOQ", key("f2")],
  ["\x1b[12~", key("f2")],
  ["\x1b[[B", key("f2")],
  ["\x1bOR"],
  ["\x1b[1;7R"],
  ["\x1b[2;6R", { kind: "glyph-width", isWide: false }],
  ["\x1b[2;7R", { kind: "glyph-width", isWide: true }],
  ["\x1b[[A"],
  ["\x1b[200~"],
  ["é"],
];

Deno.test("input decodes the same split anywhere or pasted together", () => {
  forSeeds(300, (draw) => {
    const chosen = Array.from({ length: 8 }, () => CASES[draw(CASES.length)]);
    const bytes = encodeText(chosen.map(([text]) => text).join(""));
    const decoder = new InputDecoder(), inputs = [];
    for (let at = 0; at < bytes.length;) {
      inputs.push(...decoder.decode(bytes.subarray(at, at += 1 + draw(9))));
    }
    assertEquals(inputs, chosen.flatMap(([, ...expected]) => expected));
  });
});

Deno.test("Escape alone is a key after a pause, and swallows nothing", () => {
  const afterPause = (text) => {
    const decoder = new InputDecoder();
    assertEquals([decoder.decode(Uint8Array.of(27)), decoder.isWaiting], [
      [],
      true,
    ]);
    assertEquals([decoder.flush(), decoder.flush()], [[key("escape")], []]);
    return decoder.decode(encodeText(text));
  };
  assertEquals(afterPause("Of"), [key("o"), key("f")]);
  assertEquals(afterPause("[<0;12;3M"), [click("left", 2, 11)]);
});
