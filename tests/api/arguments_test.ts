// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertThrows } from "@std/assert";
import config from "../../deno.json" with { type: "json" };
import * as lib from "../../lib/mod.ts";
import { VERSION } from "../../lib/text/mod.ts";

const level = lib.LEVELS.beginner;
const field = lib.parseMap("0 0 0\n0 0 1\n");
const view = lib.parsePosition({ mines: 1, board: ["1.", "..", ".."] });
const run = { level, seed: 1n, games: 3 };
const record = (...moves) => ({ field, rules: lib.CLASSIC_RULES, moves });
const replay = (step) => ({
  field,
  player: "",
  steps: [{ at: 0, action: "lc", cell: 0, ...step }],
});
const unflag = { kind: "unflag", cell: 0, at: 0 };

const FAULTS = {
  "bad-argument": {
    '"chord", not "open"': () =>
      lib.play(lib.newGame(field), { kind: "open", cell: 0 }),
    "games must be a whole number that is 0 or more, not -5": () =>
      lib.simulate({ ...run, games: -5 }),
    '"glibc", not "mt"': () => lib.generateMinefield(level, 1n, { rng: "mt" }),
    "safe integer, not 1.5": () => lib.generateMinefield(level, 1.5),
    "safe integer, not 9007199254740992": () =>
      lib.findMinefield(level, 2 ** 53),
    "keepFree must be a whole number": () =>
      lib.generateMinefield(level, 1, { keepFree: [[0, 0]] }),
    "can have 1 to 81 mines": () =>
      lib.generateMinefield({ ...level, mines: 82 }, 1),
    "[lowest, highest]": () => lib.findMinefield(level, 1, { threeBV: [9, 3] }),
    'logic must be "easy"': () => lib.findMinefield(level, 1, { logic: "x" }),
    "a cell from 0 to 5, not undefined": () => lib.grade(field, field.start),
    'effort must be "': () => lib.analyze(view, { effort: "slow" }),
    'first must be "safe"': () => lib.automaticPlayer({ first: "corner" }),
    "view.cells[0] must be": () =>
      lib.explain({ ...view, cells: view.cells.with(0, 9) }),
    "rules.win must be": () => lib.newGame(field, { win: "flags" }),
    "field.mines must be 1": () => lib.newGame({ ...field, mines: 2 }),
    "mined[1] must be 0 or 1": () =>
      lib.createMinefield({ rows: 1, cols: 2 }, [0, -1]),
    "limit must be a whole number that is 0 or more": () =>
      lib.fewestClicks(field, { limit: -1 }),
    "move.at must be 0 or more milliseconds": () =>
      lib.figuresOf(record({ kind: "reveal", cell: 0 })),
    "record.wasted must be an array": () =>
      lib.figuresOf({ ...record(), wasted: 3 }),
    "move.cell must be a number, row * cols + col, not an array of length 2":
      () => lib.play(lib.newGame(field), { kind: "reveal", cell: [0, 0] }),
    "row * cols + col, not undefined": () =>
      lib.play(lib.newGame(field), { kind: "reveal", row: 0, col: 0 }),
    "game.status must be": () =>
      lib.viewOf({ ...lib.newGame(field), status: "on" }),
    "field.start must be a cell from 0 to 5, not 6": () =>
      lib.makeJsonl({ field: { ...field, start: 6 } }),
    "record.moves must be an array": () =>
      lib.gameAfter({ ...record(), moves: new Set() }),
    "0 or more milliseconds, not NaN": () =>
      lib.exportRecord(record({ kind: "reveal", cell: 0, at: NaN }), "evf"),
    '"mt", not "click"': () => lib.makeRawvf(replay({ action: "click" })),
    "step.cell must be": () => lib.makeEvf(replay({ cell: [0, 0] })),
    "4 cells cannot hold 9 mines": () =>
      lib.parseView("1 ?\n? ?", { mines: 9 }),
    "view.mines is missing": () => lib.hintFor(lib.parseView("1 ?\n? ?")),
    "near must be a cell from 0 to 5": () => lib.hintFor(view, { near: 6 }),
    "count must be a whole number that is 0 or more, not -1": () =>
      lib.sampleMinefields(view, 1, -1),
    'mode must be "fair" or "strict"': () =>
      lib.playFair(lib.newGame(field), unflag, 1, "classic"),
    "seed must be": () => lib.playFair(lib.newGame(field), unflag),
    "hidden must be a string": () => lib.parseView("1 ?", { hidden: ["?"] }),
    "origin.mode must be": () =>
      lib.makeEvf({ ...replay(), origin: { mode: "easy" } }),
    "origin.evfMode must be": () =>
      lib.exportRecord({ ...record(), origin: { evfMode: 2 } }, "evf"),
    "bytes must be a Uint8Array": () => lib.parseBoards("0 1"),
  },
  "bad-strategy": {
    "not a promise": () => lib.simulate(run, () => Promise.resolve([0])),
    "not 0": () => lib.simulate(run, () => 0),
    "which is not a cell": () => lib.simulate(run, () => [81]),
  },
  "bad-move": {
    "not-flagged": () => lib.gameAfter(record(unflag)),
    "not possible on this board": () => lib.review(record(unflag)),
  },
  "bad-input": { "line 2": () => lib.parseMap("0 1 0\n0 1\n") },
  "does-not-fit": { "10 cells": () => lib.makeTatham(field) },
  "impossible-position": {
    "impossible": () =>
      lib.analyze(lib.parsePosition({ mines: 1, board: ["2."] })),
  },
  "no-board": {
    "too few safe cells": () =>
      lib.findMinefield(level, 1, { threeBV: [80, 90] }),
  },
};

