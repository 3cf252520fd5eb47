import { checkSize, InputError } from "../board/mod.ts";
import { quote } from "../text/mod.ts";

export type JsonObject = Readonly<Record<string, unknown>>;

export function parseJsonObject(text: string): JsonObject {
  return asObject(parseJson(text), "the JSON");
}

export function parseJson(text: string): unknown {
  checkParts(text);
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError("the text is not valid JSON; a part may be missing");
  }
}

/**
 * This is more than the longest game needs. An object or a key counts as
 * several parts.
 */
const MAX_PARTS = 4_000_000;
const PARTS: Readonly<Record<string, number>> = {
  ",": 1,
  "[": 4,
  "{": 16,
  ":": 16,
};

/**
 * Refuses huge JSON before parsing it, because a parsed value can take sixty
 * times the memory of its text.
 */
function checkParts(text: string): void {
  if (text.length < MAX_PARTS / 16) return;
  let parts = 0;
  for (const [mark, weight] of Object.entries(PARTS)) {
    for (
      let at = -1;
      parts <= MAX_PARTS && (at = text.indexOf(mark, at + 1)) >= 0;
    ) {
      parts += weight;
    }
  }
  if (parts > MAX_PARTS) {
    throw new InputError("this JSON is too large to be a board or a game");
  }
}

export function asObject(value: unknown, what: string): JsonObject {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw new InputError(`${what} must be an object`);
  }
  return value as JsonObject;
}

/** A field that holds a whole number from 0. */
export function countField(object: JsonObject, name: string): number {
  const value = object[name];
  if (typeof value !== "number" || !Number.isSafeInteger(value) || value < 0) {
    throw new InputError(`"${name}" must be a whole number, 0 or more`);
  }
  return value;
}

/** A field that holds one of a few strings. */
export function choiceField<T extends string>(
  object: JsonObject,
  name: string,
  choices: readonly T[],
): T {
  const choice = choices.find((choice) => choice === object[name]);
  if (choice !== undefined) return choice;
  throw new InputError(`"${name}" must be one of ${choices.join(", ")}`);
}

/** A field that holds a board: equal strings with no `forbidden` character. */
export function rowsField(
  object: JsonObject,
  name: string,
  forbidden: RegExp,
): string[] {
  const rows = object[name];
  if (!Array.isArray(rows) || rows.some((row) => typeof row !== "string")) {
    throw new InputError(
      `"${name}" must be an array with one string for each row`,
    );
  }
  checkSize({ rows: rows.length, cols: rows[0]?.length });
  rows.forEach((text: string, row) => {
    if (text.length !== rows[0].length) {
      throw new InputError(
        `row ${row} has ${text.length} cells, but row 0 has ${rows[0].length}`,
      );
    }
    const col = text.search(forbidden);
    if (col >= 0) {
      throw new InputError(`cell ${row},${col} cannot be ${quote(text[col])}`);
    }
  });
  return rows;
}
