import { InputError } from "../board/errors.ts";
import { type Board, parseJsonl } from "./jsonl.ts";
import { parseMap } from "./map.ts";
import { hasMbfLength, parseMbf } from "./mbf.ts";
import { MINE_HEADER, parseMine } from "./mine.ts";
import { isPastedBoard } from "./pasted.ts";
import { hasAvfLevel, isAvf, parseAvf } from "./replay/avf.ts";
import { isEvf, parseEvf } from "./replay/evf.ts";
import { isRawvf, parseRawvf } from "./replay/rawvf.ts";
import { isMvf, parseMvf } from "./replay/mvf.ts";
import { isRmv, parseRmv } from "./replay/rmv.ts";
import type { Replay } from "./replay/replay.ts";
import { parseTatham, TATHAM_START } from "./tatham.ts";
import { at, decoderFor, decodeText, trimmedLines } from "./text.ts";

/** Every kind of file that can be read. */
export type FileFormat =
  | "map"
  | "jsonl"
  | "mbf"
  | "tatham"
  | "rawvf"
  | "avf"
  | "evf"
  | "rmv"
  | "mvf"
  | "mine"
  | "position"
  | "pasted";

/**
 * A file's format, by its content. The name only settles which error a damaged
 * binary file gets, since those formats have no signatures.
 */
export function formatOf(bytes: Uint8Array, name = ""): FileFormat {
  if (hasMbfLength(bytes) && succeeds(() => parseMbf(bytes))) return "mbf";
  if (isRmv(bytes)) return "rmv";
  if (isMvf(bytes)) return "mvf";
  if (isBinary(bytes)) {
    if (isAvf(bytes)) return "avf";
    const named = /\.(mbf|avf|evf)$/i.exec(name)?.[1].toLowerCase();
    if (isEvf(bytes) && named !== "mbf") return "evf";
    return named as FileFormat ??
      (hasAvfLevel(bytes) && bytes.length > 500 ? "avf" : "mbf");
  }
  const text = decodeText(bytes);
  if (MINE_HEADER.test(text) && succeeds(() => parseMine(text))) return "mine";
  // First, since a map's title may look like the start of anything.
  if (succeeds(() => parseMap(text))) return "map";
  if (/^\s*\{/.test(text)) {
    return /"board"\s*:\s*\[/.test(text) ? "position" : "jsonl";
  }
  if (isRawvf(text)) return "rawvf";
  if (MINE_HEADER.test(text)) return "mine";
  if (TATHAM_START.test(text.replace(/%3A/i, ":"))) return "tatham";
  return isPastedBoard(text) ? "pasted" : "map";
}

function isBinary(bytes: Uint8Array): boolean {
  return decoderFor(bytes).encoding === "utf-8" &&
    bytes.subarray(0, 8).some((byte) => byte < 9);
}

function succeeds(parse: () => unknown): boolean {
  try {
    parse();
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

const REPLAY_PARSERS = {
  avf: (bytes: Uint8Array): Replay => at("read as AVF", () => parseAvf(bytes)),
  evf: (bytes: Uint8Array): Replay => at("read as EVF", () => parseEvf(bytes)),
  rmv: parseRmv,
  mvf: parseMvf,
  rawvf: (bytes: Uint8Array): Replay => parseRawvf(decodeText(bytes)),
};

/** Reads the boards of a file in any format that holds one, replays included. */
export function parseBoards(bytes: Uint8Array, name = ""): Board[] {
  return parseBoardsAs(formatOf(bytes, name), bytes);
}

/** The same where the format is known, since finding it may cost a whole parse. */
export function parseBoardsAs(format: FileFormat, bytes: Uint8Array): Board[] {
  switch (format) {
    case "map":
      return [{ field: parseMap(decodeText(bytes)) }];
    case "jsonl":
      return parseJsonl(decodeText(bytes));
    case "mbf":
      return [{ field: at("read as MBF", () => parseMbf(bytes)) }];
    case "tatham":
      return Array.from(
        trimmedLines(decodeText(bytes)),
        ([id, line]) => ({ field: at(`line ${line}`, () => parseTatham(id)) }),
      );
    case "rawvf":
    case "avf":
    case "evf":
    case "rmv":
    case "mvf":
      return [{ field: REPLAY_PARSERS[format](bytes).field }];
    case "mine":
    case "position":
    case "pasted":
      throw new InputError(
        "this is a position, which does not say where the mines are",
        "The analyze command reads it.",
      );
  }
}

/** Reads a replay in RAWVF, AVF or EVF. */
export function parseReplay(bytes: Uint8Array, name = ""): Replay {
  const format = formatOf(bytes, name);
  if (
    format === "rmv" || format === "mvf" || format === "avf" || format === "evf"
  ) {
    return REPLAY_PARSERS[format](bytes);
  }
  if (format === "rawvf" || /\.rawvf$/i.test(name)) {
    return REPLAY_PARSERS.rawvf(bytes);
  }
  throw new InputError(
    "this is no replay in RAWVF, AVF or EVF, or its start is damaged",
  );
}
