// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertThrows } from "@std/assert";
import * as lib from "../../lib/mod.ts";
import { readingLines } from "../../lib/ui/reports/mod.ts";
import { forSeeds } from "../support/boards.ts";
import { dressedBoard, verdictOn } from "../support/dressings.ts";
import { analyzed, mapsIn, positionIn, rowsOf } from "../support/reading.ts";
import { sharedTest, vectors } from "../support/shared.ts";

const lines = (text) => text.replaceAll("¶", "\n");
const boardOf = (text, options) =>
  positionIn(lines(text), options).board.join(" ").replaceAll("F", ".");
const refuses = (text, part, options) =>
  assertThrows(() => analyzed(lines(text), options), lib.InputError, part);

Deno.test("a dressed board is read as itself or refused, never as another", () => {
  let plain = 0, read = 0;
  forSeeds(600, (draw) => {
    const board = dressedBoard(draw), verdict = verdictOn(board, analyzed);
    assert(verdict !== "wrong", board.text);
    if (board.doubt) return;
    plain++;
    if (verdict === "right") read++;
  });
  assert(read >= 0.95 * plain, `${read} of ${plain}`);
});

sharedTest("every posted board gives its right result", () => {
  for (
    const { name, text, map, position, mines, hidden } of vectors("posted")
  ) {
    if (map) assertEquals(mapsIn(text), [map], name);
    if (!position) continue;
    assertEquals(boardOf(text, { mines, hidden }), position.join(" "), name);
  }
});

Deno.test("maps that are printed together are read apart, whatever their size", () => {
  forSeeds(60, (draw) => {
    const level = { rows: 2 + draw(9), cols: 2 + draw(9), mines: 1 + draw(3) };
    const fields = Array.from(
      { length: 2 + draw(3) },
      () => lib.generateMinefield(level, BigInt(draw(1000))),
    );
    assertEquals(
      mapsIn(fields.map(lib.makeMap).join("\n")),
      fields.map(rowsOf),
    );
  });
});

Deno.test("equal halves with different totals are a question", () => {
  const text = "1000¶0000¶0000¶¶0000¶0110¶0000";
  refuses(text, "(1) one map of 6x4, or (2) 2 maps of 3x4");
  assertEquals(analyzed(lines(text), { reading: 1 }).length, 1);
  assertEquals(analyzed(lines(text), { reading: 2 }).length, 2);
});

Deno.test("rule signs and letters are cells where they fit as cells", () => {
  for (
    const [text, board, hidden] of [
      ["0000¶1221¶-++-", "0000 1221 ...."],
      ["0000¶1221¶-++-", "0000 1221 ....", "-+"],
      ["--+-¶-21-¶-10-¶+---", ".... .21. .10. ....", "+-"],
      ["0000¶1221¶ABCD", "0000 1221 ....", "ABCD"],
      ["abcd¶1221¶0000", ".... 1221 0000", "abcd"],
      ["A10¶B10¶C10", ".10 .10 .10", "ABC"],
      ["000¶111¶2--¶---", "000 111 2.. ..."],
      ["zzzz¶1221¶0000", ".... 1221 0000", "z"],
    ]
  ) assertEquals(boardOf(text, { hidden }), board, text);
  refuses("0000¶1221¶-++-", '"+", which is not named', { hidden: "-" });
  refuses("1 ! 0 1 .¶2 ! 0 1 .¶3 ! 0 0 0", '"!" is a flag');
  refuses("a b b¶b b b", '"a", which is no known symbol');
  assertEquals(rowsOf(analyzed("a b b\nb b b", { bomb: "a" })[0].field), [
    "100",
    "000",
  ]);
});

