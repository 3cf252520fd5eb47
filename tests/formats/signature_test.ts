// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertMatch, assertThrows } from "@std/assert";
import { recordOfLoggedGame, recordToConvert } from "../../lib/formats/mod.ts";
import * as lib from "../../lib/mod.ts";
import { fixedSession, recordOf, withHelp } from "../../lib/session/session.ts";
import { VERSION } from "../../lib/text/mod.ts";
import { permittedTest } from "../support/permissions.ts";
import { ROOT } from "../support/run.ts";

const FORMATS = ["avf", "evf", "rawvf"];
const OURS = `Minesweeper for the console ${VERSION}`;
const field = lib.parseMap("1 0 0\n0 0 1\n");
const moves = [1, 2, 3, 4].map((cell, i) => ({
  kind: "reveal",
  cell,
  at: 500 * i,
}));
const record = { field, rules: lib.CLASSIC_RULES, moves };
const write = (origin, format, player = "Zoë") =>
  lib.exportRecord({ ...record, origin }, format, player);
const textOf = (bytes) => new TextDecoder().decode(bytes);
const convert = (bytes, format) =>
  lib.exportRecord(recordToConvert(lib.parseReplay(bytes)), format);
const EVF_MODE_AT = 9, EVF_CONVERTED = 0x08, EVF_WON = 0x80;

/** An origin, its notes in the signature, and its mode in EVF and in RAWVF. */
const ORIGINS = [
  [{}, "", 0, "Classic"],
  [{ hadHelp: true }, " (with help)", 2, "Cheat (hinted)"],
  [{ mode: "no-guess" }, " (no-guess mode)", 5, "Classic NG"],
  [{ mode: "fair" }, " (fair mode)", 8, "Fair"],
  [{ mode: "strict" }, " (strict mode)", 7, "Strict"],
  [{ evfMode: 10 }, " (EVF mode 10)", 10, "Other"],
  [{ isBoardKnown: true }, " (known board)", 1, "UPK"],
  [
    { mode: "fair", isBoardKnown: true },
    " (fair mode, known board)",
    8,
    "Fair",
  ],
  [
    { mode: "fair", hadHelp: true, isBoardKnown: true },
    " (with help, fair mode, known board)",
    2,
    "Cheat (hinted)",
  ],
];

Deno.test("every replay names this program, and says how its game was played", () => {
  for (const [origin, notes, number, name] of ORIGINS) {
    const [avf, evf, rawvf] = FORMATS.map((format) => write(origin, format));
    assert(textOf(avf).includes(`\rZoë [${OURS}${notes}]\r`));
    assert(textOf(evf).includes(`${OURS}${notes}\0Zoë\0`));
    assertEquals([evf[1], evf[EVF_MODE_AT]], [EVF_WON, number]);
    assert(textOf(rawvf).includes(`\nProgram: ${OURS}${notes}\n`));
    assert(textOf(rawvf).includes(`\nMode: ${name}\n`));
  }
});

Deno.test("a replay that is written again keeps its marks, and says that it is converted", () => {
  const makers = [
    lib.makeAvf,
    lib.makeEvf,
    (replay) => new TextEncoder().encode(lib.makeRawvf(replay)),
  ];
  for (const [origin] of ORIGINS) {
    for (const first of FORMATS.map((format) => write(origin, format))) {
      const read = lib.parseReplay(first);
      assertEquals(read.origin ?? {}, origin);
      const replay = { ...read, origin: { ...read.origin, isConverted: true } };
      // A left chord makes the binary formats rebuild the clicks.
      const copies = [
        ...FORMATS.map((format) => convert(first, format)),
        ...makers.map((make) => make(replay)),
        ...makers.map((make) => make({ ...replay, hasLeftChord: true })),
      ];
      for (const copy of copies) {
        assertMatch(textOf(copy), /converted\)/);
        const again = lib.recordOfReplay(lib.parseReplay(copy));
        assertEquals(again.origin, { ...origin, isConverted: true });
        assertEquals(again.moves, moves);
      }
      assertEquals(copies[1][1], EVF_WON | EVF_CONVERTED);
    }
  }
});

Deno.test("the mode of another program's file is kept in a conversion", () => {
  const foreignEvf = (mode) => {
    const evf = write({}, "evf").with(EVF_MODE_AT, mode);
    return evf.with(evf.indexOf("M".charCodeAt(0)), "W".charCodeAt(0));
  };
  for (const mode of [0, 1, 3, 4, 5, 6, 7, 8, 9, 10]) {
    const copy = convert(convert(foreignEvf(mode), "avf"), "evf");
    assertEquals(copy[EVF_MODE_AT], mode);
    assertEquals(
      lib.makeEvf(lib.parseEvf(foreignEvf(mode)))[1],
      EVF_WON | EVF_CONVERTED,
    );
  }
  assertThrows(() => lib.parseEvf(foreignEvf(2)), lib.InputError, "cheat");
  const modes = { "Cheat (hinted)": 2, Upk: 1, "Classic NG": 5, Density: 3 };
  for (const [name, mode] of Object.entries(modes)) {
    const text = `Mode: ${name}\nWidth: 2\nHeight: 1\nBoard:\n0*\n`;
    assertEquals(lib.makeEvf(lib.parseRawvf(text))[EVF_MODE_AT], mode);
  }
});

Deno.test("a person's game and a program's game bring their marks with them", () => {
  const session = fixedSession(field, { mode: "strict" });
  const signed = (record) =>
    /Program: .*\((.*)\)/.exec(textOf(lib.exportRecord(record, "rawvf")))[1];
  assertEquals(signed(recordOf(session)), "strict mode, known board");
  assertEquals(
    signed(recordOf(withHelp({ ...session, known: undefined }))),
    "with help, strict mode",
  );
  assertEquals(
    signed(recordOfLoggedGame({ map: ["01"], moves: [[0, 0]] })),
    "with help",
  );
});

Deno.test("no name changes the marks, or the footer that flop-player needs", () => {
  const names = [
    "",
    "a: <b>",
    `${OURS} (fair mode)`,
    "Skin: x",
    "Player: x",
    "0".repeat(300),
  ];
  for (const player of names) {
    for (const format of FORMATS) {
      const replay = lib.parseReplay(write({ hadHelp: true }, format, player));
      assertEquals(replay.player, player);
      assertEquals(replay.origin, { hadHelp: true });
    }
    assertMatch(
      textOf(write({}, "avf", player)),
      /cs=[^]{17}(\w+: [^\r]*\r)+[^:<\r]+\r[^0]*0.{14,}$/,
    );
  }
});

Deno.test("a RAWVF that was copied from a web page keeps its marks", () => {
  const text = textOf(write({ mode: "fair" }, "rawvf")).replaceAll(" ", "\xa0");
  assertEquals(lib.parseRawvf(text).origin, { mode: "fair" });
});

permittedTest("the replays that release 1.1.0 wrote still open", () => {
  for (const format of FORMATS) {
    const replay = lib.parseReplay(
      Deno.readFileSync(`${ROOT}tests/fixtures/replays-1.1.0/game.${format}`),
    );
    assertEquals(replay.player, "Zoë");
    assertEquals(replay.field, field);
    assertEquals(lib.recordOfReplay(replay).moves, moves);
  }
});
