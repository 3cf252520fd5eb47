import { InputError } from "../../board/mod.ts";
import {
  asBoard,
  type Board,
  type Content,
  contentsOf,
  formatOf,
  formatOfLines,
  type ReadOptions,
  Source,
  startsJsonLines,
} from "../../formats/mod.ts";
import type { InputFile } from "../../platform/mod.ts";
import { at, placed } from "../../text/mod.ts";

/**
 * Reads the boards and positions of a file in any format, and closes the file.
 * A file with one board on each line is read a line at a time, so it may be of
 * any length. If `onBadLine` is given, reading goes on after a bad line.
 */
export async function* contentsIn(
  input: InputFile,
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

/** Works like `contentsIn`, but throws if the file holds a position. */
export async function* boardsOf(
  input: InputFile,
  options?: ReadOptions,
  onRead?: (content: Content) => void,
): AsyncGenerator<Board> {
  for await (const content of contentsIn(input, options)) {
    onRead?.(content);
    yield at(input.name, () => asBoard(content));
  }
}
