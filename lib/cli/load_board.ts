import type { Minefield } from "../board/minefield.ts";
import { parseMap } from "../formats/map.ts";
import { at, decodeText } from "../formats/text.ts";
import { MissingFile } from "../platform/file_errors.ts";
import { commandFor } from "../platform/process.ts";
import { inputName, readInput } from "../platform/read_file.ts";
import { tell } from "./command.ts";

export const DEFAULT_MAP = "map.txt";

/** The bytes of a file that should hold a board. */
export async function readBoardFile(path: string): Promise<Uint8Array> {
  try {
    return await readInput(path);
  } catch (error) {
    if (!(error instanceof MissingFile) || path !== DEFAULT_MAP) throw error;
    throw new MissingFile(
      error.message,
      `Make one with "${commandFor("mapgen")}" (mapgen.ts), or play without ` +
        `one: "${commandFor("game")} screen".`,
    );
  }
}

/** The board to play from a file in any board format. */
export async function loadMinefield(path: string): Promise<Minefield> {
  const bytes = await readBoardFile(path);
  const name = inputName(path);
  const text = decodeText(bytes);
  // A plain map starts the game without loading the other formats' code.
  if (!/[^01\s]/.test(text)) return at(name, () => parseMap(text));
  const { parseBoards } = await import("../formats/detect.ts");
  const boards = at(name, () => parseBoards(bytes, path));
  if (boards.length > 1) {
    tell(`${name} holds ${boards.length} boards; this is the first.`);
  }
  return boards[0].field;
}
