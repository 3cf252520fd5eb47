import {
  asWrittenMap,
  mayBeWrittenMap,
  type Minefield,
} from "../../board/mod.ts";
import type { Board, Content, ReadOptions } from "../../formats/mod.ts";
import {
  commandFor,
  InputFile,
  inputName,
  MissingFile,
} from "../../platform/mod.ts";
import { plural } from "../../text/mod.ts";
import { tell } from "../command.ts";
import { integerFlag } from "../flags.ts";

export const DEFAULT_MAP = "map.txt";

/** Every command that reads a drawn board may ask for this flag. */
export const READING_FLAG = {
  reading: integerFlag(
    "N",
    "If the text of a board can be read in several ways, use way " +
      "number N. The error message lists the ways.",
    1,
    99,
  ),
};

/** Opens a file that should hold a board, or standard input for `-`. */
export function openBoardFile(path: string): InputFile {
  try {
    return new InputFile(path);
  } catch (error) {
    if (!(error instanceof MissingFile) || path !== DEFAULT_MAP) throw error;
    throw new MissingFile(
      error.message,
      `Make one with "${commandFor("mapgen")}" (mapgen.ts), or play without ` +
        `one: "${commandFor("game")} screen".`,
    );
  }
}

/**
 * Reads the boards of a file one at a time, so the file may be of any length.
 */
export async function* boardsIn(
  path: string,
  options: ReadOptions = {},
  onRead?: (content: Content) => void,
): AsyncGenerator<Board> {
  using input = openBoardFile(path);
  // A map that mapgen wrote is read here directly, because loading the other
  // readers would make the prompt game slower to start.
  const isMap = options.bomb === undefined;
  const field = isMap &&
    asWrittenMap(await input.peek((head) => !mayBeWrittenMap(head)));
  if (field) return yield { field };
  yield* (await import("./contents.ts")).boardsOf(input, options, onRead);
}

/** We stop counting the boards of a long file at these limits. */
const CELLS_COUNTED = 1_000_000, BOARDS_COUNTED = 1000;

/** Loads the first board of a file in any format. */
export function loadMinefield(
  path: string,
  reading?: number,
): Promise<Minefield> {
  return firstOf(boardsIn(path, { reading }), inputName(path));
}

/** Returns the first board, and tells the user if the file holds more. */
export async function firstOf(
  boards: AsyncIterable<Board>,
  name: string,
): Promise<Minefield> {
  let first: Minefield | undefined, count = 0, cells = 0, more = "";
  for await (const { field } of boards) {
    if (count === BOARDS_COUNTED || cells >= CELLS_COUNTED) {
      more = "more than ";
      break;
    }
    first ??= field;
    count++;
    cells += field.mined.length;
  }
  if (count > 1 || more) {
    const held = more + plural(count, "board");
    tell(`${name} holds ${held}. Only the first is used.`);
  }
  return first!;
}
