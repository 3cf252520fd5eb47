import { type Board, makeJsonl } from "./jsonl.ts";
import { makeMap } from "./map.ts";
import { encodeText } from "./text.ts";

/** The name of a format in which boards can be written. */
export type BoardFormatName = "map" | "jsonl";

export interface BoardFormat {
  readonly extension: string;
  readonly isBinary: boolean;
  /** A line a board, so that one file can hold many. */
  readonly holdsMany: boolean;
  readonly holdsStart: boolean;
  make(board: Board): Uint8Array;
}

export const BOARD_FORMATS: Readonly<Record<BoardFormatName, BoardFormat>> = {
  map: {
    extension: ".txt",
    isBinary: false,
    holdsMany: false,
    holdsStart: false,
    make: ({ field }) => encodeText(makeMap(field)),
  },
  jsonl: {
    extension: ".jsonl",
    isBinary: false,
    holdsMany: true,
    holdsStart: true,
    make: (board) => encodeText(makeJsonl(board)),
  },
};

export const BOARD_FORMAT_NAMES = Object.keys(
  BOARD_FORMATS,
) as readonly BoardFormatName[];
