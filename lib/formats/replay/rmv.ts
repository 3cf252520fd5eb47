import type { Cell, Minefield } from "../../board/mod.ts";
import { ByteReader, startsWith } from "../bytes.ts";
import { withMode } from "./modes.ts";
import {
  addStep,
  CELL_PIXELS,
  cellAtPixel,
  type MouseStep,
  NUMBERED_ACTIONS,
  type Replay,
} from "./replay.ts";

const SIGNATURE = "*rmv";
/** The sections of each version, in the order of the file. */
const SECTIONS: Readonly<Record<number, readonly string[]>> = {
  1: ["result", "program", "player", "board", "early flags", "properties"],
  2: ["program", "player", "board", "early flags", "properties", "extensions"],
};
/** Version 1 measures from the corner of the window, not of the board. */
const FRAME_X = 12, FRAME_Y = 56;
const TIMESTAMP = 0, LAST_MOUSE = 7, SHORT_MOVE = 28;
const ENDINGS = [15, 16, 17];

export function isRmv(bytes: Uint8Array): boolean {
  return startsWith(bytes, SIGNATURE);
}

/** Reads a replay of Viennasweeper, in version 1 or 2 of RMV. */
export function parseRmv(bytes: Uint8Array): Replay {
  const reader = new ByteReader(bytes);
  if (!isRmv(bytes)) {
    throw reader.error(`the file does not start with "${SIGNATURE}"`);
  }
  reader.take(SIGNATURE.length, "the header");
  const version = reader.unsigned(2, "the header");
  if (!SECTIONS[version]) {
    const cause =
      `this is RMV version ${version}, but only 1 and 2 can be read`;
    throw reader.error(cause, SIGNATURE.length);
  }
  const sections = sectionsOf(reader, version);
  const field = boardOf(sections.board);
  const [marks, , mode, , , , side] = sections.properties
    .take(version === 1 ? 4 : 7, "the properties");
  if (side === 0) throw sections.properties.error("the size of a cell is 0");
  const locate = (x: number, y: number): Cell | undefined =>
    version === 1
      ? cellAtPixel(field, x - FRAME_X, y - FRAME_Y, CELL_PIXELS)
      : cellAtPixel(field, x, y, side);
  const steps = earlyFlags(sections["early flags"], field);
  readEvents(sections.events, locate, steps);
  const player = playerOf(sections.player);
  return withMode({ field, player, hasMarks: marks !== 0, steps }, mode);
}

function sectionsOf(
  reader: ByteReader,
  version: number,
): Record<string, ByteReader> {
  // Skip the file size, which real files get wrong, and in version 2 the
  // program's number.
  reader.take(version === 1 ? 4 : 6, "the header");
  const names = [...SECTIONS[version], "events", "checksum"];
  const lengths = names.map((name) =>
    reader.unsigned(name === "events" ? 4 : 2, "the header")
  );
  return Object.fromEntries(
    names.map((name, i) => [name, reader.section(lengths[i], `the ${name}`)]),
  );
}

function boardOf(reader: ByteReader): Minefield {
  reader.take(4, "the date");
  return reader.sizedMineList(0);
}

function playerOf(reader: ByteReader): string {
  if (reader.left === 0 || reader.unsigned(2, "the player") === 0) return "";
  return reader.countedText("the player");
}

function earlyFlags(reader: ByteReader, field: Minefield): MouseStep[] {
  const what = "the early flags";
  const length = reader.left === 0 ? 0 : reader.unsigned(2, what);
  return Array.from({ length }, () => {
    const [x, y] = reader.take(2, what);
    return { at: 0, action: "pf", cell: cellAtPixel(field, x, y, 1) };
  });
}

function readEvents(
  reader: ByteReader,
  locate: (x: number, y: number) => Cell | undefined,
  steps: MouseStep[],
): void {
  const what = "the events";
  let isFirst = true;
  for (let code; !ENDINGS.includes(code = reader.unsigned(1, what));) {
    if (code === TIMESTAMP) reader.skip(4, what);
    else if (code <= LAST_MOUSE) {
      const at = reader.unsigned(3, what);
      reader.skip(1, what);
      const cell = locate(reader.signed16(what), reader.signed16(what));
      // Recording starts after the press that opens the first cell.
      if (isFirst) addStep(steps, at, "lc", cell);
      isFirst = false;
      addStep(steps, at, NUMBERED_ACTIONS.get(code), cell);
    } else if (code > LAST_MOUSE + 1 && code <= SHORT_MOVE) {
      // Skip a cell's new look, and mouse movement, because each click has its
      // own place and time.
      reader.skip(2, what);
    } else {throw reader.error(
        `${code} is not a known event code`,
        reader.offset - 1,
      );}
  }
}
