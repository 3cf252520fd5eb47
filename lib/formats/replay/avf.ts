import {
  cellsWhere,
  coordinatesOf,
  InputError,
  type Level,
  LEVELS,
  measure,
} from "../../board/mod.ts";
import { encodeText, printable } from "../../text/mod.ts";
import { bigEndian, ByteReader, checkByteSides } from "../bytes.ts";
import { PLAIN_ACTIONS, withActions } from "./clicks.ts";
import {
  addStep,
  cellAtPixel,
  codeOf,
  type MouseAction,
  type MouseStep,
  pixelOf,
  type Replay,
} from "./replay.ts";
import { readSignature, signatureOf } from "./signature.ts";

const LEVEL_AT = 5;
const CUSTOM = 6;
const STANDARD_LEVELS: Readonly<Record<number, Level>> = {
  3: { rows: 8, cols: 8, mines: 10 },
  4: LEVELS.intermediate,
  5: LEVELS.expert,
};
const ACTIONS = new Map<number, MouseAction | undefined>([
  [1, undefined],
  [3, "lc"],
  [5, "lr"],
  [9, "rc"],
  [17, "rr"],
  [33, "mc"],
  [65, "mr"],
  [11, "sc"],
  [21, "lr"],
  [145, "rr"],
  [193, "mr"],
]);
/** The second byte before the summary says whether question marks are on. */
const MARKS_ON = 17, MARKS_OFF = 127;
/** Readers step over a checksum of up to 17 bytes and a country to find it. */
const FILLER_BYTES = 24;
/** Readers look for the first event's second, and must not take its code for it. */
const SUMMARY_END = 4;
/**
 * This stands where Arbiter has the start time and the end time. ms-toollib
 * calls every AVF that it can read an Arbiter video, and it cannot read this.
 */
const NO_DATE = "not from Arbiter|no date";
/** A viewer has little room for a name. */
const LONGEST_SHOWN_NAME = 100;
/** The summary follows the mines, of which there are at most 65,536. */
const HEAD_BYTES = 256 * 1024;
const SUMMARY = /\[\d\|[^\]]{0,200}\]/;

/**
 * Each byte becomes one character, so that a place in the text is the same
 * place in the file.
 */
function latin1(bytes: Uint8Array): string {
  return new TextDecoder("latin1").decode(bytes.subarray(0, HEAD_BYTES));
}

export function isAvf(bytes: Uint8Array): boolean {
  return bytes[LEVEL_AT] >= 3 && bytes[LEVEL_AT] <= CUSTOM &&
    SUMMARY.test(latin1(bytes));
}

/** Reads a replay of Minesweeper Arbiter. */
export function parseAvf(bytes: Uint8Array): Replay {
  const reader = new ByteReader(bytes);
  const level = levelFrom(reader);
  const field = reader.mineList(
    level,
    level.mines,
    (row, col) => [row - 1, col - 1],
  );
  const summary = SUMMARY.exec(latin1(bytes.subarray(reader.offset)));
  if (!summary) {
    throw reader.error("the summary in brackets is missing after the mines");
  }
  const hasMarks = bytes[reader.offset + summary.index - 2] === MARKS_ON;
  reader.offset += summary.index + summary[0].length;
  // Padding of any length comes next. The first event is always in second 1.
  while (
    reader.left >= 8 &&
    (bytes[reader.offset + 2] !== 1 || bytes[reader.offset + 1] > 15 ||
      !ACTIONS.has(bytes[reader.offset]))
  ) {
    reader.offset++;
  }
  const steps: MouseStep[] = [];
  for (;;) {
    const [
      code,
      xHigh,
      secondsLow,
      xLow,
      hundredths,
      yHigh,
      secondsHigh,
      yLow,
    ] = reader.take(8, "the events");
    const seconds = secondsHigh * 256 + secondsLow;
    if (seconds === 0) break;
    if (!ACTIONS.has(code)) {
      throw reader.error(
        `${code} is not a known event code`,
        reader.offset - 8,
      );
    }
    const cell = cellAtPixel(field, xHigh * 256 + xLow, yHigh * 256 + yLow);
    const at = 1000 * (seconds - 1) + 10 * hundredths;
    addStep(steps, at, ACTIONS.get(code), cell);
  }
  const footer = new TextDecoder().decode(bytes.subarray(reader.offset));
  return { field, hasMarks, steps, ...readFooter(footer) };
}

