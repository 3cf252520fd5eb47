// @ts-nocheck: tests carry no annotations
import { assertEquals, assertThrows } from "@std/assert";
import { formatOf } from "../../lib/formats/detect.ts";
import { Source } from "../../lib/formats/content.ts";
import { decodeText } from "../../lib/text/mod.ts";
import * as lib from "../../lib/mod.ts";
import { fieldOf, forSeeds } from "../support/boards.ts";
import { position } from "../support/positions.ts";
import {
  assertValueOrError,
  bytesOf,
  FORMATS,
  mutate,
} from "../support/samples.ts";
import { sharedTest, vectors } from "../support/shared.ts";

const refuses = (work, cause) => assertThrows(work, lib.InputError, cause);

for (const { name, sample, make, parse } of FORMATS) {
  Deno.test(`${name} reads back as it was written, and is recognised`, () => {
    forSeeds(80, (draw) => {
      const value = sample(draw), file = make(value);
      assertEquals(parse(file), value);
      assertEquals(formatOf(new Source(bytesOf(file))).name, name);
    });
  });

  Deno.test(`a mutated ${name} gives a value or a clear error`, () => {
    forSeeds(150, (draw) => {
      const file = make(sample(draw)), bytes = mutate(bytesOf(file), draw);
      assertValueOrError(() =>
        parse(typeof file === "string" ? decodeText(bytes) : bytes)
      );
      assertValueOrError(() => lib.parseBoards(bytes));
      assertValueOrError(() => lib.recordOfReplay(lib.parseReplay(bytes)));
    });
  });
}

Deno.test("MBF has x before y, and refuses what it cannot hold or mean", () => {
  const rows = Array(9).fill("0000000000").with(0, "0000000001").with(
    8,
    "1000000000",
  );
  assertEquals([...lib.makeMbf(fieldOf(...rows))], [10, 9, 0, 2, 9, 0, 0, 8]);
  refuses(() => lib.makeMbf(fieldOf("1".repeat(256))), "at most 255");
  const parse = (...bytes) => () => lib.parseBoards(Uint8Array.from(bytes));
  refuses(
    parse(20, 9, 0, 2, 9, 0, 0),
    "byte 7: the file ends in the middle of mine 2 of 2",
  );
  refuses(parse(20, 9, 0, 2, 9, 0, 9, 0), "byte 6: mine 2 is listed twice");
  refuses(parse(20, 9, 0, 1, 0, 9), "byte 4: mine 1 is off the board");
});

Deno.test("an MBF whose size spells a byte-order mark is still an MBF", () => {
  const field = lib.generateMinefield(
    { rows: 254, cols: 255, mines: 20_000 },
    1n,
  );
  assertEquals(lib.parseBoards(lib.makeMbf(field)), [{ field }]);
});

sharedTest(
  "Tatham's own IDs read, and are written again digit for digit",
  () => {
    for (const { id, map, start: [row, col] } of vectors("tatham")) {
      const field = { ...fieldOf(...map), start: row * map[0].length + col };
      assertEquals(lib.parseTatham(id), field);
      assertEquals(lib.makeTatham(field), id);
    }
  },
);

Deno.test("a Tatham ID may be plain, square, or part of a link", () => {
  const field = fieldOf("100", "000", "001");
  for (
    const id of [
      "3x3:u808",
      "3:808",
      "3n2a:808",
      "https://example.org/mines.html#3x3:808",
    ]
  ) {
    assertEquals(lib.parseBoards(bytesOf(`${id}\r\n`)), [{ field }]);
  }
  refuses(
    () => lib.parseTatham("3x3:80"),
    "2 hex digits, but a board of this size needs 3",
  );
  refuses(() => lib.parseTatham("9x9:r10,u,abc"), "random seed");
  refuses(() => lib.parseTatham("3x3:3,0,808"), "off the board");
  refuses(() => lib.makeTatham(field), "fewer than 10 cells");
});

Deno.test("a .mine's known mines are only hidden cells, and a cut one is refused", () => {
  assertEquals(
    lib.parseMine("3x2x2\r\n1?M\r\nHF2 surplus\r\n"),
    position(2, "1..", ".F2"),
  );
  refuses(
    () => lib.parseMine("3x2x2\n1HH\n"),
    "line 2: the file ends after 1 of 2 rows",
  );
  refuses(
    () => lib.parseMine("3x2x2\n1HH\nH"),
    "line 3: the length of this row is 1",
  );
  refuses(() => lib.parseBoards(bytesOf("2x1x1\n1H\n")), "position");
});

Deno.test("a very long line is refused like any other", () => {
  const rawvf = "Width: 1\nHeight: 1\nMines: 0\nBoard:\n0\n";
  for (const start of ["1", "http:", "|", `${rawvf}0.0 lc `, `${rawvf}0.0 `]) {
    for (const filler of ["a", "1", " "]) {
      const file = bytesOf(`${start}${filler.repeat(200_000)}\u2028x`);
      assertValueOrError(() => lib.parseBoards(file));
    }
  }
});
