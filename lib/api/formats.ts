import type { Minefield } from "../board/minefield.ts";
import type { View } from "../board/view.ts";
import * as detect from "../formats/detect.ts";
import * as jsonl from "../formats/jsonl.ts";
import * as link from "../formats/link.ts";
import * as map from "../formats/map.ts";
import * as mbf from "../formats/mbf.ts";
import * as mine from "../formats/mine.ts";
import * as positions from "../formats/position_json.ts";
import * as avf from "../formats/replay/avf.ts";
import * as evf from "../formats/replay/evf.ts";
import * as exporting from "../formats/replay/export.ts";
import * as mouse from "../formats/replay/mouse.ts";
import * as mvf from "../formats/replay/mvf.ts";
import * as rmv from "../formats/replay/rmv.ts";
import * as rawvf from "../formats/replay/rawvf.ts";
import * as tatham from "../formats/tatham.ts";
import type { Board } from "../formats/jsonl.ts";
import type { PositionJson } from "../formats/position_json.ts";
import type { ReplayFormatName } from "../formats/replay/export.ts";
import type { Replay } from "../formats/replay/replay.ts";
import type { GameRecord } from "../game/record.ts";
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
  return detect.parseBoards(bytes, name);
}

/** Reads a replay in any format. */
export function parseReplay(bytes: Uint8Array, name = ""): Replay {
  checkBytes(bytes);
  name = unlessIndex(name, "");
  checkType("name", name, "string");
  return detect.parseReplay(bytes, name);
}

/** The coursework file: a space after every value, LF after every row. */
export function makeMap(field: Minefield): string {
  checkField(field);
  return map.makeMap(field);
}

/** Reads the one board of a text: a map in any notation, a game ID or a link. */
export function parseMap(text: string): Minefield {
  checkType("text", text, "string");
  return detect.parseMap(text);
}

/** One board as a line of JSON. */
export function makeJsonl(board: Board): string {
  checkObject("board", board);
  checkFieldAndStart(board.field);
  if (board.seed !== undefined) seedOf(board.seed);
  return jsonl.makeJsonl(board);
}

/** Reads a board from each line. */
export function parseJsonl(text: string): Board[] {
  checkType("text", text, "string");
  return jsonl.parseJsonl(text);
}

/** A board as MBF. */
export function makeMbf(field: Minefield): Uint8Array {
  checkField(field);
  return mbf.makeMbf(field);
}

/** Reads an MBF file. */
export function parseMbf(bytes: Uint8Array): Minefield {
  checkBytes(bytes);
  return mbf.parseMbf(bytes);
}

/** A board as a game ID of Simon Tatham's Mines. */
export function makeTatham(field: Minefield): string {
  checkFieldAndStart(field);
  return tatham.makeTatham(field);
}

/** Reads a game ID, masked or plain. */
export function parseTatham(id: string): Minefield {
  checkType("id", id, "string");
  return tatham.parseTatham(id);
}

/** A board as a link that opens it in LlamaSweeper's editor. */
export function makeLink(field: Minefield): string {
  checkField(field);
  return link.makeLink(field);
}

/** Reads a link of LlamaSweeper or of the PTTACG calculator. */
export function parseLink(text: string): Minefield {
  checkType("text", text, "string");
  return link.parseLink(text);
}

/** A position as JSMinesweeper's `.mine`. */
export function makeMine(view: View): string {
  checkView(view);
  return mine.makeMine(view);
}

/** Reads a `.mine`. Its marks for known mines are only hidden cells here. */
export function parseMine(text: string): View {
  checkType("text", text, "string");
  return mine.parseMine(text);
}

/** A view as the JSON of the `analyze` protocol. */
export function makePosition(view: View): PositionJson {
  checkView(view);
  return positions.makePosition(view);
}

/** The view that a position's JSON stands for. */
export function parsePosition(
  position: PositionJson | Readonly<Record<string, unknown>>,
): View {
  checkObject("position", position);
  return positions.parsePosition(position);
}

/** A replay in AVF's layout, to a hundredth of a second and with no checksum. */
export function makeAvf(replay: Replay): Uint8Array {
  checkReplay(replay);
  checkType("replay.player", replay.player, "string");
  return avf.makeAvf(replay);
}

/** Reads a replay of Minesweeper Arbiter. */
export function parseAvf(bytes: Uint8Array): Replay {
  checkBytes(bytes);
  return avf.parseAvf(bytes);
}

/** A replay as EVF version 4, with no checksum. */
export function makeEvf(replay: Replay): Uint8Array {
  checkReplay(replay);
  checkType("replay.player", replay.player, "string");
  return evf.makeEvf(replay);
}

/** Reads an EVF replay. */
export function parseEvf(bytes: Uint8Array): Replay {
  checkBytes(bytes);
  return evf.parseEvf(bytes);
}

/** A replay as RAWVF. */
export function makeRawvf(replay: Replay): string {
  checkReplay(replay);
  checkType("replay.player", replay.player, "string");
  return rawvf.makeRawvf(replay);
}

/** Reads a RAWVF replay. */
export function parseRawvf(text: string): Replay {
  checkType("text", text, "string");
  return rawvf.parseRawvf(text);
}

/** Reads a replay of Viennasweeper. */
export function parseRmv(bytes: Uint8Array): Replay {
  checkBytes(bytes);
  return rmv.parseRmv(bytes);
}

/** Reads a replay of Minesweeper Clone. */
export function parseMvf(bytes: Uint8Array): Replay {
  checkBytes(bytes);
  return mvf.parseMvf(bytes);
}

/** A game as a replay file, with its wasted clicks where it has any. */
export function exportRecord(
  record: GameRecord,
  format: ReplayFormatName,
  player = "",
): Uint8Array {
  checkTimedRecord(record);
  checkRules(record.rules);
  checkChoice("format", format, exporting.REPLAY_FORMAT_NAMES);
  checkType("player", player, "string");
  return exporting.exportRecord(record, format, player);
}

/** The moves that a replay's mouse makes, and the clicks that it wastes. */
export function recordOfReplay(replay: Replay): GameRecord {
  checkReplay(replay);
  return mouse.recordOfReplay(replay);
}
