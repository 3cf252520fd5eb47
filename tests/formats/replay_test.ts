// @ts-nocheck: tests carry no annotations
import { assertEquals, assertThrows } from "@std/assert";
import { durationOf } from "../../lib/game/record.ts";
import * as lib from "../../lib/mod.ts";
import { fieldOf, forSeeds } from "../support/boards.ts";
import { assertValueOrError, mutate } from "../support/samples.ts";
import { SHARED, sharedTest } from "../support/shared.ts";

function samples() {
  const table = Deno.readTextFileSync(`${SHARED}/samples/README.md`);
  return [...table.matchAll(/^\| `(.+?)` \|(.*)/gm)].map((
    [, name, columns],
  ) => ({
    name,
    bytes: Deno.readFileSync(`${SHARED}/samples/${name}`),
    facts: columns.split("|").slice(0, 6).map((text) => text.trim()),
  }));
}

sharedTest(
  "every sample replay has its size, mines, 3BV, time and result",
  () => {
    assertEquals(samples().length >= 6, true);
    for (const { name, bytes, facts } of samples()) {
      const record = lib.recordOfReplay(lib.parseReplay(bytes));
      const { rows, cols, mines } = record.field;
      assertEquals(
        [
          rows,
          cols,
          mines,
          lib.measure(record.field).threeBV,
          durationOf(record) / 1000,
        ],
        facts.slice(0, 5).map(Number),
        name,
      );
      assertEquals(
        lib.gameAfter(record).status === "won",
        facts[5] === "yes",
        name,
      );
    }
  },
);

sharedTest("a mutated sample replay gives a value or a clear error", () => {
  for (const { name, bytes } of samples()) {
    forSeeds(60, (draw) => {
      assertValueOrError(() =>
        lib.recordOfReplay(lib.parseReplay(mutate(bytes, draw), name))
      );
    });
  }
});

/** Plays "ACTION CELL" steps on a board with one mine, in its top left corner. */
function movesOf(script, hasMarks = false) {
  const steps = script.split(", ").map((step, at) => {
    const [action, cell] = step.split(" ");
    return { at, action, cell: cell && Number(cell) };
  });
  const field = fieldOf("100", "000");
  return lib.recordOfReplay({ field, steps, hasMarks }).moves
    .map(({ kind, cell }) => `${kind} ${cell}`).join(", ");
}

Deno.test("the mouse opens on release, flags on press, and chords with both", () => {
  const start = "lc 3, lr 1, rc 0";
  for (
    const chord of [
      "rr 0, lc 1, rc 1, lr 1, rr 1",
      "rr 0, lc 1, rc 1, rr 1, lr 2",
      "lc 1, lr 1, rr 1",
      "rr 0, mc 1, mr 1",
      "rr 0, sc 1, lr 1",
      "rr 0, lc 1, cc 1, l 1, r 1",
    ]
  ) {
    assertEquals(
      movesOf(`${start}, ${chord}`),
      "reveal 1, flag 0, chord 1",
      chord,
    );
  }
  assertEquals(movesOf("lc 1, rc 1, rr 1, lr 1, lc 1, lr"), "");
});

Deno.test("a question mark takes a right click of its own", () => {
  const clicks = "rc 0, rr 0, rc 0, rr 0, rc 0, rr 0";
  assertEquals(movesOf(clicks), "flag 0, unflag 0, flag 0");
  assertEquals(movesOf(clicks, true), "flag 0, unflag 0");
});

const RAWVF = "Width: 2\nHeight: 1\nMines: 1\nBoard:\n0*\n";

Deno.test("RAWVF times are decimal, and may be negative", () => {
  const { steps } = lib.parseRawvf(
    `${RAWVF}-0.05 lc 1 1 (3 3)\n1.001 lr (-1 3)\n2.0 won\n`,
  );
  assertEquals(steps, [{ at: -50, action: "lc", cell: 0 }, {
    at: 1001,
    action: "lr",
    cell: undefined,
  }]);
});

Deno.test("a damaged RAWVF is refused with its line", () => {
  for (
    const [text, cause] of [
      [`${RAWVF}0.00 lc (3`, "line 6"],
      [RAWVF.replace("Mines: 1", "Mines: 2"), "line 3: Mines is 2"],
      [RAWVF.replace("0*", "0"), "line 5"],
      [RAWVF.replace("Width", "Wdth"), 'no "Width"'],
      [`Mode: Cheat\n${RAWVF}`, "line 1"],
    ]
  ) assertThrows(() => lib.parseRawvf(text), lib.InputError, cause);
});

Deno.test("EVF version 3 reads, with its own cell size", () => {
  const header = [3, 0x80, 0, 1, 2, 0, 1, 24, 0, 0, 0, 1, 0, 0, 0];
  const names = [0, 65, 0, 0, 0, 0, 0, 0, 0];
  const events = [2, 0, 0, 0, 0, 20, 0, 5, 3, 0, 1, 0, 0, 20, 0, 5];
  const file = Uint8Array.from([...header, ...names, 0x40, ...events, 255]);
  assertEquals(lib.parseReplay(file), {
    field: fieldOf("01"),
    player: "A",
    hasMarks: false,
    steps: [{ at: 0, action: "lc", cell: 0 }, {
      at: 256,
      action: "lr",
      cell: 0,
    }],
  });
  assertThrows(
    () => lib.parseReplay(file.subarray(0, 30)),
    lib.InputError,
    "byte 30",
  );
});
