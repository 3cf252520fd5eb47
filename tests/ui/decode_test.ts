// @ts-nocheck: tests carry no annotations
import { assertEquals } from "@std/assert";
import { encodeText } from "../../lib/formats/text.ts";
import { InputDecoder } from "../../lib/ui/screen/decode.ts";
import { forSeeds } from "../support/boards.ts";

const key = (key) => ({ kind: "key", key });
const click = (button, row, col) => ({ kind: "click", button, row, col });

const CASES = [
  ["\x1b[A", key("up")],
  ["\x1bOD", key("left")],
  ["\x1b[1;5C", key("right")],
  ["\x1b[6~", key("page-down")],
  ["\r\n", key("enter")],
  ["F", key("f")],
  ["\x03", key("interrupt")],
  ["\x1b[1\x03", key("interrupt")],
  ["\x1bq", key("q")],
  ["\x1b\x1b[B", key("down")],
  ["\x1b[<0;12;3M", click("left", 2, 11)],
  ["\x1b[<2;300;1M", click("right", 0, 299)],
  ["\x1b[M !q", click("left", 80, 0)],
  ["\x1b[<65;1;1M", key("down")],
  ["\x1b[<0;12;3m"],
  ["\x1b[<32;12;3M"],
  ["\x1bOQ"],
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
