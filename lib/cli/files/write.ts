import type { Board, BoardFormat, Format } from "../../formats/mod.ts";
import { stdout, writeChunks, writeFile } from "../../platform/mod.ts";
import { UsageError } from "../flags.ts";

type Boards = Iterable<Board> | AsyncIterable<Board>;

/**
 * Writes boards to one file, or to standard output for `-`, as they arrive. If
 * making a board fails, an old file stays as it was. `again` must give the same
 * boards a second time; `writeChunks` explains why.
 */
export async function writeBoards(
  path: string,
  format: BoardFormat,
  boards: Boards,
  again?: () => Boards,
): Promise<void> {
  async function* chunks(boards: Boards): AsyncGenerator<Uint8Array> {
    for await (const board of boards) yield format.make(board);
  }
  if (path !== "-") {
    return writeChunks(path, chunks(boards), again && (() => chunks(again())));
  }
  let isFirst = true;
  for await (const bytes of chunks(boards)) {
    if (!isFirst && !format.parseLine) stdout.write("\n");
    writeOutput(path, format, bytes);
    isFirst = false;
  }
}

/** Writes bytes to a file, or to standard output for `-`. */
export function writeOutput(
  path: string,
  format: Format,
  bytes: Uint8Array,
): void {
  if (path !== "-") return writeFile(path, bytes);
  if (format.isBinary && stdout.isTerminal) {
    throw new UsageError(
      "this format is binary, so a terminal cannot show it",
      "Write it to a file instead.",
    );
  }
  stdout.write(bytes);
}
