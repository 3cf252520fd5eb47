// @ts-nocheck: tests carry no annotations
import { assertEquals, assertThrows } from "@std/assert";
import { bitOrder } from "../../lib/formats/replay/mvf_states.ts";
import { durationOf } from "../../lib/game/record.ts";
import * as lib from "../../lib/mod.ts";
import { fieldOf, forSeeds, randomField } from "../support/boards.ts";
import { assertValueOrError, bytesOf, mutate } from "../support/samples.ts";
import { SHARED, sharedTest } from "../support/shared.ts";

function samples() {
  return ["samples", "samples/rmv-mvf"].flatMap((folder) => {
    const table = Deno.readTextFileSync(`${SHARED}/${folder}/README.md`);
    return [...table.matchAll(/^\| `(.+?)` \|(.*)/gm)].map((
      [, name, columns],
    ) => ({
      name,
      bytes: Deno.readFileSync(`${SHARED}/${folder}/${name}`),
      facts: columns.split("|").slice(0, 6).map((text) => text.trim()),
    }));
  });
}

sharedTest(
  "every sample replay has its size, mines, 3BV, time and result",
  () => {
    assertEquals(samples().length >= 12, true);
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
    forSeeds(30, (draw) => {
      assertValueOrError(() =>
        lib.recordOfReplay(lib.parseReplay(mutate(bytes, draw), name))
      );
    });
  }
});

/** Plays "ACTION CELL" steps on a board with one mine, in its top left corner. */
function recordOf(script, hasMarks = false) {
  const steps = script.split(", ").map((step, at) => {
    const [action, cell] = step.split(" ");
    return { at, action, cell: cell && Number(cell) };
  });
  return lib.recordOfReplay({ field: fieldOf("100", "000"), steps, hasMarks });
}

const listed = (moves) =>
  moves.map(({ kind, cell }) => `${kind} ${cell}`).join(", ");
const movesOf = (...game) => listed(recordOf(...game).moves);

Deno.test("a click that changes nothing is wasted, and a chord is one click", () => {
  for (
    const [script, wasted] of [
      ["lc 1, lr 1", "reveal 1"],
      ["rc 1, rr 1", "flag 1"],
      ["mc 1, mr 1", "chord 1"],
      ["lc 1, rc 1, rr 1, lr 1", "chord 1"],
      ["rc 1, lc 1, lr 1, rr 1", "chord 1"],
      ["rc 1, lc 1, rr 1, lr 1", "chord 1"],
      ["rc 1, lc 1, lr 1, lc 1, lr 1, rr 1", "chord 1, chord 1"],
      ["rc 1, rr 1, lc 1, rc 1, lr 1, rr 1", "flag 1, chord 1"],
      ["rc 0, rr 0, rc 1, lc 1, lr 1, rr 1", ""],
      ["lc 1, lr", ""],
      ["lc 0, lr 0, lc 1, lr 1", ""],
    ]
  ) {
    const record = recordOf(`mc 2, mr 2, lc 1, lr 1, ${script}`);
    assertEquals(listed(record.wasted), wasted, script);
  }
});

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

function randomRecord(draw) {
  const field = randomField(draw, 8, 0.15);
  let at = 0;
  const steps = Array.from({ length: 30 }, () => {
    const button = "lrrm"[draw(4)], cell = draw(field.mined.length);
    at += 10 * draw(3);
    return ["c", "r"].map((way) => ({ at, action: button + way, cell }));
  }).flat();
  return lib.recordOfReplay({ field, steps, hasMarks: false });
}

Deno.test("an exported game reads back with its moves and its wasted clicks", () => {
  forSeeds(100, (draw) => {
    const record = randomRecord(draw);
    for (const format of ["rawvf", "avf", "evf"]) {
      const replay = lib.parseReplay(lib.exportRecord(record, format));
      const { moves, wasted } = lib.recordOfReplay(replay);
      assertEquals(moves, record.moves);
      if (wasted.length !== record.wasted.length || wasted[0]?.at > 0) {
        assertEquals(wasted, record.wasted);
      }
    }
  });
});

Deno.test("an exported wasted click never changes the game", () => {
  const record = {
    ...recordOf("lc 1, lr 1, rc 2, rr 2, lc 4, lr 4"),
    wasted: [{ kind: "reveal", cell: 0, at: 0 }, {
      kind: "flag",
      cell: 5,
      at: 2,
    }],
  };
  const exported = (record) =>
    lib.recordOfReplay(lib.parseReplay(lib.exportRecord(record, "evf")));
  assertEquals(exported(record).moves, record.moves);
  assertEquals(exported(record).wasted.length, 2);
  assertThrows(
    () => exported({ ...record, rules: { reveal: "cross", win: "cleared" } }),
    lib.InputError,
    "cross",
  );
});