function readFooter(footer: string): Pick<Replay, "player" | "origin"> {
  const [, shown = "", program = ""] =
    /\rSkin: [^\r]{0,80}\r([^\r]*)\r([^\r]*)/.exec(footer) ?? [];
  const ours = readSignature(program);
  if (!ours) return { player: shown, origin: { isConverted: true } };
  return { player: /\rPlayer: ([^\r]*)/.exec(footer)?.[1] ?? "", ...ours };
}

/**
 * flop-player steps over 17 bytes after `cs=`, and over the lines with a colon.
 * It shows the next line as the name, and nothing else, so our signature goes
 * there too. In the last line it needs a 0 with 14 more bytes after it.
 */
function footerOf({ player, origin }: Replay): string {
  const name = printable(player), signature = signatureOf(origin ?? {});
  const shown = name.slice(0, LONGEST_SHOWN_NAME).replace(/[:<]/g, "?");
  return [
    `cs=${"none".padEnd(16)}`,
    `Player: ${name}`,
    "Skin: none",
    `${shown} [${signature}]`.trim(),
    `${signature}, in the AVF layout 0.52, with no checksum`,
  ].join("\r");
}

function levelFrom(reader: ByteReader): Level {
  const code = reader.take(LEVEL_AT + 1, "the header")[LEVEL_AT];
  if (STANDARD_LEVELS[code]) return STANDARD_LEVELS[code];
  if (code !== CUSTOM) {
    throw reader.error(`${code} is not a known level`, LEVEL_AT);
  }
  const [lastCol, lastRow] = reader.take(2, "the size");
  return {
    rows: lastRow + 1,
    cols: lastCol + 1,
    mines: reader.unsigned(2, "the mine count"),
  };
}

/** A replay in AVF's layout, to a hundredth of a second and with no checksum. */
export function makeAvf(replay: Replay): Uint8Array {
  const { field, hasMarks, steps } = withActions(replay, PLAIN_ACTIONS);
  checkByteSides(field, "AVF");
  const event = (code: number, at: number, [x, y]: number[]): number[] => {
    const seconds = Math.floor(at / 1000) + 1;
    if (at < 0 || seconds > 0xffff) {
      throw new InputError(
        `AVF cannot hold a time of ${at} ms`,
        undefined,
        "does-not-fit",
      );
    }
    return [
      code,
      x >> 8,
      seconds & 255,
      x & 255,
      Math.floor(at % 1000 / 10),
      y >> 8,
      seconds >> 8,
      y & 255,
    ];
  };
  const time = (Math.floor((steps.at(-1)?.at ?? 0) / 10) / 100 + 1).toFixed(2);
  const { cols, rows, mines } = field;
  return Uint8Array.from([
    ...[0x34, 0, 0, 0, 0, CUSTOM, cols - 1, rows - 1, ...bigEndian(mines, 2)],
    ...cellsWhere(field, (cell) => field.mined[cell] === 1)
      .flatMap((cell) => coordinatesOf(field, cell).map((index) => index + 1)),
    ...new Uint8Array(FILLER_BYTES),
    ...[hasMarks ? MARKS_ON : MARKS_OFF, 0],
    ...encodeText(
      `[3|W${cols}H${rows}M${mines}|${NO_DATE}|B${
        measure(field).threeBV
      }T${time}]`,
    ),
    SUMMARY_END,
    ...event(1, 0, [0, 0]),
    ...steps.flatMap(({ at, action, cell }) =>
      event(codeOf(ACTIONS, action), at, pixelOf(field, cell))
    ),
    ...bigEndian(0, 8),
    ...encodeText(footerOf(replay)),
  ]);
}
