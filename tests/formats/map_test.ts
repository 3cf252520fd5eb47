// @ts-nocheck: tests carry no annotations
import { assertEquals, assertThrows } from "@std/assert";
import { InputError } from "../../lib/board/errors.ts";
import { parseBoards, parseMap } from "../../lib/formats/detect.ts";
import { asWrittenMap, makeMap } from "../../lib/board/map_file.ts";
import { encodeText } from "../../lib/text/mod.ts";
import { fieldOf, forSeeds, randomField, utf16 } from "../support/boards.ts";
import { mutate } from "../support/samples.ts";

const FIELD = fieldOf("0100", "0000", "1001");
const CLEAN = "0 1 0 0 \n0 0 0 0 \n1 0 0 1 \n";
const TRIMMED = CLEAN.replaceAll(" \n", "\n");
const CSV = TRIMMED.replaceAll(" ", ",");

Deno.test("a map is written with a space after every value", () => {
  assertEquals(makeMap(FIELD), CLEAN);
});

Deno.test("the short cut for a written map agrees with the reader", () => {
  forSeeds(300, (draw) => {
    const field = randomField(draw, 4), file = encodeText(makeMap(field));
    assertEquals(asWrittenMap(file), field);
    const changed = mutate(file, draw), quick = asWrittenMap(changed);
    if (quick) assertEquals(parseBoards(changed), [{ field: quick }]);
  });
});

Deno.test("a map reads the same however it was saved", () => {
  const saved = [
    CLEAN,
    TRIMMED.trim(),
    CLEAN.replaceAll("\n", "\r\n"),
    CLEAN.replaceAll("\n", "\r"),
    `\ufeff${CLEAN}`,
    utf16(CLEAN.replaceAll("\n", "\r\n")),
    utf16(CLEAN, false),
    CLEAN.replaceAll(" ", "\t"),
    CLEAN.replaceAll(" ", ";"),
    CLEAN.replaceAll(" ", ""),
    CLEAN.replaceAll(" ", "\u00a0"),
    CLEAN.replaceAll("\n", "   \n\n"),
    CSV.replaceAll(",", ", "),
    CSV.replace(/\d/g, '"$&"'),
    TRIMMED.replace(/.+/g, '"$&"'),
    CSV.replace(/\d/g, "$&.0"),
    CLEAN.replace(/\d/g, "$&.000e+00"),
    `,,,\n${CSV},,,\n`,
    `Map 1\n${CLEAN}`,
    `Level 10, made 2011-10-01,,\n\n${CSV}`,
    `# 42\n${CLEAN}`,
    `sep=,\n${CSV}`,
    ...[
      "<my map>",
      "| Map |",
      "{level one}",
      "3x4x3",
      "12:30 today",
      "Pool10",
      "Map\n=====",
    ].map((title) => `${title}\n${CLEAN}`),
    `地图\n${CLEAN}`,
  ];
  for (const file of saved) {
    const bytes = typeof file === "string" ? encodeText(file) : file;
    assertEquals(parseBoards(bytes), [{ field: FIELD }], JSON.stringify(file));
  }
});

Deno.test("a bad map is refused with its line and cause", () => {
  for (
    const [text, message] of [
      ["0 1 0\n\n0 0\n", "line 3: 2 values, but line 1 has 3"],
      ["0 1\n0 2\n", 'line 2: value 2 is "2"'],
      ["0 1\n0 1.05\n", 'line 2: value 2 is "1.05"'],
      ["0 1\n0 10\n", 'line 2: value 2 is "10"'],
      ["0,1,0\n0,,1,0\n", "line 2: a value is missing"],
      ["0 1\nThe end\n", 'line 2: this looks like a row, but value 1 is "The"'],
      ["0 0\n0 0\n", "no bomb"],
      [" \n", "empty"],
      ["Just a title\n", "line 1"],
      [`${"1".repeat(1001)}\n`, "line 1: more than 1000 columns"],
      ["1\n".repeat(1001), "line 1001: more than 1000 rows"],
      ["0 1\n0 \x1b[2J\n", '"?[2J"'],
    ]
  ) assertThrows(() => parseMap(text), InputError, message);
});

Deno.test("a damaged first row does not pass for a title", () => {
  for (
    const row of [
      "0 x 0 0",
      "O 1 O O",
      "O l O O",
      "0 2 0 0",
      "0 1 oops 0",
      "01x0",
      "OlOO",
      "0xx1",
      ". * . .",
      "# 1 0 0",
      "# # # #",
      "xx xx 0 xx",
      "0,,0,0",
      "Title 0 1 0 0",
      "0 oops",
      "true false false true",
      "01xx 00",
      "Map: 0100",
    ]
  ) {
    for (const title of ["", "My map\n"]) {
      const line = `line ${title ? 2 : 1}:`;
      assertThrows(
        () => parseMap(`${title}${row}\n${CLEAN}`),
        InputError,
        line,
      );
    }
  }
});

Deno.test("a map keeps its cells under odd titles and in odd margins", () => {
  const wide = "0 1 0 0 0 0 1\n0 0 0 1 0 0 0\n";
  for (
    const title of [
      "BOB",
      "FM",
      "No 5",
      "ABC",
      '{"name":"x"}',
      "col1,col2,col3",
      "Level 1\n=======",
    ]
  ) {
    assertEquals(parseMap(`${title}\n${wide}`), parseMap(wide), title);
  }
  for (const row of ["1,1,1,,", ";1;1;1", "\t1\t1\t1\t\t"]) {
    assertEquals(parseMap(`${row}\n`.repeat(3)), fieldOf("111", "111", "111"));
  }
  assertEquals(parseMap("1.0\n;\n0.0\n"), fieldOf("1", "0"));
  assertThrows(() => parseMap("HHHH\n11111\n00000"), InputError, "line 2");
});
