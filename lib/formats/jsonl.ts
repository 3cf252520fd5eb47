import {
  coordinatesOf,
  createMinefield,
  findCell,
  InputError,
  type Minefield,
  minefieldOfRows,
  rowsOfMinefield,
} from "../board/mod.ts";
import { at, trimmedLines } from "../text/mod.ts";
import {
  asObject,
  type JsonObject,
  parseJsonObject,
  rowsField,
} from "./json.ts";

/** A minefield, with the seed that it came from where that is known. */
export interface Board {
  /** Where the mines are. */
  readonly field: Minefield;
  /** The seed that gives this board again. */
  readonly seed?: bigint;
}

/** One board as a line of JSON. */
export function makeJsonl(board: Board): string {
  return `${JSON.stringify(boardToJson(board))}\n`;
}

/** Reads a board from each line. */
export function parseJsonl(text: string): Board[] {
  return Array.from(
    trimmedLines(text),
    ([content, line]) =>
      at(`line ${line}`, () => boardFromJson(parseJsonObject(content))),
  );
}

export function boardToJson({ field, seed }: Board): JsonObject {
  return {
    // JSON numbers lose the low digits of a 64-bit seed.
    seed: seed?.toString(),
    map: rowsOfMinefield(field),
    start: field.start === undefined
      ? undefined
      : coordinatesOf(field, field.start),
  };
}

/** The `format` of a stored game, which holds its board under `board`. */
export const GAME_FORMAT = "minesweeper-game";

export function boardFromJson(object: JsonObject): Board {
  if (object.format === GAME_FORMAT) {
    return boardFromJson(asObject(object.board, 'a stored game\'s "board"'));
  }
  const map = Array.isArray(object.map) ? object.map.map(rowText) : undefined;
  let field = minefieldOfRows(rowsField({ map }, "map", /[^01]/));
  const { start, seed } = object;
  if (start !== undefined && start !== null) {
    const cell = Array.isArray(start) && start.length === 2
      ? findCell(field, start[0], start[1])
      : undefined;
    if (cell === undefined) {
      throw new InputError(
        '"start" must be [row, column] of a cell on the board',
      );
    }
    field = createMinefield(field, field.mined, cell);
  }
  if (seed === undefined || seed === null) return { field };
  return { field, seed: seedField(object) };
}

/** A row may also be an array of the numbers 0 and 1. */
function rowText(row: unknown): unknown {
  const isBits = Array.isArray(row) &&
    row.every((bit) => bit === 0 || bit === 1);
  return isBits ? row.join("") : row;
}

export function seedField({ seed }: JsonObject): bigint {
  const parsed = typeof seed === "string" || Number.isSafeInteger(seed)
    ? parseSeed(String(seed))
    : undefined;
  if (parsed === undefined) {
    throw new InputError(
      '"seed" must be a whole number in quotes, such as "42"',
    );
  }
  return parsed;
}

/** A seed from its decimal digits, or undefined if the text is not that. */
export function parseSeed(text: string): bigint | undefined {
  return /^[+-]?\d{1,100}$/.test(text) ? BigInt(text) : undefined;
}
