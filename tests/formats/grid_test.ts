// @ts-nocheck: tests carry no annotations
import { assertEquals, assertThrows } from "@std/assert";
import * as lib from "../../lib/mod.ts";
import { analyzed, mapsIn, positionIn, rowsOf } from "../support/reading.ts";
import { sharedTest, vectors } from "../support/shared.ts";

const MAP = ["001110", "001000", "000100", "100000"];
const STARS = "..***.\n..*...\n...*..\n*.....\n";
const SOLVED = "02***1\n02*531\n122*10\n*11110\n";
const BITS = MAP.map((row) => [...row].join(" ")).join("\n") + "\n";
const BOARD = ["......", "..2...", "113...", "002.31", "001.10"];
const DOTS = BOARD.join("\n") + "\n";

function refuses(read, text, ...parts) {
  let refusal = { message: "It was read." };
  try {
    read(text);
  } catch (error) {
    if (!(error instanceof lib.InputError)) throw error;
    refusal = error;
  }
  const { message, advice } = refusal;
  for (const part of parts) {
    assertEquals(
      `${message} ${advice}`.includes(part),
      true,
      `${text}\n${message}`,
    );
  }
}

sharedTest("every collected input gives its right result", () => {
  const causes = {
    "names the cell": ["1,0"],
    "gives both sizes": ["5x6", "4x6"],
    "names line 1": ["line 1"],
  };
  for (
    const { name, text, map, position, mines, refused } of vectors("inputs")
  ) {
    if (refused) {
      for (const read of [mapsIn, analyzed]) {
        refuses(read, text, ...causes[refused]);
      }
    } else if (map) {
      assertEquals(rowsOf(lib.parseMap(text)), map, name);
      assertEquals(mapsIn(text), [map], name);
      assertEquals(rowsOf(analyzed(text)[0].field), map, name);
    } else {
      const found = positionIn(text, { mines });
      const board = found.board.map((row) => row.replaceAll("F", "."));
      assertEquals({ ...found, board }, { mines, board: position }, name);
      refuses(mapsIn, text, "position");
    }
  }
});

Deno.test("a map reads from sheets, code and posts", () => {
  const sheet = (one, zero, gap) =>
    MAP.map((row) => [...row].map((bit) => +bit ? one : zero).join(gap)).join(
      "\r\n",
    );
  for (
    const text of [
      sheet("1,0", "0,0", ";"),
      sheet("1,00", "0,00", "\t"),
      sheet("1,0", "0,0", " "),
      sheet('"1,0"', '"0,0"', ","),
      sheet("1,0", "", ";"),
      sheet("1.0", "", ","),
      sheet("1", "", "\t"),
      sheet("TRUE", "FALSE", ","),
      sheet("１", "０", "\u3000"),
      sheet("\x1b[31m*\x1b[0m", ".", " "),
      sheet("\\*", "\\_", ""),
      sheet("1", "0", ",").replace(/^/gm, ","),
      sheet("*", ".", ",").replace(/$/gm, ","),
      `array([[${
        sheet("1.", "0.", ", ").replaceAll("\r\n", "],\n       [")
      }]])`,
      `int map[] = {\n${sheet("1", "0", ", ").replace(/$/gm, ",")}\n};`,
      `{"map": [[${sheet("1", "0", ",").replaceAll("\r\n", "],[")}]]}`,
      JSON.stringify(STARS.trim().replaceAll(".", " ").split("\n")),
      `+------+\n${STARS.replaceAll(".", " ").replace(/.+/g, "|$&|")}+------+`,
      `6 4\n${STARS}`,
      sheet("1E+00", "0E+00", ","),
      sheet("+", ".", ""),
      sheet("Y", "N", ","),
      `s = """\n${STARS}"""`,
      `A,B,C,D,E,F\n${sheet("1", "0", ",")}\n,,,,,\nTotal: 6,,,,,`,
      `4 6 6\n${BITS}`,
      `4\n${STARS}`,
      `4x6\n${STARS}`,
      `Field #1:\n${SOLVED}`,
      `Bomb\n----\n${STARS}Hmm...`,
      `${BITS}\nMade by hand, 2011.`,
      `  ABCDEF\n${
        STARS.replace(/^./gm, (cell, at) => `${at / 7 + 1} ${cell}`)
      }`,
      `${
        BITS.replace(/.+/g, (row, at) => `${at / 12} | ${row} | ${at / 12}`)
      }    0 1 2 3 4 5`,
      SOLVED.replaceAll("*", "F"),
      `${BITS}\x1a`,
      "Try [this](https://llamasweeper.com/#/game/zini-explorer?b=64&m=720I0&c=1).",
      "?b=64&m=720i0",
      `See https://llamasweeper.com/#/game/board-editor?b=64&m=00000\n${STARS}`,
    ]
  ) assertEquals(mapsIn(text), [MAP], text);
});

