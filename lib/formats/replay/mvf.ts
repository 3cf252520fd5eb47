import type { Minefield } from "../../board/mod.ts";
import { ByteReader, startsWith } from "../bytes.ts";
import {
  DENSITY,
  KNOWN_BOARD,
  originOfMode,
  OtherRules,
  STANDARD,
} from "./modes.ts";
import { type MouseState, plainStates, scrambledStates } from "./mvf_states.ts";
import { addStep, cellAtPixel, type MouseStep, type Replay } from "./replay.ts";

const SIGNATURE = "\x11Minesweeper Clone";
const RELEASE_AT = 27;
/**
 * A character of the release's name says where its fields start, and what kind
 * they are.
 */
const LAYOUTS: Readonly<Record<string, { start: number; isOld: boolean }>> = {
  5: { start: 74, isOld: true },
  6: { start: 71, isOld: false },
  7: { start: 71, isOld: false },
  8: { start: 74, isOld: true },
};
/** A modified 0.97 has two zero bytes in place of the signature. */
const BARE_LAYOUT = { start: 7, isOld: true };
const CHEAT = 4;
/** The numbers that EVF has for the other modes of MVF. */
const EVF_MODES: Readonly<Record<number, number>> = {
  2: DENSITY,
  3: KNOWN_BOARD,
};
/** Width and height of the only boards that releases up to 0.96 record. */
const EARLY_SIZES = ["8,8", "16,16", "30,16"];
const SHORTEST_EARLY_REST = 2 + 8 + 13;
/** A name that may be padded, and a checksum; or ten digits alone. */
const EARLY_TAIL = /^[ -\xff]*\0*(?<=^.{100}).{10,22}$|^\d{10}$/s;

export function isMvf(bytes: Uint8Array): boolean {
  return startsWith(bytes, SIGNATURE) || isEarly(bytes);
}

/**
 * Up to 0.96 there is no signature. The file starts like an MBF file, and then
 * goes on.
 */
function isEarly(bytes: Uint8Array): boolean {
  const [cols, rows, high, low] = bytes, mines = high * 256 + low;
  return EARLY_SIZES.includes(`${cols},${rows}`) && mines < cols * rows &&
    bytes.length >= 4 + 2 * mines + SHORTEST_EARLY_REST;
}

/** Reads a replay of Minesweeper Clone. */
export function parseMvf(bytes: Uint8Array): Replay {
  const reader = new ByteReader(bytes);
  if (isEarly(bytes)) return earlyReplay(reader);
  const { start, isOld } = layoutOf(reader);
  reader.skip(start + 8, "the header");
  const mode = reader.unsigned(1, "the header");
  reader.skip(isOld ? 13 : 3, "the header");
  const hasMarks = reader.unsigned(1, "the header") !== 0;
  const field = reader.sizedMineList(1);
  const player = reader.countedText("the player");
  if (mode === CHEAT) {
    const cause = "a cheat game does not follow the classic rules";
    throw new OtherRules(field, cause);
  }
  const steps = stepsOf(scrambledStates(reader, isOld), field);
  const origin = originOfMode(EVF_MODES[mode] ?? STANDARD);
  return { field, player, hasMarks, steps, origin };
}

function layoutOf(reader: ByteReader): typeof BARE_LAYOUT {
  const { bytes } = reader;
  if (startsWith(bytes, "\0\0")) return BARE_LAYOUT;
  const layout = startsWith(bytes, SIGNATURE) &&
    LAYOUTS[String.fromCharCode(bytes[RELEASE_AT])];
  if (layout) return layout;
  throw reader.error(
    "this file is not from a known version of Minesweeper Clone",
  );
}

function earlyReplay(reader: ByteReader): Replay {
  const { bytes } = reader;
  const field = reader.sizedMineList(0);
  const [marks] = reader.take(2, "the header");
  const tailLength = earlyTailLength(bytes);
  const records = reader.section(
    Math.max(reader.left - tailLength, 0),
    "the events",
  );
  const [high, low, hundredths] = reader.take(3, "the time");
  const rest = reader.take(tailLength - 3, "the player");
  // The file has no count of its records, so only its ending shows that it is
  // complete.
  if (!EARLY_TAIL.test(String.fromCharCode(...rest))) {
    throw reader.error("the file ends in the middle of the events");
  }
  const name = rest.subarray(0, 100);
  const end = 1000 * (high * 256 + low) + 10 * hundredths;
  return {
    field,
    origin: { isConverted: true },
    player: name.length < 100 ? "" : new TextDecoder().decode(name).trim(),
    hasMarks: marks !== 0,
    steps: stepsOf(plainStates(records, end), field),
  };
}

/**
 * The file ends with the time, a name (from 0.76 on) and a checksum. Before 0.8
 * the checksum is made of digits.
 */
function earlyTailLength(bytes: Uint8Array): number {
  const tail = String.fromCharCode(...bytes.subarray(-22));
  if (!/^\d|\d$/.test(tail)) return 125;
  return tail.slice(-13, -10) === "   " ? 113 : 13;
}

/** The presses and releases that lead from each state to the next. */
function stepsOf(states: Iterable<MouseState>, field: Minefield): MouseStep[] {
  const steps: MouseStep[] = [];
  let held = "", hasStarted = false;
  for (const { at, x, y, buttons } of states) {
    if (buttons === held) continue;
    const cell = cellAtPixel(field, x, y);
    // The clock starts with the first record, a moment before the first release.
    const time = hasStarted ? at : 0;
    for (
      const [from, to, way] of [
        [held, buttons, "c"],
        [buttons, held, "r"],
      ] as const
    ) {
      for (const button of ["l", "r", "m"] as const) {
        if (from.includes(button) || !to.includes(button)) continue;
        addStep(steps, time, `${button}${way}`, cell);
        hasStarted ||= button === "l" && way === "r";
      }
    }
    held = buttons;
  }
  return steps;
}
