import {
  checkSize,
  mapRows,
  type Minefield,
  minefieldOfRows,
  type Size,
} from "../../board/mod.ts";
import type { GameOrigin } from "../../game/mod.ts";
import {
  type Line,
  lineError,
  plural,
  printable,
  quote,
  trimmedLines,
} from "../../text/mod.ts";
import { PLAIN_ACTIONS, withActions } from "./clicks.ts";
import { DENSITY, movesMines, OtherRules } from "./modes.ts";
import {
  addStep,
  CELL_PIXELS,
  cellAtPixel,
  type MouseAction,
  type MouseStep,
  pixelOf,
  type Replay,
} from "./replay.ts";
import { readSignature, signatureOf } from "./signature.ts";

const ACTIONS: readonly MouseAction[] = [...PLAIN_ACTIONS, "sc", "mt"];
const TIMED = /^(-?)(\d{1,9})(?:[.,](\d+))?(?:\s+([a-z]\w*)(.*))?$/is;
const PIXELS = /\((-?\d+)\s+(-?\d+)\)/;
const BOARD = /^Board\s*:$/i;
/** These are the keys that we read. A header may have any number of others. */
const KEY =
  /^(Width|Height|Mines|Marks|QuestionMarks|Mode|Level|Player|Program|SquareSize|SuperClick)\s*:(.*)$/is;

const MODE_NAMES = {
  classic: "Classic",
  "no-guess": "Classic NG",
  fair: "Fair",
  strict: "Strict",
};

/** Gives the value and the line number for each key, in lower case. */
type RawvfHeader = Map<string, Line>;

export function isRawvf(text: string): boolean {
  return /^[ \t]*RawVF_Version[ \t]*:/im.test(text) ||
    (/^[ \t]*Board[ \t]*:[ \t]*$/im.test(text) &&
      /^[ \t]*(Width|Height)[ \t]*:/im.test(text) &&
      /^[ \t]*(\*[0*]*|0[0*]*\*[0*]*|Events:|Mines: *0|.{1,12} l[cr] .*)[ \t]*$/im
        .test(text));
}

/** A replay as RAWVF. */
export function makeRawvf(replay: Replay): string {
  const { field, player, hasMarks, hasLeftChord, steps } =
    replay.steps.every(({ action }) => ACTIONS.includes(action))
      ? replay
      : withActions(replay, ACTIONS);
  const origin = replay.origin ?? {};
  const events = steps.map(({ at, action, cell }) =>
    `${(at / 1000).toFixed(3)} ${action} (${pixelOf(field, cell).join(" ")})`
  );
  return [
    "RawVF_Version: Rev6",
    `Program: ${signatureOf(origin)}`,
    `Player: ${printable(player)}`,
    `Mode: ${modeNameOf(origin)}`,
    `Width: ${field.cols}`,
    `Height: ${field.rows}`,
    `Mines: ${field.mines}`,
    `Marks: ${hasMarks ? "On" : "Off"}`,
    ...hasLeftChord ? ["SuperClick: On"] : [],
    "Board:",
    ...mapRows(field, (cell) => field.mined[cell] ? "*" : "0").map((row) =>
      row.join("")
    ),
    "Events:",
    ...events,
    "",
  ].join("\n");
}

/**
 * These are LlamaSweeper's names, where it has one. `Cheat` alone would mean
 * other rules, and readers would refuse the file.
 */
function modeNameOf(origin: GameOrigin): string {
  const { mode = "classic", evfMode, hadHelp, isBoardKnown } = origin;
  if (hadHelp) return "Cheat (hinted)";
  if (isBoardKnown && !movesMines(origin)) return "UPK";
  return evfMode ? "Other" : MODE_NAMES[mode];
}

function foreignOrigin(header: RawvfHeader): GameOrigin {
  const mode = header.get("mode")?.[0].toLowerCase() ?? "";
  return {
    ...mode.startsWith("cheat") && { hadHelp: true },
    ...mode === "upk" && { isBoardKnown: true },
    ...mode === "classic ng" && { mode: "no-guess" },
    ...mode === "density" && { evfMode: DENSITY },
    isConverted: true,
  };
}

