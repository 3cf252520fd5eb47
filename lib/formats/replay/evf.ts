import {
  type Cell,
  createMinefield,
  InputError,
  measure,
} from "../../board/mod.ts";
import { durationOf, gameAfter } from "../../game/mod.ts";
import {
  bigEndian,
  ByteReader,
  checkByteSides,
  packBits,
  unpackBits,
  zeroEnded,
} from "../bytes.ts";
import { withActions } from "./clicks.ts";
import { modeNumberOf, withMode } from "./modes.ts";
import { recordOfReplay } from "./mouse.ts";
import {
  addStep,
  CELL_PIXELS,
  cellAtPixel,
  codeOf,
  type MouseAction,
  type MouseStep,
  NUMBERED_ACTIONS as ACTIONS,
  pixelOf,
  type Replay,
} from "./replay.ts";
import { readSignature, signatureOf } from "./signature.ts";

const WON = 0x80, CONVERTED = 0x08;
/** The format's document says "off", but the programs that write it mean "on". */
const MARKS_ON = 0x80;
const END = 0, MOVE = 1, WAIT = 255, UNSIGNED_END = 255;
const LATEST_VERSION = 4;
const FIRST_STATE = 81,
  FIRST_LOOK = 100,
  NUMBER_METRIC = 200,
  TEXT_METRIC = 201;

type Locate = (x: number, y: number) => Cell | undefined;

/** Whether the first bytes are a version and two sets of EVF's flags. */
export function isEvf(bytes: Uint8Array): boolean {
  const [version, summary, settings] = bytes;
  const [rows, cols] = bytes.subarray(version < 3 ? 2 : 3);
  return version <= 15 && rows * cols > 0 && (summary & 0x07) === 0 &&
    (version < 3 || (settings & 0x1f) === 0);
}

/** Reads an EVF replay, of any version up to 4. */
export function parseEvf(bytes: Uint8Array): Replay {
  const reader = new ByteReader(bytes);
  const [version, summary] = reader.take(2, "the header");
  if (version > LATEST_VERSION) {
    throw reader.error(
      `this is EVF version ${version}, but only versions up to ${LATEST_VERSION} can be read`,
      0,
    );
  }
  const settings = version < 3 ? 0 : reader.unsigned(1, "the header");
  const [rows, cols] = reader.take(2, "the header");
  const mines = reader.unsigned(2, "the header");
  const side = reader.unsigned(1, "the header");
  if (rows * cols * side === 0) {
    throw reader.error("the size of the board or of its cells is 0", 3);
  }
  const mode = reader.unsigned(2, "the header");
  const [program, player] = version < 4
    ? namesBeforeVersion4(reader, version)
    : namesOfVersion4(reader, summary);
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
  const readSteps = version < 4 ? stepsBeforeVersion4 : stepsOfVersion4;
  const steps = readSteps(reader, locate);
  const hasMarks = (settings & MARKS_ON) !== 0;
  const replay = { field, player, hasMarks, steps };
  // Our own games follow the classic rules, even those in the mode "cheat".
  const ours = readSignature(program);
  return ours ? { ...replay, ...ours } : withMode(replay, mode);
}

/** The names of the program and of the player come first. */
function namesBeforeVersion4(reader: ByteReader, version: number): string[] {
  reader.take(2 + 3, "the header");
  const length = version < 2 ? 7 : 8;
  return Array.from({ length }, () => reader.text("the names"));
}

function namesOfVersion4(reader: ByteReader, summary: number): string[] {
  reader.take(2 + 4 + 2 + 8 + 8, "the header");
  const names = Array.from(
    { length: summary & CONVERTED ? 6 : 4 },
    () => reader.text("the names"),
  );
  reader.take(reader.unsigned(2, "the device id"), "the device id");
  return [names[0], names.at(-3)!];
}