Deno.test("a small table's cells are taken for no labels, title or margin", () => {
  assertEquals(mapsIn("|>!1!<|>!B!<|>!1!<|\n|:-|:-|:-|\n|1|1|1|"), [[
    "010",
    "000",
  ]]);
  assertEquals(mapsIn("3x3\n*..\n...\n..."), [["100", "000", "000"]]);
  const boxes = "[ ] [ ] [ ]\n[1] [1] [ ]\n[0] [1] [ ]";
  assertEquals(positionIn(boxes, { mines: 2 }).board, ["...", "11.", "01."]);
  refuses(mapsIn, boxes, "missing");
});

Deno.test("a first row of dashes or letters is a row", () => {
  assertEquals(mapsIn("XX--\n--X-\n"), [["1100", "0010"]]);
  assertEquals(mapsIn("----\n--X-\n----\n"), [["0000", "0010", "0000"]]);
  assertEquals(mapsIn("+--+\n|--|\n|11|\n|X1|\n+--+"), [["00", "00", "10"]]);
  assertEquals(mapsIn("+---+---+\n| - | - |\n| 1 | 1 |\n| X | 1 |"), [[
    "00",
    "00",
    "10",
  ]]);
  assertEquals(positionIn("HHHHH\n11111\n00000\n").board[0], ".....");
});

Deno.test("dashes between bars are a row, except where a table has its rules", () => {
  const [mine, numbers, dashes] = ["[X][1]\n", "[1][1]\n", "[-][-]\n"];
  for (
    const [text, map] of [
      [mine + numbers + dashes, ["10", "00", "00"]],
      [mine + numbers + dashes + dashes, ["10", "00", "00", "00"]],
      [dashes + dashes + numbers + mine, ["00", "00", "00", "10"]],
      ["|X|1|\n|-|-|\n|1|1|", ["10", "00"]],
      ["|-|-|\n|X|1|\n|-|-|\n|1|1|\n|-|-|", ["10", "00"]],
    ]
  ) assertEquals(mapsIn(text), [map], text);
});

Deno.test("a first row that looks like a size is a row", () => {
  assertEquals(mapsIn("1X2X1\n11211\n-----\n"), [["01010", "00000", "00000"]]);
  assertEquals(mapsIn("2,2,1,,\n*,*,2,1,\n2,3,*,1,\n"), [[
    "00000",
    "11000",
    "00100",
  ]]);
});