Deno.test("frames, axes, headers and codes of many forms give one position", () => {
  for (
    const text of [
      "----¶01..¶01..¶011.¶----",
      "! 0 1 . . !¶! 0 1 . . !¶! 0 1 1 . !",
      "!---!---!---!---!¶! 0 ! 1 ! . ! . !¶! 0 ! 1 ! . ! . !¶! 0 ! 1 ! 1 ! . !",
      ":01..:¶:01..:¶:011.:",
      "######¶#01..#¶#01..#¶#011.#¶######",
      "* * * * * *¶* 0 1 . . *¶* 0 1 . . *¶* 0 1 1 . *¶* * * * * *",
      "/------\\¶| 01.. |¶| 01.. |¶| 011. |¶\\------/",
      "0 1 . . A¶0 1 . . B¶0 1 1 . C",
      "3 0 1 . .¶2 0 1 . .¶1 0 1 1 .¶  a b c d",
      " abcd¶101..¶201..¶3011.",
      "[0] 0 1 . .¶[1] 0 1 . .¶[2] 0 1 1 .",
      "01 0 1 . .¶02 0 1 . .¶03 0 1 1 .",
      "|01  |¶|01  |¶|011 |",
      "-----------¶< 0 1 . . >¶< 0 1 . . >¶< 0 1 1 . >¶-----------",
      "***********¶| 0 1 . . |¶| 0 1 . . |¶| 0 1 1 . |¶***********",
      "    1 2 3 4¶1 ! 0 1 . .¶2 ! 0 1 . .¶3 ! 0 1 1 .",
      "3 x 4¶01..¶01..¶011.",
      "3¶4¶0 0¶01..¶01..¶011.",
      "0,1,255,255¶0,1,255,255¶0,1,1,255",
      "\t  1 . .¶\t  1 . .¶\t  1 1 .",
      "\t\t 1..¶\t\t 1..¶\t\t 11.",
      "3¶4¶2¶01..¶01..¶011.",
      "4 3 2¶0 0¶01..¶01..¶011.",
      "0,1,-2,-2¶0,1,-2,-2¶0,1,1,-2",
      "0 1 99 99¶0 1 99 99¶0 1 1 99",
      " 0  1 10 10¶ 0  1 11 10¶ 0  1  1 10",
    ]
  ) assertEquals(boardOf(text, { mines: 2 }), "01.. 01.. 011.", text);
});

Deno.test("rows that look like words, comments or codes stay rows", () => {
  for (
    const [text, board] of [
      ["A0001H¶B1101H¶CH212H¶DHHHHH", "0001. 1101. .212. ....."],
      ["| .1 |¶| 11 |¶| // |", ".1 11 00"],
      ["abcd¶-1  ¶-1  ¶-11 ¶--1 ", ".100 .100 .110 ..10"],
      ["B B B B B¶1 1 1 1 1¶E E 1 E E", "00000 11111 ..1.."],
      ["--------¶-1 -1 -1¶-1 -1 -1¶ 1  1  1¶--------", "... ... 111"],
      ["Help¶====¶=====¶. . .¶1 1 1¶0 0 0¶=====", "... 111 000"],
      ["|1##|¶|111|¶|---|¶|111|¶|###|¶|###|", "1.. 111 000 111 ... ..."],
      ["3 2¶ab¶..¶11¶00", ".. 11 00"],
      ["!1 ¶11 ¶ 11¶ 1?¶Thanks!", ".10 110 011 01."],
    ]
  ) assertEquals(boardOf(text, { mines: 3 }), board, text);
  refuses("+++¶-3-¶---", '(2) a 3x3 position in which "+" or "-" is hidden');
  refuses("----¶****¶11**¶01**¶11**¶****¶----", "(2) a 5x4 position", {
    mines: 3,
  });
  refuses("0,1,0,0,a¶1,0,0,0,b", 'value 5 is "a"');
  refuses("000¶111¶???¶WXY", "line 4: this looks like a row");
  refuses("0 0 0 0¶1 2 2 1¶A B C D", "line");
  refuses("a b¶b b¶b b", '"a", which is no known symbol');
  const map = Array(10).fill("0100000001");
  const rows = map.map((row) => [...row].join(" ")).join("\n");
  assertEquals(mapsIn(`10 10\n${rows}`), [map]);
});

Deno.test("a slash is an empty cell among hidden dots", () => {
  assertEquals(boardOf("/1.¶/1."), "01. 01.");
});

Deno.test("a stated size, axis or total must agree with the board", () => {
  refuses("0 0¶0 0", "no bomb");
  refuses("3¶5¶01..¶01..¶011.", "given as 3x5, but the board below is 3x4");
  refuses("Mines: 3¶*..¶...¶..*", "3 mines are given, but the board has 2");
  refuses("1: 01..¶2: 01..¶4: 011.", "line 3: row 4 is out of order");
  refuses("A B C D E¶0 1 . .¶0 1 . .", "line 1: this names 5 columns");
});

Deno.test("blanks that may be an indent or cells are a question", () => {
  const text = "  1..¶  1..";
  refuses(text, "(1) a 2x3 position");
  assertEquals(boardOf(text, { reading: 2 }), "001.. 001..");
});

