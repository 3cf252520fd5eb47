import type { BoardFormat } from "../formats/board_formats.ts";
import type { Board } from "../formats/jsonl.ts";
import { concatBytes } from "../platform/read_file.ts";
import { stdout } from "../platform/stdio.ts";
import { writeFile } from "../platform/write_file.ts";
import { UsageError } from "./flags.ts";

/**
 * Writes boards to one file, or to standard output for `-`. A file is touched
 * only once every board has been made.
 */
export function writeBoards(
  path: string,
  format: BoardFormat,
  boards: Iterable<Board>,
): void {
  if (path !== "-") {
    return writeFile(path, concatBytes(Array.from(boards, format.make)));
  }
  if (format.isBinary && stdout.isTerminal) {
    throw new UsageError(
      "this format is binary, and standard output is a terminal",
      "Write it to a file instead.",
    );
  }
  let isFirst = true;
  for (const board of boards) {
    if (!isFirst && !format.holdsMany) stdout.write("\n");
    stdout.write(format.make(board));
    isFirst = false;
  }
}