Deno.test("an AVF has the filler that readers look for, and no date for ms-toollib", () => {
  const avf = lib.exportRecord(recordOf("lc 1, lr 1"), "avf");
  const text = new TextDecoder("latin1").decode(avf);
  const summary = /\[3\|W3H2M1\|not from Arbiter\|no date\|B/;
  assertEquals(text.search(summary) >= 12 + 20, true);
  // The first event starts two bytes before the first 1 that follows a 0 or a 1.
  const rest = avf.subarray(text.indexOf("]") + 1);
  const second = rest.findIndex((byte, i) => byte === 1 && !(rest[i - 1] > 1));
  assertEquals([...rest.subarray(second + 6, second + 9)], [3, 0, 1]);
});

Deno.test("an older AVF, with no bar before its 3BV, is recognised", () => {
  const avf = lib.exportRecord(recordOf("lc 1, lr 1"), "avf");
  const bar = new TextDecoder("latin1").decode(avf).indexOf("|B");
  assertEquals(
    lib.parseReplay(avf.filter((_, i) => i !== bar)),
    lib.parseReplay(avf),
  );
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

Deno.test("LlamaSweeper's RAWVF has no mine count, and chords with the left button", () => {
  const text = [
    "RawVF_Version: Rev7\nWidth: 3\nHeight: 2\nSquareSize: 64\nSuperClick: On",
    "Mode: Cheat (hinted)\nBoard:\n*00\n000\nEvents:\n-0.001\n0.000 start",
    "0.000 lc 1 0 (70 5)\n0.000 lr 1 0 (70 5)\nnumber1 1 0\n0.5 rc (5 5)",
    "0.5 rr (5 5)\n0.750\n1.0 lc (70 5)\n1.0 lr (70 5)\n1.0 won",
  ].join("\n");
  const replay = lib.parseRawvf(text);
  for (const make of [lib.makeRawvf, lib.makeAvf, lib.makeEvf]) {
    const { moves } = lib.recordOfReplay(
      lib.parseReplay(bytesOf(make(replay))),
    );
    assertEquals(listed(moves), "reveal 1, flag 0, chord 1");
  }
  for (
    const [changed, cause] of [
      [text.replace("-0.001", "-0.001\nnumber1 1 1"), "already open"],
      [`${text}\nBoard:\n000\n00*`, "changes its board"],
    ]
  ) assertThrows(() => lib.parseRawvf(changed), lib.InputError, cause);
});

Deno.test("a damaged RAWVF is refused with its line", () => {
  for (
    const [text, cause] of [
      [`${RAWVF}0.00 lc (3`, "line 6"],
      [RAWVF.replace("Mines: 1", "Mines: 2"), "line 3: Mines is 2"],
      [RAWVF.replace("0*", "0"), "line 5"],
      [RAWVF.replace("Width", "Wdth"), '"Width" is missing'],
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
    origin: { isConverted: true },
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

/** An EVF of version 4 on the board `100`, `000`, with one metric. */
function evf(mode, ...events) {
  const header = [4, 0, 0, 2, 3, 0, 1, 16, mode >> 8, mode & 255];
  const rest = [...Array(2 + 4 + 2 + 16 + 4 + 2).fill(0), 0x80, 0, 1, 65, 0];
  return Uint8Array.from([...header, ...rest, ...events.flat(), 0, 0, 0]);
}

Deno.test("EVF's board and metric events only take time", () => {
  const { steps } = lib.parseReplay(evf(
    0,
    [2, 0, 0, 20, 0, 0],
    [118, 1, 0, 1],
    [200, 2, 39, 16, ...Array(8).fill(0)],
    [201, 4, 39, 16, 104, 105, 0],
    [3, 8, 0, 0, 0, 0],
    [99, 0],
  ));
  assertEquals(steps.at(-1), { at: 15, action: "lr", cell: 1 });
});

Deno.test("a mode with other rules is refused by name", () => {
  const open = (x) => [2, 0, 0, x, 0, 0, 3, 0, 0, 0, 0, 0];
  for (
    const [mode, cause] of [
      [2, "cheat"],
      [6, "needless guess"],
      [11, "recursive"],
      [16, "recursive"],
      [65535, "unknown"],
    ]
  ) {
    const file = evf(mode, open(20));
    assertThrows(() => lib.parseReplay(file), lib.InputError, cause);
    assertEquals(lib.parseBoards(file), [{ field: fieldOf("100", "000") }]);
  }
  assertEquals(lib.parseReplay(evf(6, open(0))).steps.length, 2);
});

Deno.test("RMV version 1 takes off the frame, and supplies the first press", () => {
  const board = [0, 0, 0, 0, 3, 2, 0, 1, 2, 0], flags = [0, 1, 2, 0];
  const events = [3, 0, 0, 0, 0, 0, 12, 0, 72, 18, 0, 1, 16, 0, 0, 0];
  const file = Uint8Array.from([
    ...bytesOf("*rmv"),
    ...[
      0,
      1,
      0,
      0,
      0,
      0,
      0,
      0,
      0,
      0,
      0,
      4,
      0,
      10,
      0,
      4,
      0,
      4,
      0,
      0,
      0,
      16,
      0,
      0,
    ],
    ...[0, 1, 1, 65, ...board, ...flags, 1, 0, 0, 3, ...events],
  ]);
  assertEquals(lib.parseReplay(file), {
    field: fieldOf("001", "000"),
    player: "A",
    hasMarks: true,
    origin: { isConverted: true },
    steps: [["pf", 2], ["lc", 3], ["lr", 3]]
      .map(([action, cell]) => ({ at: 0, action, cell })),
  });
});

Deno.test("MVF's key gives the order of a record's bits", () => {
  assertEquals(bitOrder(56766, 5).slice(0, 4), [0, 3, 9, 17]);
  assertEquals(bitOrder(42212, 6).slice(0, 4), [4, 10, 14, 22]);
});

sharedTest("a binary replay that is cut short is no shorter game", () => {
  for (const { name, bytes } of samples()) {
    if (name.endsWith(".rawvf")) continue;
    for (const part of [0.3, 0.5, 2 / 3, 0.8]) {
      const cut = bytes.subarray(0, Math.floor(part * bytes.length));
      assertThrows(() => lib.parseReplay(cut, name), lib.InputError, "ends");
    }
  }
});