for (const [code, faults] of Object.entries(FAULTS)) {
  Deno.test(`the library throws ${code}, and names the cause`, () => {
    for (const [cause, call] of Object.entries(faults)) {
      assertEquals(assertThrows(call, lib.InputError, cause).code, code, cause);
    }
  });
}

Deno.test("no export answers a wrong first argument with another error", () => {
  const functions = Object.entries(lib).filter(([name]) => /^[a-z]/.test(name));
  assert(functions.length >= 38);
  for (const [name, call] of functions) {
    for (const junk of [null, 7, true, Symbol(), () => {}]) {
      const { code } = assertThrows(() => call(junk), lib.InputError);
      assertEquals(code, "bad-argument", name);
    }
  }
});

Deno.test("a safe integer is the same seed as its bigint", () => {
  for (const rng of ["std", "msvc", "glibc"]) {
    assertEquals(
      lib.generateMinefield(level, -42, { rng }),
      lib.generateMinefield(level, -42n, { rng }),
    );
  }
  const options = { noGuess: true };
  assertEquals(
    lib.findMinefield(level, 7, options),
    lib.findMinefield(level, 7n, options),
  );
  assertEquals(lib.simulate({ ...run, seed: 1 }), lib.simulate(run));
});

Deno.test("an analyzer checks each view, and answers as analyze does", () => {
  const analyze = lib.analyzer();
  const views = [["1.", ".."], [".1", ".."], ["1..", "..."]]
    .map((board) => lib.parsePosition({ mines: 1, board }));
  assertEquals(views.map(analyze), views.map(lib.analyze));
  for (const call of [() => analyze({}), () => lib.analyzer({ effort: "x" })]) {
    assertEquals(assertThrows(call, lib.InputError).code, "bad-argument");
  }
});

Deno.test("loose arguments that have a meaning keep it", () => {
  const plain = lib.createMinefield(field, [...field.mined]);
  const game = lib.newGame(plain, { reveal: "single" });
  assertEquals(lib.play(game, { kind: "reveal", cell: 0 }).game.safeLeft, 4);
  assertEquals(
    lib.play(game, { kind: "reveal", cell: lib.cellAt(field, 9, 9) }),
    { ok: false, refusal: "off-board" },
  );
  assertEquals([view].map(lib.analyze), [lib.analyze(view)]);
  assertEquals([field].map(lib.newGame), [lib.newGame(field)]);
  assertEquals([lib.makeMbf(field)].map(lib.parseBoards), [[{ field }]]);
  const keepFree = Array.from({ length: 60 }, (_, cell) => cell);
  for (const deal of [lib.generateMinefield, lib.findMinefield]) {
    assertEquals(
      deal(level, 1, { keepFree: keepFree.values() }),
      deal(level, 1, { keepFree }),
    );
  }
  assertEquals(lib.simulate({ ...run, games: 0 }).games, 0);
});

Deno.test("the programs and the package have one version", () => {
  assertEquals(VERSION, config.version);
});