Deno.test("several boards in a file are several boards", () => {
  const small = ["10", "00"], square = [...MAP, "000000", "000001"];
  for (
    const [text, maps] of [
      [`4 6\n${STARS}2 2\n*.\n..\n1 1\n*\n1 3\n...\n0 0\n`, [
        MAP,
        small,
        ["1"],
        ["000"],
      ]],
      [`2\n4 6\n${BITS}\n2 2\n1 0\n0 0\n`, [MAP, small]],
      [`3 2\n1 0\n0 0\n0 0\n0 0\n`, [["10", "00", "00"]]],
      [`Field #1:\n${SOLVED}\nField #2:\n*1\n11\n`, [MAP, small]],
      [`${STARS}\n${STARS}`, [MAP, MAP]],
      [`${BITS}\n${BITS}`, [MAP, MAP]],
      [`${square.join("\n")}\n\n${square.join("\n")}`, [square, square]],
      [`${STARS}==========\n*.\n..\n`, [MAP, small]],
      [`a = [[1,0],[0,0]]\nb = [[[1,0],[0,0]], [[1,0],[0,0]]]`, [
        small,
        small,
        small,
      ]],
      [BITS.replace("\n", "\n\n"), [MAP]],
      [BITS.replace("\n0 0 0", "\n\n0 0 0"), [MAP]],
    ]
  ) assertEquals(mapsIn(text), maps, text);
  refuses(lib.parseMap, `${STARS}\n${STARS}`, "2 boards");
});

Deno.test("JSON in an array or a fence keeps its start cells", () => {
  const boards = [{ map: ["01"], start: [0, 0] }, {
    map: ["10"],
    start: [0, 1],
  }];
  const lines = boards.map((board) => JSON.stringify(board));
  for (
    const text of [
      JSON.stringify(boards, null, 2),
      `[\n${lines.join(",\n")}\n]`,
      ["```json", ...lines, "```"].join("\n"),
    ]
  ) assertEquals(analyzed(text).map(({ field }) => field.start), [0, 1], text);
});

Deno.test("a position reads with blanks, marks and a stated total", () => {
  const spaced = DOTS.replace(/\S/g, "$& ").replaceAll("0", " ");
  for (
    const text of [
      `Mines: 5\n${DOTS}`,
      `Help!\nSee:\n\`\`\`json\n${
        JSON.stringify({ mines: 5, board: BOARD }, null, 2)
      }\n\`\`\``,
      `Mines left: 5\n${DOTS.replace(/\S/g, "$& ").replaceAll(".", "?")}`,
      `${DOTS}\n5 mines`,
      `Custom 6x5 with 5 mines\n${DOTS.replaceAll("0", " ")}`,
      `5 6 5\n${DOTS.replaceAll(".", "*")}`,
      `6x5x5\n${DOTS}`,
      `Mines: 5\n${spaced.replace(/ +$/gm, "")}`,
      `Mines: 5\n${DOTS.replace(/(?<=.)(?=.)/g, ",").replaceAll(".", "")}`,
      `Mines: 5\n${DOTS.replace("..2", ".*2").replaceAll(".", "?")}`,
      `Mines: 5\n${DOTS.replace("..2", ".?2")}`,
    ]
  ) assertEquals(positionIn(text), { mines: 5, board: BOARD }, text);
  assertEquals(positionIn(`4 mines left\n${DOTS.replace(".", "🚩")}`).mines, 5);
  assertEquals(
    positionIn(`I think 2 mines are here\n${DOTS}`).mines,
    undefined,
  );
  assertEquals(positionIn(`Mines: 5\n${DOTS}`, { mines: 7 }).mines, 7);
});

Deno.test("a text that reads two ways is refused with both, until a flag says which", () => {
  const squares = STARS.replaceAll("*", "⬛").replaceAll(".", "⬜");
  refuses(mapsIn, squares, '--bomb "⬜"', '--bomb "⬛"', "--reading 2");
  assertEquals(rowsOf(analyzed(squares, { bomb: "⬛" })[0].field), MAP);

  refuses((text) => analyzed(text, { bomb: "?" }), squares, "lacks");

  const crosses = "xxx\nxxx\n232\n000\n";
  refuses(analyzed, crosses, '"x" is a mine', '"x" is hidden', '--hidden "x"');
  assertEquals(analyzed(crosses, { bomb: "x" })[0].field.mines, 6);
  assertEquals(positionIn(crosses, { hidden: "x" }).board[0], "...");

  const dots = "??.\n?1.\n...\n";
  refuses(analyzed, dots, '"." is empty', '"." is hidden', '--hidden "?"');
  assertEquals(positionIn(dots, { hidden: "?" }).board, ["..0", ".10", "000"]);
  assertEquals(positionIn(dots, { hidden: "?." }).board, ["...", ".1.", "..."]);

  refuses(analyzed, DOTS.replaceAll(".", "*"), "cell 1,2", '--hidden "*"');
});