function actionOf(reader: ByteReader, code: number): MouseAction | undefined {
  if (ACTIONS.has(code)) return ACTIONS.get(code);
  throw reader.error(`${code} is not a known event code`, reader.offset - 1);
}

function stepsBeforeVersion4(reader: ByteReader, locate: Locate): MouseStep[] {
  const steps: MouseStep[] = [];
  const read = (size: number): number => reader.unsigned(size, "the events");
  for (let code; (code = read(1)) !== UNSIGNED_END;) {
    if (code === END) {
      reader.take(32, "the checksum");
      break;
    }
    const action = actionOf(reader, code);
    const at = read(3), cell = locate(read(2), read(2));
    addStep(steps, at, action, cell);
  }
  return steps;
}

function stepsOfVersion4(reader: ByteReader, locate: Locate): MouseStep[] {
  const steps: MouseStep[] = [];
  const read = (size: number): number => reader.unsigned(size, "the events");
  for (let metrics = read(2); metrics > 0; metrics--) {
    reader.untilZero("the metric names");
  }
  let at = 0, x = 0, y = 0;
  for (let code; (code = read(1)) !== END;) {
    if (code >= FIRST_STATE) {
      at += skipOtherEvent(reader, code);
      continue;
    }
    const action = actionOf(reader, code);
    at += read(1);
    x += reader.signed16("the events");
    y += reader.signed16("the events");
    addStep(steps, at, action, locate(x, y));
  }
  reader.take(reader.unsigned(2, "the checksum"), "the checksum");
  return steps;
}

/** Steps over an event that is not the mouse's, and gives the time it took. */
function skipOtherEvent(reader: ByteReader, code: number): number {
  const what = "the events";
  if (code === WAIT) return reader.unsigned(2, what);
  if (code > TEXT_METRIC) {
    throw reader.error(`${code} is not a known event code`, reader.offset - 1);
  }
  const time = reader.unsigned(1, what);
  // A cell's row and column, or a metric's index.
  if (code >= FIRST_LOOK) reader.skip(2, what);
  if (code === NUMBER_METRIC) reader.skip(8, what);
  if (code === TEXT_METRIC) reader.untilZero(what);
  return time;
}

/** A replay as EVF version 4, with no checksum. */
export function makeEvf(original: Replay): Uint8Array {
  const replay = withActions(original, [...ACTIONS.values()]);
  const { field, player, hasMarks, steps } = replay,
    origin = replay.origin ?? {};
  checkByteSides(field, "EVF");
  const record = recordOfReplay(replay);
  // ms-toollib takes neither a wait nor a release as the first event.
  const events = [MOVE, 0, 0, 0, 0, 0];
  let time = 0, [x, y] = [0, 0];
  for (const { at, action, cell } of steps) {
    if (at < time) {
      throw new InputError(
        "EVF cannot hold a move that is earlier than the move before it",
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
  // The flags "official" and "fair" are promises to a ranking site. Without a
  // checksum we cannot make them, so they stay off.
  const summary = (gameAfter(record).status === "won" ? WON : 0) |
    (origin.isConverted ? CONVERTED : 0);
  // A conversion names its source, its converter and its encoding. We are the
  // source too, because readers trust a game for the name that stands there.
  const signature = signatureOf(origin);
  const programs = origin.isConverted
    ? [signature, signature, "utf-8"]
    : [signature];
  return Uint8Array.from([
    ...[4, summary, hasMarks ? MARKS_ON : 0, field.rows, field.cols],
    ...[...bigEndian(field.mines, 2), CELL_PIXELS],
    ...bigEndian(modeNumberOf(origin), 2),
    ...[
      ...bigEndian(measure(field).threeBV, 2),
      ...bigEndian(durationOf(record), 4),
    ],
    ...[0x58, 0x58, ...bigEndian(0, 16)],
    ...[...programs, player, "", ""].flatMap(zeroEnded),
    ...[0, 0, ...packBits(field.mined), 0, 0],
    ...[...events, END, 0, 0],
  ]);
}
