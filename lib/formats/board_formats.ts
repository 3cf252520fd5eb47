import { type Board, makeJsonl } from "./jsonl.ts";
import { makeMap } from "./map.ts";
import { makeMbf } from "./mbf.ts";
import { makeTatham } from "./tatham.ts";
import { encodeText } from "./text.ts";

/** The name of a format in which boards can be written. */
export type BoardFormatName = "map" | "jsonl" | "mbf" | "tatham";

export interface BoardFormat {
  readonly extensions: readonly string[];
  readonly isBinary: boolean;
  /** A line a board, so that one file can hold many. */
  readonly holdsMany: boolean;
  readonly holdsStart: boolean;
  make(board: Board): Uint8Array;
}

export const BOARD_FORMATS: Readonly<Record<BoardFormatName, BoardFormat>> = {
  map: {
    extensions: [".txt", ".map"],
    isBinary: false,
    holdsMany: false,
    holdsStart: false,
    make: ({ field }) => encodeText(makeMap(field)),
  },
  jsonl: {
    extensions: [".jsonl", ".json"],
    isBinary: false,
    holdsMany: true,
    holdsStart: true,
    make: (board) => encodeText(makeJsonl(board)),
  },
  mbf: {
    extensions: [".mbf", ".abf"],
    isBinary: true,
    holdsMany: false,
    holdsStart: false,
    make: ({ field }) => makeMbf(field),
  },
  tatham: {
    extensions: [".tatham", ".sgt"],
    isBinary: false,
    holdsMany: true,
    holdsStart: true,
    make: ({ field }) => encodeText(`${makeTatham(field)}\n`),
  },
};

export const BOARD_FORMAT_NAMES = Object.keys(
  BOARD_FORMATS,
) as readonly BoardFormatName[];

export function formatByExtension(path: string): BoardFormatName | undefined {
  return BOARD_FORMAT_NAMES.find((name) =>
    BOARD_FORMATS[name].extensions.some((end) =>
      path.toLowerCase().endsWith(end)
    )
  );
}
