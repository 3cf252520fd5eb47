import { InputError } from "../../board/errors.ts";
import { checkSize, mapRows, type Size } from "../../board/grid.ts";
import type { Minefield } from "../../board/minefield.ts";
import { minefieldOfRows } from "../map.ts";
import {
  type Line,
  lineError,
  plural,
  printable,
  quote,
  trimmedLines,
} from "../text.ts";
import {
  CELL_PIXELS,
  cellAtPixel,
  type MouseAction,
  type MouseStep,
  pixelOf,
  type Replay,
} from "./replay.ts";

const ACTIONS: readonly MouseAction[] = [
  "lc",
  "lr",
  "rc",
  "rr",
  "mc",
  "mr",
  "sc",
  "mt",
];
const TIMED = /^(-?)(\d{1,9})(?:[.,](\d+))?\s+([a-z]\w*)(.*)$/is;
const PIXELS = /\((-?\d+)\s+(-?\d+)\)/;

export function isRawvf(text: string): boolean {
  return /^[ \t]*RawVF_Version[ \t]*:/im.test(text) ||
    (/^[ \t]*Board[ \t]*:[ \t]*$/im.test(text) &&
      /^[ \t]*(Width|Height)[ \t]*:/im.test(text));
}

/** A replay as RAWVF. */
export function makeRawvf({ field, player, hasMarks, steps }: Replay): string {
  const events = steps.map(({ at, action, cell }) => {
    if (!ACTIONS.includes(action)) {
      throw new InputError(
        `RAWVF has no mouse action "${action}"`,
        undefined,
        "does-not-fit",
      );
    }
    return `${(at / 1000).toFixed(3)} ${action} (${
      pixelOf(field, cell).join(" ")
    })`;
  });
  return [
    "RawVF_Version: Rev6",
    `Player: ${printable(player)}`,
    `Width: ${field.cols}`,
    `Height: ${field.rows}`,
    `Mines: ${field.mines}`,
    `Marks: ${hasMarks ? "On" : "Off"}`,
    "Board:",
    ...mapRows(field, (cell) => field.mined[cell] ? "*" : "0").map((row) =>
      row.join("")
    ),
    "Events:",
    ...events,
    "",
  ].join("\n");
}

/** Reads a RAWVF replay. */
export function parseRawvf(text: string): Replay {
  const lines = trimmedLines(text);
  const boardAt = lines.findIndex(([content]) => /^Board\s*:$/i.test(content));
  if (boardAt < 0) {
    throw lineError(lines.at(-1)?.[1] ?? 1, 'the file ends before "Board:"');
  }
  const header = new Map<string, Line>();
  for (const [content, line] of lines.slice(0, boardAt)) {
    const colon = content.indexOf(":");
    const key = content.slice(0, Math.max(colon, 0)).trim().toLowerCase();
    header.set(key, [content.slice(colon + 1).trim(), line]);
  }
  const count = (key: string): number => {
    const entry = header.get(key.toLowerCase());
    if (!entry) {
      throw lineError(lines[boardAt][1], `no "${key}" comes before the board`);
    }
    if (/^\d+$/.test(entry[0])) return Number(entry[0]);
    throw lineError(
      entry[1],
      `${key} is ${quote(entry[0])}, not a whole number`,
    );
  };
  for (const [key, refused] of [["level", "marathon"], ["mode", "cheat"]]) {
    const [value, line] = header.get(key) ?? ["", 0];
    if (value.toLowerCase() !== refused) continue;
    throw lineError(
      line,
      `a ${refused} game does not follow the classic rules`,
    );
  }
  const size = { cols: count("Width"), rows: count("Height") };
  checkSize(size);
  const field = boardOf(lines.slice(boardAt, boardAt + 1 + size.rows), size);
  if (field.mines !== count("Mines")) {
    throw lineError(
      header.get("mines")![1],
      `Mines is ${count("Mines")}, but the board has ${field.mines}`,
    );
  }
  const marks = header.get("marks") ?? header.get("questionmarks");
  const side = header.has("squaresize") && count("SquareSize") || CELL_PIXELS;
  return {
    field,
    player: header.get("player")?.[0] ?? "",
    hasMarks: marks?.[0].toLowerCase() === "on",
    steps: lines.slice(boardAt + 1 + size.rows).flatMap((line) =>
      stepOf(line, size, side) ?? []
    ),
  };
}

function boardOf([heading, ...rows]: Line[], size: Size): Minefield {
  for (const [content, line] of rows) {
    if (content.length === size.cols && !/[^0*]/.test(content)) continue;
    throw lineError(
      line,
      `${quote(content)} is not a row of ${
        plural(size.cols, "cell")
      }, each 0 or *`,
    );
  }
  if (rows.length < size.rows) {
    const [, line] = rows.at(-1) ?? heading;
    throw lineError(
      line,
      `the file ends after ${rows.length} of ${size.rows} rows`,
    );
  }
  return minefieldOfRows(rows.map(([content]) => content.replaceAll("*", "1")));
}

function stepOf(
  [content, line]: Line,
  size: Size,
  side: number,
): MouseStep | undefined {
  // Lines with no time tell of changes on the board, which the moves imply.
  if (!/^-?\d/.test(content)) return undefined;
  const [, sign, whole, fraction = "", code, rest] = TIMED.exec(content) ?? [];
  const action = ACTIONS.find((action) => action === code?.toLowerCase());
  if (code?.length > 1 && !action) return undefined;
  const pixels = PIXELS.exec(rest);
  if (!action || (!pixels && action !== "mt")) {
    throw lineError(
      line,
      `${quote(content)} is not an event: SECONDS CODE (X Y)`,
    );
  }
  // Through digits, since 1.001 * 1000 is no whole number as a double.
  const at = Number(sign + whole + fraction.padEnd(3, "0").slice(0, 3));
  return {
    at,
    action,
    cell: cellAtPixel(size, Number(pixels?.[1]), Number(pixels?.[2]), side),
  };
}
