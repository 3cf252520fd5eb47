// @ts-nocheck: tests carry no annotations
import { assertEquals, assertThrows } from "@std/assert";
import { InputError } from "../../lib/mod.ts";
import { analyzed, mapsIn, positionIn } from "../support/reading.ts";

const MAP = ["1000010", "0001000", "0000001", "0110000"];
const BOARD = ["001...", "0012..", "11012.", ".211.."];

const cellsOf = (mine, none) =>
  MAP.map((row) => [...row].map((bit) => +bit ? mine : none));
const drawn = (mine, none, gap, frame = (row) => row) =>
  cellsOf(mine, none).map((row, i) => `${frame(row.join(gap), i + 1)}\n`)
    .join("");

Deno.test("a map reads as other programs and languages write it", () => {
  const columns = (name) => [1, 2, 3, 4, 5, 6, 7].map(name);
  for (
    const text of [
      drawn("WAHR", "FALSCH", ";"),
      drawn("T", "F", " "),
      `Zeile;${columns((n) => `Spalte ${n}`).join(";")}\n` +
      drawn(1, 0, ";", (row, n) => `Zeile ${n};${row}`),
      `     ${columns((n) => `[,${n}]`).join(" ")}\n` +
      drawn(1, 0, "    ", (row, n) => `[${n},]    ${row}`),
      `let b = vec![\n${drawn(1, 0, ", ", (row) => `vec![${row}],`)}];`,
      `{${drawn(1, 0, ", ", (row) => `new int[] {${row}},`)}}`,
      `A = [\n${drawn(1, 0, " ")}];`,
      `A = [${drawn(1, 0, " ").trim()}];`,
      `>> A\n\nA =\n\n${drawn(1, 0, "    ")}\n>> `,
      `board:\n${drawn(1, 0, ", ", (row) => `  - [${row}]`)}`,
      `[code]${drawn("*", ".", "").trim()}[/code]`,
      `Look:\n${drawn("*", "-", " ")}\nThanks!\n-- \nAl`,
      `start = [2, 2]\n${drawn(1, 0, " ")}`,
      `Minefield,,,,,,\n${drawn("x", "", ",")}`,
      JSON.stringify({ rows: 4, grid: cellsOf(1, 0) }),
      JSON.stringify({ board: cellsOf("M", "E") }),
      JSON.stringify(
        { minefield: cellsOf("*", " ").map((row) => row.join("")) },
        null,
        2,
      ),
    ]
  ) assertEquals(mapsIn(text), [MAP], text);
});

Deno.test("a position reads as other programs write it", () => {
  const board = ["0001..", "1101..", ".112..", "......"];
  const cells = (hidden, zero = "0") =>
    board.map((row) => [...row].map((c) => ({ ".": hidden, 0: zero })[c] ?? c));
  const rows = (hidden, gap) => cells(hidden).map((row) => row.join(gap));
  for (
    const text of [
      `Mines: 5\n${rows("NaN", "\t").join("\n")}`,
      `${rows("?", " ").join("\n")}\n\nEDIT: 5 mines in total`,
      JSON.stringify({ mines: 5, board: rows("?", "") }),
      JSON.stringify({ mines: 5, board: cells(null) }, null, 1),
    ]
  ) assertEquals(positionIn(text), { mines: 5, board }, text);
  const leetCode = '[["B","1","E"],["B","1","E"],["B","1","E"]]';
  for (const mines of [undefined, 1]) {
    assertEquals(positionIn(leetCode, { mines }).board, ["01.", "01.", "01."]);
  }
});

Deno.test("a row with a word in it is not dropped, however blank it is", () => {
  const sheet = drawn("x", "", ",");
  const box = drawn("*", " ", "", (row) => `|${row}|`);
  const array = JSON.stringify(cellsOf("M", "E"));
  for (
    const [text, cause] of [
      [sheet.replace("x", "oops"), "line 1"],
      [`${sheet},,oops,,,,`, "line 5"],
      [box.replace("*", "oops"), "line 1"],
      [`${box}|  oops    |`, "line 5"],
      [`${drawn(1, 0, " ", (row) => `${row}\n`)}oops 0 0 0 0 1 0`, "line 9"],
      [array.replace('"E","M"]', '"oops","M"]'), "row 2"],
      [array.replace('"E"]]', '"oops"]]'), "row 3"],
      [
        `[${box.replaceAll("|", '"').replaceAll("\n", ",\n")}]`.replace(
          "*",
          "oops",
        ),
        "row 0",
      ],
    ]
  ) assertThrows(() => mapsIn(text), InputError, cause);
  const position = BOARD.join("\n").replaceAll("0", " ").replace("1", "oops");
  assertThrows(() => analyzed(position), InputError, "line 1");
});

Deno.test("what may be read two ways, or has words in each row, says so", () => {
  const sheet = drawn("x", "", ",");
  for (
    const [text, cause] of [
      [`My map,,,,,,\n,,,,,,\n${sheet}`, "line 2: this empty row may be"],
      [`${sheet},,,,,,\nMines: 6,,,,,,`, "line 5: this empty row may be"],
      [drawn(1, 0, "\t", (row) => `${row}\tchecked`), 'value 8 is "checked"'],
      ["* * *\n".repeat(3), '"*" is a mine, or (2) a 3x3 position'],
    ]
  ) assertThrows(() => analyzed(text), InputError, cause);
  assertEquals(analyzed("💣💣💣\n".repeat(3))[0].field.mines, 9);
  assertEquals(mapsIn(`,,,,,,\n${sheet}`), [["0000000", ...MAP]]);
});
