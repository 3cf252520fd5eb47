import { InputError, type Minefield } from "../board/mod.ts";
import { at, listOf, trimmedLines } from "../text/mod.ts";
import type { Content, ReadOptions } from "./content.ts";
import type { Board } from "./jsonl.ts";
import { OtherRules } from "./replay/modes.ts";
import type { Replay } from "./replay/replay.ts";
import { Source } from "./content.ts";
import { type Format, formatByExtension, FORMATS } from "./table.ts";

const titles = (formats: readonly Format[]): string =>
  listOf(formats.map(({ name }) => name.toUpperCase()).sort(), "or");

/**
 * The first bytes of files that people mistake for boards, with a name and
 * advice for each.
 */
const FOREIGN: readonly (readonly [RegExp, string, string])[] = [
  [
    /^(\x89PNG|\xff\xd8\xff|GIF8[79]a)/,
    "a picture",
    "Type the board as text.",
  ],
  [
    /^PK\p{Cc}{2}/u,
    "a spreadsheet, a document or a zip file",
    "Save the board as CSV or text.",
  ],
  [/^%PDF-/, "a PDF", "Copy the board into a text file."],
  [/^\{\\rtf/, "rich text (RTF)", "Save it as plain text."],
];

/**
 * Recognises a file's format by its content. The file's name only chooses the
 * error for a damaged binary file, because most binary formats have no
 * signature.
 */
export function formatOf(file: Source): Format {
  const format = FORMATS.find((format) => format.recognises(file));
  if (format && format.name !== "map") return format;
  const start = String.fromCharCode(...file.bytes.subarray(0, 12));
  for (const [signature, kind, advice] of FOREIGN) {
    if (signature.test(start)) throw new InputError(`this is ${kind}`, advice);
  }
  const named = formatByExtension(file.name);
  if (format) return format;
  if (named?.isBinary) return named;
  if (mayBeMbf(file.bytes)) return formatByExtension(".mbf")!;
  throw new InputError(
    "this is not text, and it does not start like a file in " +
      `${titles(FORMATS.filter((f) => f.isBinary))} format`,
    "If it is text, save it as UTF-8. If not, it may be damaged.",
  );
}

/**
 * The file's format, if it is one with a board on each line. Such a file has no
 * size limit.
 */
export function formatOfLines(start: Source): Format | undefined {
  return FORMATS.find((format) => format.parseLine && format.recognises(start));
}

/** Whether the sides and the mine count of an MBF would fit each other. */
function mayBeMbf(bytes: Uint8Array): boolean {
  const [cols, rows, high, low] = bytes, mines = high * 256 + low;
  return mines <= cols * rows && bytes.length < 4 + 2 * mines + 16;
}

/**
 * An error in a binary file names a byte, which only helps if it also names the
 * format.
 */
function readAs<T>({ name, isBinary }: Format, read: () => T): T {
  return isBinary ? at(`read as ${name.toUpperCase()}`, read) : read();
}

/** Reads every board and position in a file. A replay gives its board. */
export function* contentsOf(
  file: Source,
  format: Format,
  options: ReadOptions = {},
): Generator<Content> {
  const { parse, parseLine } = format;
  if (parse) yield* readAs(format, () => parse(file, options));
  else if (!parseLine) {
    yield { field: readAs(format, () => fieldOf(file, format)) };
  } else {
    for (const [text, line] of trimmedLines(file.text)) {
      const content = at(`line ${line}`, () => parseLine(text, options));
      if (content) yield content;
    }
  }
}

function fieldOf(file: Source, format: Format): Minefield {
  try {
    return format.parseReplay!(file).field;
  } catch (error) {
    if (error instanceof OtherRules) return error.field;
    throw error;
  }
}

/** Throws if what was read is a position. */
export function asBoard(content: Content): Board {
  if ("position" in content) {
    throw new InputError(
      "this is a position, which does not say where the mines are",
      "Give a map of the mines instead. To study a position, use analyze.",
    );
  }
  const { field, seed } = content;
  return seed === undefined ? { field } : { field, seed };
}

function boardsOf(file: Source): Board[] {
  return Array.from(contentsOf(file, formatOf(file)), asBoard);
}

/** Reads the boards of a file in any format that holds one, replays included. */
export function parseBoards(bytes: Uint8Array, name = ""): Board[] {
  return boardsOf(new Source(bytes, name));
}

/** Reads the one board of a text, in any notation. */
export function parseMap(text: string): Minefield {
  const boards = boardsOf(Source.ofText(text));
  if (boards.length === 1) return boards[0].field;
  throw new InputError(
    `the text holds ${boards.length} boards, not one`,
    "Use parseBoards to read them all.",
  );
}

/** Reads a replay in any format. */
export function parseReplay(bytes: Uint8Array, name = ""): Replay {
  const file = new Source(bytes, name);
  const format = [formatOf(file), formatByExtension(name)]
    .find((format) => format?.parseReplay);
  if (format) return readAs(format, () => format.parseReplay!(file));
  throw new InputError(
    "this is not a replay, or its start is damaged",
    "A replay must be in " +
      `${titles(FORMATS.filter((f) => f.parseReplay))} format.`,
  );
}
