import { InputError } from "../board/errors.ts";
import type { Minefield } from "../board/minefield.ts";
import type { Content, ReadOptions } from "../formats/content.ts";
import {
  asBoard,
  contentsOf,
  formatOf,
  formatOfLines,
} from "../formats/detect.ts";
import { startsJsonLines } from "../formats/json_content.ts";
import type { Board } from "../formats/jsonl.ts";
import { Source } from "../formats/source.ts";
import { at, placed } from "../formats/text.ts";
import { MissingFile } from "../platform/file_errors.ts";
import { commandFor } from "../platform/process.ts";
import { Input, inputName } from "../platform/read_file.ts";
import { tell } from "./command.ts";

export const DEFAULT_MAP = "map.txt";

/** Opens a file that should hold a board, or standard input for `-`. */
export function openBoardFile(path: string): Input {
  try {
    return new Input(path);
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
 * The boards and positions of a file in any format, which it closes. A file with
 * one a line is streamed, and goes on past a bad line if `onBadLine` takes it.
 */
export async function* contentsIn(
  input: Input,
  options: ReadOptions = {},
  onBadLine?: (error: InputError) => void,
): AsyncGenerator<Content> {
  using _ = input;
  const file = new Source(await input.peek(startsJsonLines), input.path);
  if (input.isPastLimit && !formatOfLines(file)) input.checkLimit();
  const format = at(input.name, () => formatOf(file));
  const lines = format.parseLine && input.lines();
  try {
    if (!lines) return yield* contentsOf(file, format, options);
    for (let line = 1;; line++) {
      try {
        const text = (await lines.readLine())?.trim();
        if (text === undefined) return;
        const content = text && format.parseLine!(text, options);
        if (content) yield content;
      } catch (error) {
        if (!onBadLine || !(error instanceof InputError) || input.hasFailed) {
          throw placed(`line ${line}`, error);
        }
        onBadLine(error);
      }
    }
  } catch (error) {
    throw input.hasFailed ? error : placed(input.name, error);
  }
}

/** The boards of a file in any format, one at a time: it may have any length. */
export async function* boardsIn(
  path: string,
  options: ReadOptions = {},
): AsyncGenerator<Board> {
  for await (const content of contentsIn(openBoardFile(path), options)) {
    yield at(inputName(path), () => asBoard(content));
  }
}

/** How much of a long file is read to say how many boards it holds. */
const CELLS_COUNTED = 1_000_000, BOARDS_COUNTED = 1000;

/** The board to play from a file in any board format: its first. */
export async function loadMinefield(path: string): Promise<Minefield> {
  let first: Minefield | undefined, count = 0, cells = 0, more = "";
  for await (const { field } of boardsIn(path)) {
    if (count === BOARDS_COUNTED || cells >= CELLS_COUNTED) {
      more = "more than ";
      break;
    }
    first ??= field;
    count++;
    cells += field.mined.length;
  }
  if (count > 1 || more) {
    const boards = `${more}${count} board${count > 1 ? "s" : ""}`;
    tell(`${inputName(path)} holds ${boards}; this is the first.`);
  }
  return first!;
}