Deno.test("a notation that is not ours says how it was read", () => {
  const reading = (text) => analyzed(text)[0].reading;
  assertEquals(reading(BITS), undefined);
  assertEquals(reading(`A B C D E F\n${BITS}`), 'a map in which "1" is a mine');
  assertEquals(reading(STARS), 'a map in which "*" is a mine');
  assertEquals(
    reading(DOTS.replaceAll(".", "#").replaceAll("0", ".")),
    'a position in which "#" is hidden and "." is empty',
  );
});

Deno.test("a damaged grid is refused with its line, and never cut to fit", () => {
  for (
    const [text, ...parts] of [
      [SOLVED.replace("5", "4"), "line 2", "cell 1,3"],
      [SOLVED.replaceAll("*", "X").replace("5", "4"), "cell 1,3"],
      [`5 6\n${STARS}`, "5x6", "4x6"],
      [`4 6 7\n${STARS}`, "7 mines"],
      [`--XXX-\n${MAP.slice(1).join("\n")}`, "line 1"],
      [STARS.replace("..*...", "..*.."), "line 2: 5 values"],
      [STARS.replace("..*...", "..*.,."), "line 2"],
      [STARS.replace("..***.", "..**ab"), "line 1"],
      [STARS.replace("*.....", "*...oops"), "line 4"],
      [STARS.replace("..*...", "..*.-."), "line 2", '"-"'],
      ["-----\n--X---\n---X--\n", "line 2"],
      [`A B C D E F G\n${BITS}`, "line 1", "7 columns"],
      ["0 | 0 1 |\n2 | 0 0 |\n", "line 2", "missing"],
      ["0,5;1,0\n0,0;0,0\n", "line 1"],
      ["[[0, 1],\n [0, 0],\n [0,", "cut short"],
      ["0 1 0\noops\n1 0 0\n", "line 2"],
      ["*  *\n * *\n", "a space here"],
      ["+-----+\n| *   |\n|     |\n+-----+", "(2) a 2x3 map"],
      ["?b=64&m=720i", "4 digits"],
      ["Game ID: 9x9:5,6,m2d40087", "hex digits"],
      ["%PDF-1.4\n", "PDF"],
    ]
  ) refuses(mapsIn, text, ...parts);
  refuses(
    analyzed,
    DOTS.replace("002.31", "002.3").replaceAll("0", " "),
    "line",
  );
});

Deno.test("a link has the width first, and five cells to a digit", () => {
  const field = lib.parseMap("0010\n1000\n0011");
  assertEquals(lib.makeLink(field).split("?")[1], "b=43&m=50o");
  const sized = (rows, cols) =>
    lib.makeLink(lib.generateMinefield({ rows, cols, mines: 1 }, 1n));
  for (
    const [rows, cols, b] of [[9, 9, 1], [16, 30, 3], [9, 10, 1009], [
      10,
      9,
      910,
    ], [5, 100, 100005]]
  ) {
    assertEquals(/b=(\d+)/.exec(sized(rows, cols))[1], `${b}`);
    assertEquals(lib.parseLink(sized(rows, cols)).rows, rows);
  }
  assertThrows(() => sized(100, 9), lib.InputError, "100x9");
  assertThrows(() => sized(9, 101), lib.InputError, "9x101");
});