Deno.test("a reading says what it left out", () => {
  const [content] = analyzed(lines(
    "My game¶Level 2¶2 3¶   A B C¶  +-----+¶1 |0 1 .|¶2 |0 1 .|¶  +-----+¶Thanks!",
  ));
  assertEquals(
    readingLines(content).slice(1),
    [
      "Also used: line 3 (header).",
      "Left out: lines 1-2 and 9 (text); lines 5 and 8 (frame); " +
      "line 4 (column names); the names of the rows; the sides of the frame.",
    ],
  );
});

Deno.test("a line that gave the total or the symbols is not called left out", () => {
  const said = (text, options) =>
    readingLines(analyzed(lines(text), options)[0]).slice(1);
  const text = "Mines: 2¶? ? ?¶1 2 1";
  assertEquals(said(text), ["Also used: line 1 (mine total)."]);
  assertEquals(said(text, { mines: 2 }), ["Left out: line 1 (text)."]);
  assertEquals(said("- ? ? ?¶- 1 2 1¶¶? = hidden"), [
    "Also used: line 4 (legend).",
    "Left out: the sign before each row.",
  ]);
});

Deno.test("a reading must agree with the legend", () => {
  for (
    const text of [
      "O = mine, X = safe¶XOX¶XXX",
      "X: safe¶XOX¶XXX",
      "0 = bomb, 1 = no bomb¶1 0 1¶1 1 1",
      "⬛⬜⬛¶⬛⬛⬛¶(⬜ is a mine)",
      "Legend:¶Z - mine¶. - empty cell¶¶.Z.¶...",
    ]
  ) assertEquals(mapsIn(lines(text)), [["010", "000"]], text);
  assertEquals(boardOf("-1 = hidden¶0 1 -1¶0 2 -1¶0 1 -1"), "01. 02. 01.");
  assertEquals(boardOf("01??¶01o?¶01??¶o = safe"), "01.. 01.. 01..");
  assertEquals(mapsIn(lines("I think X is safe¶.X.¶...")), [["010", "000"]]);
  refuses("01??¶01A?¶01??¶A is a mine", "does not fit what its legend says");
});

Deno.test("a total counts only if it is the total of this board", () => {
  for (
    const [title, mines] of [
      ["I am stuck. There are 2 mines left. Thanks!", 3],
      ["Enter a cell (2 mines left):", 3],
      ["Mines: 3   Flags: 1   Time: 012", 3],
      ["2 mines left¶X is a flag", 4],
      ["My game (4x3, 3 mines)", 3],
      ["A corner of 9x9, 10 mines", undefined],
      ["The 2 has 1 mine left", undefined],
    ]
  ) {
    const text = lines(`${title}¶01??¶02F?¶01?X`);
    assertEquals(positionIn(text).mines, mines, title);
  }
});

Deno.test("bullets, remarks, empty boxes and soft line ends are not cells", () => {
  for (
    const text of [
      "- 0 1 ? ?¶- 0 1 ? ?¶- 0 1 1 ?",
      "* 0 1 ? ?¶* 0 1 ? ?¶* 0 1 1 ?",
      "# 01??¶# 01??¶# 011?",
      "// 01??¶// 01??¶// 011?",
      "0 1 ? ?  <-- top edge¶0 1 ? ? <- this one?¶0 1 1 ?",
      'board = """01??¶01??¶011?"""',
      "01??<br>¶01??<br>¶011?",
      "01??\u202801??\v011?",
      "| | | | |¶|-|-|-|-|¶| |1|?|?|¶| |1|?|?|¶| |1|1|?|",
      "| | | | |¶|--|--|--|--|¶|0|1|?|?|¶|0|1|?|?|¶|0|1|1|?|",
      "  | | | | |¶1 |0|1| | |¶  | | | | |¶2 |0|1| | |¶  | | | | |¶3 |0|1|1| |",
    ]
  ) assertEquals(boardOf(text, { mines: 2 }), "01.. 01.. 011.", text);
  assertEquals(boardOf("# 1 0¶# 1 0"), ".10 .10");
  refuses("| | |¶|--|--|¶|*| |¶| |*|", "(1) a 2x2 map");
});

Deno.test("no row is lost among words, and no board joins its neighbour", () => {
  assertEquals(boardOf("# 01??¶# ?1??¶# ?1??"), "01.. .1.. .1..");
  refuses("Level (hard)", '"Level (hard)" has no row');
  for (
    const text of [
      "Input: .*.¶...¶*..",
      "my board is 01??¶01??¶011?",
      "01??¶01??¶011? what now",
      "0 1 ? ?¶0 1 ? ?¶0 1 1 ? what would you do in this case",
      ".*..¶....¶*...user@pc:~/hw$",
    ]
  ) refuses(text, "this looks like a row");
  for (
    const title of ["### My board", "... and then ...", "Wait a moment..."]
  ) {
    assertEquals(mapsIn(`${title}\n.#.\n...`), [["010", "000"]], title);
  }
  assertEquals(mapsIn("Seed: 101\n0 1 0\n0 0 0"), [["010", "000"]]);
  refuses("1 ? ?    1 F ?¶1 ? ?    1 1 ?", "the gap between two boards");
  assertEquals(mapsIn("0 1   0 0\n0 0   1 0"), [["0100", "0010"]]);
});

