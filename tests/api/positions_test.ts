// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertMatch, assertThrows } from "@std/assert";
import * as lib from "../../lib/mod.ts";
import { forSeeds } from "../support/boards.ts";
import { useEveryExport } from "../support/every_export.js";

const viewOf = (mines, ...board) => lib.parsePosition({ mines, board });
const reveal = (cell) => ({ kind: "reveal", cell, at: 0 });
const oneTwoOne = viewOf(2, "...", "121");

Deno.test("the program that tries the package calls every export", () => {
  assertEquals(Object.keys(JSON.parse(useEveryExport(lib))), Object.keys(lib));
});

Deno.test("parseView reads a position in any notation, and its total", () => {
  const texts = [
    "Mines: 2\n? ? ?\n1 2 1",
    "3x2x2\nHHH\n121\n",
    '{"mines":2,"board":["...","121"]}',
  ];
  for (const { reading: _, ...view } of texts.map(lib.parseView)) {
    assertEquals(view, oneTwoOne);
  }
  assertEquals(lib.parseView(texts[0], { mines: 3 }).mines, 3);
  const bare = lib.parseView("q q q\n1 2 1", { hidden: "q" });
  assertEquals([bare.cells, "mines" in bare], [oneTwoOne.cells, false]);
  assertMatch(bare.reading, /q/);
  assertThrows(() => lib.parseView("0 1\n0 0\n"), lib.InputError, "a map");
  assertThrows(
    () => lib.parseView(`${texts[2]}\n${texts[2]}`),
    lib.InputError,
    "2 boards",
  );
});

Deno.test("without a total, only what holds for every total is certain", () => {
  const view = viewOf(1, "1.", "..", "..");
  assertEquals(lib.analyze(view).safe, [4, 5]);
  assertEquals(lib.analyzeWithoutTotal(view), {
    safe: [],
    mined: [],
    best: undefined,
    exact: true,
  });
  assertEquals(lib.explainPatterns({ ...view, mines: undefined }), []);
  assertEquals(
    lib.explainPatterns({ ...oneTwoOne, mines: undefined })[0].safe,
    [1],
  );
});

Deno.test("each kind of hint has its cell and its sentences", () => {
  const kinds = {
    "wrong-flag": [viewOf(2, ".F.", "121"), /^The flag on 0,1 is wrong/],
    safe: [oneTwoOne, /^Look at the 1 at 1,0/],
    guess: [
      viewOf(1, "..", "11"),
      /you must guess. The best is 0,\d \(50.0% risk/,
    ],
    first: [viewOf(1, "..", ".."), /Try starting at \d,\d/],
    none: [viewOf(1, "1."), /Every hidden cell is a mine/],
  };
  for (const [kind, [view, text]] of Object.entries(kinds)) {
    const hint = lib.hintFor(view);
    assertEquals([hint.kind, hint.cell === undefined], [kind, kind === "none"]);
    assertMatch(hint.text, text);
    assertEquals(hint.text.split("\n").length, hint.remarks.length);
    assertEquals(
      hint.candidates[0]?.cell,
      kind === "guess" ? hint.cell : undefined,
    );
  }
  const ends = viewOf(1, "0....0");
  assertEquals([0, 5].map((near) => lib.hintFor(ends, { near }).cell), [1, 4]);
});

Deno.test("a safe hint is safe, and its proof reaches its cell", () => {
  forSeeds(8, (draw) => {
    const level = { rows: 9, cols: 9, mines: 18 };
    const field = lib.findMinefield(level, draw(1000), { logic: "hard" });
    let { game } = lib.play(lib.newGame(field), reveal(field.start));
    while (game.status === "playing") {
      const { kind, cell, deductions } = lib.hintFor(lib.viewOf(game));
      assertEquals([kind, field.mined[cell]], ["safe", 0]);
      assert(deductions.some(({ safe }) => safe.includes(cell)));
      assert(
        deductions.every(({ proof }) => proof === null || proof.length > 0),
      );
      ({ game } = lib.play(game, reveal(cell)));
    }
  });
});

Deno.test("sampled layouts are equally likely, and a seed repeats them", () => {
  // The first mine has 3 places and the second has 5. The flag is not trusted.
  const view = viewOf(2, "1..", "..F", "...");
  const fields = lib.sampleMinefields(view, 1, 3000);
  const groups = Map.groupBy(fields, lib.makeMap);
  assertEquals(groups.size, 15);
  for (const same of groups.values()) assert(Math.abs(same.length - 200) < 50);
  assertEquals(lib.sampleMinefields(view, 1n, 9), fields.slice(0, 9));
  assert(
    lib.sampleMinefields(view, 2, 9).some((field, i) =>
      lib.makeMap(field) !== lib.makeMap(fields[i])
    ),
  );
  assertThrows(
    () => lib.sampleMinefields(viewOf(1, "2."), 1),
    lib.ImpossiblePosition,
  );
});

Deno.test("in a fair mode, good play always wins, and the last field replays it", () => {
  forSeeds(20, (draw) => {
    const seed = draw(1000), moves = [], mode = ["fair", "strict"][seed % 2];
    let game = lib.newGame(
      lib.generateMinefield({ rows: 5, cols: 5, mines: 8 }, seed),
    );
    while (game.status === "playing") {
      moves.push(
        reveal(lib.analyze(lib.viewOf(game), { effort: "fast" }).best),
      );
      ({ game } = lib.playFair(game, moves.at(-1), seed, mode));
    }
    assertEquals(game.status, "won");
    assertEquals(lib.gameAfter({ field: game.field, moves }).cells, game.cells);
  });
});

Deno.test("only the strict mode punishes a needless guess", () => {
  const start = lib.newGame(lib.parseMap("0 1\n0 0\n0 0\n"));
  const { game } = lib.play(start, reveal(0));
  const after = (mode) => lib.playFair(game, reveal(2), 1, mode).game.status;
  assertEquals([after(), after("fair"), after("strict")], [
    "playing",
    "playing",
    "lost",
  ]);
  assertEquals(lib.playFair(game, reveal(99), 1), {
    ok: false,
    refusal: "off-board",
  });
});
