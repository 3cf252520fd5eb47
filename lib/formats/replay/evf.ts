import { InputError } from "../../board/errors.ts";
import type { Cell } from "../../board/grid.ts";
import { measure } from "../../board/metrics.ts";
import { createMinefield } from "../../board/minefield.ts";
import { durationOf, gameAfter } from "../../game/record.ts";
import {
  bigEndian,
  ByteReader,
  checkByteSides,
  packBits,
  unpackBits,
  zeroEnded,
} from "../bytes.ts";
import { recordOfReplay } from "./mouse.ts";
import {
  CELL_PIXELS,
  cellAtPixel,
  codeOf,
  type MouseAction,
  type MouseStep,
  pixelOf,
  type Replay,
} from "./replay.ts";

const ACTIONS = new Map<number, MouseAction | undefined>(
  ([
    undefined,
    "lc",
    "lr",
    "rc",
    "rr",
    "mc",
    "mr",
    "pf",
    "cc",
    "l",
    "r",
    "m",
  ] as const)
    .map((action, index) => [index + 1, action]),
);
const WON = 0x80, CONVERTED = 0x08;
/** The format's document says "off", but the programs that write it mean "on". */
const MARKS_ON = 0x80;
const END = 0, WAIT = 255, UNSIGNED_END = 255;
/** Modes in which chords or flags set off further moves by themselves. */
const RECURSIVE_MODES = [11, 12, 13];

type Locate = (x: number, y: number) => Cell | undefined;

/** Whether the first bytes are a version and two sets of EVF's flags. */
export function isEvf([version, summary, settings]: Uint8Array): boolean {
  return version <= 15 && (summary & 0x07) === 0 &&
    (version < 3 || (settings & 0x1f) === 0);
}

/** Reads an EVF replay of version 3 or 4. */
export function parseEvf(bytes: Uint8Array): Replay {
  const reader = new ByteReader(bytes);
  const [version, summary, settings, rows, cols] = reader.take(5, "the header");
  if (version !== 3 && version !== 4) {
    throw reader.error(
      `this is EVF version ${version}, and only 3 and 4 are read`,
      0,
    );
  }
  const mines = reader.unsigned(2, "the header");
  const side = reader.unsigned(1, "the header");
  if (rows * cols * side === 0) throw reader.error("the board has no size", 3);
  if (RECURSIVE_MODES.includes(reader.unsigned(2, "the header"))) {
    throw reader.error("a recursive mode does not follow the classic rules", 8);
  }
  const player = version === 3
    ? playerOfVersion3(reader)
    : playerOfVersion4(reader, summary);
  const bitmap = reader.take(Math.ceil(rows * cols / 8), "the board");
  const field = createMinefield(
    { rows, cols },
    unpackBits(bitmap, rows * cols),
  );
  if (field.mines !== mines) {
    throw reader.error(
      `the header has ${mines} mines, but the board has ${field.mines}`,
      5,
    );
  }
  const locate: Locate = (x, y) => cellAtPixel(field, x, y, side);
  const steps = (version === 3 ? stepsOfVersion3 : stepsOfVersion4)(
    reader,
    locate,
  );
  return { field, player, hasMarks: (settings & MARKS_ON) !== 0, steps };
}

function playerOfVersion3(reader: ByteReader): string {
  reader.take(2 + 3, "the header");
  return Array.from({ length: 8 }, () => reader.text("the names"))[1];
}

function playerOfVersion4(reader: ByteReader, summary: number): string {
  reader.take(2 + 4 + 2 + 8 + 8, "the header");
  const names = Array.from(
    { length: summary & CONVERTED ? 6 : 4 },
    () => reader.text("the names"),
  );
  reader.take(reader.unsigned(2, "the device id"), "the device id");
  return names.at(-3)!;
}

function actionOf(reader: ByteReader, code: number): MouseAction | undefined {
  if (ACTIONS.has(code)) return ACTIONS.get(code);
  throw reader.error(`${code} is no event's code`, reader.offset - 1);
}

function stepsOfVersion3(reader: ByteReader, locate: Locate): MouseStep[] {
  const steps: MouseStep[] = [];
  const read = (size: number): number => reader.unsigned(size, "the events");
  for (let code; (code = read(1)) !== UNSIGNED_END;) {
    if (code === END) {
      reader.take(32, "the checksum");
      break;
    }
    const action = actionOf(reader, code);
    const at = read(3), cell = locate(read(2), read(2));
    if (action) steps.push({ at, action, cell });
  }
  return steps;
}

function stepsOfVersion4(reader: ByteReader, locate: Locate): MouseStep[] {
  const steps: MouseStep[] = [];
  const read = (size: number): number => reader.unsigned(size, "the events");
  for (let metrics = read(2); metrics > 0; metrics--) {
    reader.text("the metric names");
  }
  let at = 0, x = 0, y = 0;
  for (let code; (code = read(1)) !== END;) {
    const isGameState = code >= 81 && code <= 99;
    if (code === WAIT || isGameState) {
      at += read(code === WAIT ? 2 : 1);
      continue;
    }
    const action = actionOf(reader, code);
    at += read(1);
    x += reader.signed16("the events");
    y += reader.signed16("the events");
    if (action) steps.push({ at, action, cell: locate(x, y) });
  }
  reader.take(reader.unsigned(2, "the checksum"), "the checksum");
  return steps;
}

/** A replay as EVF version 4, with no checksum. */
export function makeEvf(replay: Replay): Uint8Array {
  const { field, player, hasMarks, steps } = replay;
  checkByteSides(field, "EVF");
  const record = recordOfReplay(replay);
  const events: number[] = [];
  let time = 0, [x, y] = [0, 0];
  for (const { at, action, cell } of steps) {
    if (at < time) {
      throw new InputError(
        "EVF cannot hold a time that runs backwards",
        undefined,
        "does-not-fit",
      );
    }
    while (at - time > 255) {
      const wait = Math.min(at - time, 0xffff);
      events.push(WAIT, ...bigEndian(wait, 2));
      time += wait;
    }
    const [toX, toY] = pixelOf(field, cell);
    events.push(
      codeOf(ACTIONS, action),
      at - time,
      ...bigEndian(toX - x, 2),
      ...bigEndian(toY - y, 2),
    );
    [time, x, y] = [at, toX, toY];
  }
  const summary = gameAfter(record).status === "won" ? WON : 0;
  return Uint8Array.from([
    ...[4, summary, hasMarks ? MARKS_ON : 0, field.rows, field.cols],
    ...[...bigEndian(field.mines, 2), CELL_PIXELS, 0, 0],
    ...[
      ...bigEndian(measure(field).threeBV, 2),
      ...bigEndian(durationOf(record), 4),
    ],
    ...[0x58, 0x58, ...bigEndian(0, 16)],
    ...["", player, "", ""].flatMap(zeroEnded),
    ...[0, 0, ...packBits(field.mined), 0, 0],
    ...[...events, END, 0, 0],
  ]);
}