/** Reads a RAWVF replay. */
export function parseRawvf(text: string): Replay {
  const lines = trimmedLines(text);
  const header = headerOf(lines);
  const says = (key: string, value: string): boolean =>
    header.get(key)?.[0].toLowerCase() === value;
  if (says("level", "marathon")) {
    const cause = "a marathon game does not follow the classic rules";
    throw lineError(header.get("level")![1], cause);
  }
  const field = boardOf(lines, header);
  if (says("mode", "cheat")) {
    const cause = "a cheat game does not follow the classic rules";
    throw new OtherRules(field, `line ${header.get("mode")![1]}: ${cause}`);
  }
  const side = header.has("squaresize") && countIn(header, "SquareSize");
  return {
    field,
    player: header.get("player")?.[0] ?? "",
    hasMarks: says(header.has("marks") ? "marks" : "questionmarks", "on"),
    ...says("superclick", "on") && { hasLeftChord: true },
    steps: stepsOf(lines, field, side || CELL_PIXELS),
    ...readSignature(header.get("program")?.[0] ?? "") ??
      { origin: foreignOrigin(header) },
  };
}

/** Takes the lines up to `Board:`, whose own line is kept as `board`. */
function headerOf(lines: Iterator<Line>): RawvfHeader {
  const header: RawvfHeader = new Map();
  let line = 1;
  for (let next; !(next = lines.next()).done;) {
    line = next.value[1];
    if (BOARD.test(next.value[0])) return header.set("board", next.value);
    const match = KEY.exec(next.value[0]);
    if (match) header.set(match[1].toLowerCase(), [match[2].trim(), line]);
  }
  throw lineError(line, 'the file ends before "Board:"');
}

function countIn(header: RawvfHeader, key: string): number {
  const entry = header.get(key.toLowerCase());
  if (!entry) {
    const [, line] = header.get("board")!;
    throw lineError(line, `"${key}" is missing before the board`);
  }
  if (/^\d+$/.test(entry[0])) return Number(entry[0]);
  throw lineError(entry[1], `${key} is ${quote(entry[0])}, not a whole number`);
}

function boardOf(lines: Iterator<Line>, header: RawvfHeader): Minefield {
  const size: Size = {
    cols: countIn(header, "Width"),
    rows: countIn(header, "Height"),
  };
  checkSize(size);
  let [content, line] = header.get("board")!;
  const field = minefieldOfRows(Array.from({ length: size.rows }, (_, row) => {
    const next = lines.next();
    if (next.done) {
      throw lineError(line, `the file ends after ${row} of ${size.rows} rows`);
    }
    [content, line] = next.value;
    if (content.length === size.cols && !/[^0*]/.test(content)) {
      return content.replaceAll("*", "1");
    }
    const cells = plural(size.cols, "cell");
    throw lineError(
      line,
      `${quote(content)} is not a row of ${cells}, each 0 or *`,
    );
  }));
  // LlamaSweeper leaves the count out.
  const mines = header.has("mines") ? countIn(header, "Mines") : field.mines;
  if (mines === field.mines) return field;
  throw lineError(
    header.get("mines")![1],
    `Mines is ${mines}, but the board has ${field.mines}`,
  );
}

function stepsOf(
  lines: Iterable<Line>,
  field: Minefield,
  side: number,
): MouseStep[] {
  const steps: MouseStep[] = [];
  let isSettingUp = false;
  for (const [content, line] of lines) {
    // Lines with no time tell of changes on the board, which the moves imply.
    if (!/^-?\d/.test(content)) {
      const practice = BOARD.test(content)
        ? "changes its board during play"
        : isSettingUp && /^(number|flag)/i.test(content) &&
          "starts with cells already open or flagged";
      if (!practice) continue;
      throw new OtherRules(
        field,
        `line ${line}: this practice game ${practice}`,
      );
    }
    const [, sign, whole, fraction, code, rest] = TIMED.exec(content) ?? [];
    // A line with only a time gives the time of the lines below it.
    const isMarker = fraction !== undefined && code === undefined;
    isSettingUp = isMarker && sign === "-" && steps.length === 0;
    const action = ACTIONS.find((action) => action === code?.toLowerCase());
    if (isMarker || (code?.length > 1 && !action)) continue;
    const pixels = PIXELS.exec(rest);
    if (!action || (!pixels && action !== "mt")) {
      throw lineError(
        line,
        `${quote(content)} is not an event of the form SECONDS CODE (X Y)`,
      );
    }
    // Work on the digits, because 1.001 * 1000 is not a whole number in
    // floating point.
    const at = Number(
      sign + whole + (fraction ?? "").padEnd(3, "0").slice(0, 3),
    );
    const [x, y] = [Number(pixels?.[1]), Number(pixels?.[2])];
    addStep(steps, at, action, cellAtPixel(field, x, y, side));
  }
  return steps;
}