Deno.test("names and sizes are told from cells that look like them", () => {
  assertEquals(boardOf("1;2;3;4¶1;U;!;2¶1;3;!;3¶0;1;2;!"), "1..2 13.3 012.");
  assertEquals(boardOf("a b c d e¶? ? ? ? ?¶! 1 2 3 !"), "..... .123.");
  assertEquals(mapsIn(lines(" 1 |  1 |  1¶ 1 | -1 |  1¶ 1 |  1 |  1")), [
    ["000", "010", "000"],
  ]);
  assertEquals(mapsIn(lines("  A B C¶|   1   |¶| 1     |")), [["010", "100"]]);
  assertEquals(mapsIn(lines("1B¶11¶__¶11¶1B¶11¶__"))[0].length, 7);
  const sided = "-----¶!---!¶!111!¶!1#1!¶-----";
  assertEquals(boardOf(sided), "000 111 1.1");
  refuses("---¶***¶*21¶*10¶*21¶***¶---", 'if "*" is a mine');
  refuses("1|1|0|0|A¶0|1|0|1|B", '"A"');
  refuses("   1   ¶1      ¶      1", "a space here may be a cell");
  assertEquals(mapsIn("0 | 0 | 1 | 0\n1 | 0 | 0 | 1"), [["0010", "1001"]]);
  assertEquals(mapsIn("A | 0 | 1 | 0\nB | 0 | 0 | 1"), [["010", "001"]]);
  assertEquals(boardOf(" .. a¶ 11 b¶ // c"), ".. 11 00");
  const gaps = "|01 |¶|12 |¶|   |¶|2  |";
  assertEquals(boardOf(gaps, { mines: 4 }), "01. 12. ... 2..");
  const tall = `11 2¶${"-1,-1¶".repeat(9)}1,1¶0,0`;
  assertEquals(positionIn(lines(tall), { mines: 2 }).board.length, 11);
});

Deno.test("a title's underline does not pass for a row of hidden cells", () => {
  const rows = "**2*¶**21¶**10¶2*10¶*321¶****¶**21¶2***";
  refuses(`Help¶====¶${rows}`, 'if "*" is a mine');
  assertEquals(
    boardOf(`Help¶====¶${rows}`, { hidden: "*" }),
    rows.replaceAll("*", ".").replaceAll("¶", " "),
  );
});

Deno.test("1, 2, 3 inside a sheet with empty rows may be cells", () => {
  const text = ",,1,0,1,,1,2,,¶,,2,1,3,,,,,2¶,,3,,,,,,1,¶,,,,,,,,,¶,,,,,,,,,";
  refuses(text, "can be read in 2 ways");
});

Deno.test("the advice is about a position or a map, whichever is wanted", () => {
  const text = "0 1 1\n0 1";
  assert(refuses(text, "2 values").advice.startsWith("A position is"));
  const error = assertThrows(() => mapsIn(text), lib.InputError);
  assert(error.advice.startsWith("A map is"));
});

Deno.test("letters that name the rows do not turn them into words", () => {
  assertEquals(mapsIn(lines(" 01¶ANY¶BNN¶CNN")), [["01", "00", "00"]]);
  assertEquals(mapsIn(lines("Easy¶Done¶0 1¶0 0")), [["01", "00"]]);
  assertEquals(boardOf(" 12¶a.. a¶b11 b¶cXX c¶dXX d"), "00 11 .. ..");
});

Deno.test("names below a board and names at its right are a question", () => {
  refuses("0 0 0¶0 0 1¶0 1 2", "can be read in 2 ways");
});

Deno.test("dashes between rows of numbers may be a row, or part two boards", () => {
  const text = "###¶1##¶111¶---¶111¶1##¶#1#";
  refuses(text, "(1) one board with an empty row, or (2) 2 boards");
  assertEquals(boardOf(text, { reading: 1 }), "... 1.. 111 000 111 1.. .1.");
  assertEquals(analyzed(lines("111¶1##¶###¶---¶111¶1##¶###")).length, 2);
});
