import { makeMap, type Minefield } from "../board/mod.ts";
import { encodeText } from "../text/mod.ts";
import type { Content, ReadOptions } from "./content.ts";
import { parseGrids } from "./grid/read.ts";
import {
  isJsonLines,
  jsonIn,
  parseJsonLine,
  parseJsonText,
} from "./json_content.ts";
import { type Board, makeJsonl } from "./jsonl.ts";
import { linkIn, makeLink, parseLink } from "./link.ts";
import { isListOf, parseListed } from "./listed.ts";
import { isMbf, makeMbf, parseMbf } from "./mbf.ts";
import { isMine, parseMine } from "./mine.ts";
import { isAvf, parseAvf } from "./replay/avf.ts";
import { isEvf, parseEvf } from "./replay/evf.ts";
import { isMvf, parseMvf } from "./replay/mvf.ts";
import { isRawvf, parseRawvf } from "./replay/rawvf.ts";
import type { Replay } from "./replay/replay.ts";
import { isRmv, parseRmv } from "./replay/rmv.ts";
import type { Source } from "./content.ts";
import { makeTatham, parseTatham, tathamIn } from "./tatham.ts";

/** A kind of file. It has one of `parse`, `parseLine` and `parseReplay`. */
export interface Format {
  readonly name: string;
  readonly extensions: readonly string[];
  readonly isBinary?: boolean;
  readonly holdsStart?: boolean;
  recognises(file: Source): boolean;
  parse?(file: Source, options: ReadOptions): Iterable<Content>;
  /**
   * Reads one line of a file that has a board on each line. It gives undefined
   * for a title.
   */
  parseLine?(line: string, options: ReadOptions): Content | undefined;
  parseReplay?(file: Source): Replay;
  make?(board: Board): Uint8Array;
}

/** A format in which boards can be written. */
export type BoardFormat = Format & Required<Pick<Format, "make">>;

const line =
  (make: (field: Minefield) => string): BoardFormat["make"] => (board) =>
    encodeText(`${make(board.field)}\n`);

/**
 * The order matters: a file is read only as the first format that recognises
 * it.
 */
export const FORMATS: readonly Format[] = [
  {
    name: "mbf",
    extensions: [".mbf", ".abf"],
    isBinary: true,
    recognises: ({ bytes }) => isMbf(bytes),
    parse: ({ bytes }) => [{ field: parseMbf(bytes) }],
    make: ({ field }) => makeMbf(field),
  },
  {
    name: "rmv",
    extensions: [".rmv"],
    isBinary: true,
    recognises: ({ bytes }) => isRmv(bytes),
    parseReplay: ({ bytes }) => parseRmv(bytes),
  },
  {
    name: "avf",
    extensions: [".avf"],
    isBinary: true,
    recognises: ({ bytes, isBinary }) => isBinary && isAvf(bytes),
    parseReplay: ({ bytes }) => parseAvf(bytes),
  },
  {
    name: "mvf",
    extensions: [".mvf"],
    isBinary: true,
    recognises: ({ bytes, isBinary }) => isBinary && isMvf(bytes),
    parseReplay: ({ bytes }) => parseMvf(bytes),
  },
  {
    name: "evf",
    extensions: [".evf"],
    isBinary: true,
    recognises: ({ bytes, isBinary }) => isBinary && isEvf(bytes),
    parseReplay: ({ bytes }) => parseEvf(bytes),
  },
  {
    name: "jsonl",
    extensions: [".jsonl", ".json"],
    holdsStart: true,
    recognises: ({ text }) => isJsonLines(text),
    parseLine: parseJsonLine,
    make: (board) => encodeText(makeJsonl(board)),
  },
  {
    name: "json",
    extensions: [],
    recognises: ({ text }) => jsonIn(text) !== undefined,
    parse: ({ text }, options) => parseJsonText(text, options),
  },
  {
    name: "rawvf",
    extensions: [".rawvf"],
    recognises: ({ text }) => isRawvf(text),
    parseReplay: ({ text }) => parseRawvf(text),
  },
  {
    name: "mine",
    extensions: [".mine"],
    recognises: ({ text }) => isMine(text),
    parse: ({ text }, { mines }) => [{ position: parseMine(text, mines) }],
  },
  {
    name: "link",
    extensions: [".link"],
    recognises: ({ text }) => isListOf(text, linkIn),
    parseLine: (text) => parseListed(text, linkIn, parseLink),
    make: line(makeLink),
  },
  {
    name: "tatham",
    extensions: [".tatham", ".sgt"],
    holdsStart: true,
    recognises: ({ text }) => isListOf(text, tathamIn),
    parseLine: (text) => parseListed(text, tathamIn, parseTatham),
    make: line(makeTatham),
  },
  {
    name: "map",
    extensions: [".txt", ".map"],
    recognises: ({ isBinary }) => !isBinary,
    parse: ({ text }, options) => parseGrids(text, options),
    make: ({ field }) => encodeText(makeMap(field)),
  },
];

/** The formats in which boards can be written. The default comes first. */
export const BOARD_FORMAT_NAMES: readonly string[] = FORMATS
  .filter(({ make }) => make).map(({ name }) => name).reverse();

export function formatNamed(name: string): Format {
  return FORMATS.find((format) => format.name === name)!;
}

export function formatByExtension(path: string): Format | undefined {
  return FORMATS.find(({ extensions }) =>
    extensions.some((end) => path.toLowerCase().endsWith(end))
  );
}
