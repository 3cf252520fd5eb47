import * as boards from "../board/mod.ts";
import type { Minefield, View } from "../board/mod.ts";
import * as formats from "../formats/mod.ts";
import type {
  Board,
  PositionJson,
  Replay,
  ReplayFormatName,
} from "../formats/mod.ts";
import type { GameRecord } from "../game/mod.ts";
import {
  checkBytes,
  checkChoice,
  checkObject,
  checkType,
  seedOf,
  unlessIndex,
} from "./checks.ts";
import {
  checkField,
  checkFieldAndStart,
  checkOrigin,
  checkReplay,
  checkRules,
  checkTimedRecord,
  checkView,
} from "./shapes.ts";

/** Reads the boards of a file in any format that holds one, replays included. */
export function parseBoards(bytes: Uint8Array, name = ""): Board[] {
  checkBytes(bytes);
  name = unlessIndex(name, "");
  checkType("name", name, "string");
  return formats.parseBoards(bytes, name);
}

/** Reads a replay in any format. */
export function parseReplay(bytes: Uint8Array, name = ""): Replay {
  checkBytes(bytes);
  name = unlessIndex(name, "");
  checkType("name", name, "string");
  return formats.parseReplay(bytes, name);
}

/** The coursework file: a space after every value, LF after every row. */
export function makeMap(field: Minefield): string {
  checkField(field);
  return boards.makeMap(field);
}

/** Reads the one board of a text: a map in any notation, a game ID or a link. */
export function parseMap(text: string): Minefield {
  checkType("text", text, "string");
  return formats.parseMap(text);
}

/** One board as a line of JSON. */
export function makeJsonl(board: Board): string {
  checkObject("board", board);
  checkFieldAndStart(board.field);
  if (board.seed !== undefined) seedOf(board.seed);
  return formats.makeJsonl(board);
}

/** Reads a board from each line. */
export function parseJsonl(text: string): Board[] {
  checkType("text", text, "string");
  return formats.parseJsonl(text);
}

/** A board as MBF. */
export function makeMbf(field: Minefield): Uint8Array {
  checkField(field);
  return formats.makeMbf(field);
}

/** Reads an MBF file. */
export function parseMbf(bytes: Uint8Array): Minefield {
  checkBytes(bytes);
  return formats.parseMbf(bytes);
}

/** A board as a game ID of Simon Tatham's Mines. */
export function makeTatham(field: Minefield): string {
  checkFieldAndStart(field);
  return formats.makeTatham(field);
}

/** Reads a game ID, masked or plain. */
export function parseTatham(id: string): Minefield {
  checkType("id", id, "string");
  return formats.parseTatham(id);
}

/** A board as a link that opens it in LlamaSweeper's editor. */
export function makeLink(field: Minefield): string {
  checkField(field);
  return formats.makeLink(field);
}

/** Reads a link of LlamaSweeper or of the PTTACG calculator. */
export function parseLink(text: string): Minefield {
  checkType("text", text, "string");
  return formats.parseLink(text);
}

/** A position as JSMinesweeper's `.mine`. */
export function makeMine(view: View): string {
  checkView(view);
  return formats.makeMine(view);
}

/** Reads a `.mine`. Its marks for known mines are only hidden cells here. */
export function parseMine(text: string): View {
  checkType("text", text, "string");
  return formats.parseMine(text);
}

/** A view as the JSON of the `analyze` protocol. */
export function makePosition(view: View): PositionJson {
  checkView(view);
  return formats.makePosition(view);
}

/** The view that a position's JSON stands for. */
export function parsePosition(
  position: PositionJson | Readonly<Record<string, unknown>>,
): View {
  checkObject("position", position);
  return formats.parsePosition(position);
}

/** A replay in AVF's layout, to a hundredth of a second and with no checksum. */
export function makeAvf(replay: Replay): Uint8Array {
  checkReplay(replay);
  checkType("replay.player", replay.player, "string");
  return formats.makeAvf(replay);
}

/** Reads a replay of Minesweeper Arbiter. */
export function parseAvf(bytes: Uint8Array): Replay {
  checkBytes(bytes);
  return formats.parseAvf(bytes);
}

/** A replay as EVF version 4, with no checksum. */
export function makeEvf(replay: Replay): Uint8Array {
  checkReplay(replay);
  checkType("replay.player", replay.player, "string");
  return formats.makeEvf(replay);
}

/** Reads an EVF replay. */
export function parseEvf(bytes: Uint8Array): Replay {
  checkBytes(bytes);
  return formats.parseEvf(bytes);
}

/** A replay as RAWVF. */
export function makeRawvf(replay: Replay): string {
  checkReplay(replay);
  checkType("replay.player", replay.player, "string");
  return formats.makeRawvf(replay);
}

/** Reads a RAWVF replay. */
export function parseRawvf(text: string): Replay {
  checkType("text", text, "string");
  return formats.parseRawvf(text);
}

/** Reads a replay of Viennasweeper. */
export function parseRmv(bytes: Uint8Array): Replay {
  checkBytes(bytes);
  return formats.parseRmv(bytes);
}

/** Reads a replay of Minesweeper Clone. */
export function parseMvf(bytes: Uint8Array): Replay {
  checkBytes(bytes);
  return formats.parseMvf(bytes);
}

/** A game as a replay file, with its wasted clicks where it has any. */
export function exportRecord(
  record: GameRecord,
  format: ReplayFormatName,
  player = "",
): Uint8Array {
  checkTimedRecord(record);
  checkRules(record.rules);
  checkOrigin(record.origin);
  checkChoice("format", format, formats.REPLAY_FORMAT_NAMES);
  checkType("player", player, "string");
  return formats.exportRecord(record, format, player);
}

/** The moves that a replay's mouse makes, and the clicks that it wastes. */
export function recordOfReplay(replay: Replay): GameRecord {
  checkReplay(replay);
  return formats.recordOfReplay(replay);
}
