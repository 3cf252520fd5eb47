import { checkSize, InputError } from "../board/mod.ts";
import { at, decodeText, trimmedLines } from "../text/mod.ts";
import type { Content, ReadOptions } from "./content.ts";
import { parseGrids } from "./grid/read.ts";
import {
  asObject,
  countField,
  type JsonObject,
  parseJson,
  parseJsonObject,
} from "./json.ts";
import { boardFromJson, GAME_FORMAT } from "./jsonl.ts";
import { positionFromJson } from "./position_json.ts";

const OUR_KEYS = /"(map|board)"\s*:/;

/**
 * Whether a text starts with a JSON object. An array in C, or a title, may also
 * start with a brace.
 */
export function isJson(text: string): boolean {
  // Notes in JSON may stand above the rows of a map.
  const notes = /^\s*(\{.{0,400}\})[ \t]*[\r\n][\s,;"']*[01]/.exec(text)?.[1];
  if (notes && !OUR_KEYS.test(notes)) return false;
  return /^\s*\{\s*(?:"[^"\r\n]{0,100}"\s*:|"[a-z]*"?\s*$|\}|$)/.test(text);
}

/**
 * Whether a text has one object on each line, and not one object spread over
 * many lines.
 */
export function isJsonLines(text: string): boolean {
  const [[first] = [""], [second] = [""]] = trimmedLines(text);
  if (!isJson(first)) {
    return first !== "[" && isWhole(second) && second.length > 2;
  }
  return isJson(text) && (first.endsWith("}") || /^(\{|$)/.test(second));
}

/** Whether the start of a stream shows that it can be answered line by line. */
export function startsJsonLines(head: Uint8Array): boolean {
  const [first = ""] = firstLines(head);
  return isWhole(first) && OUR_KEYS.test(first);
}

/**
 * Whether the stream comes from a program that sends one request on each line.
 * Its first lines may be bad, and even then we must not wait for the whole
 * stream as if it were a file.
 */
export function startsRequests(head: Uint8Array): boolean {
  const lines = firstLines(head), [first = ""] = lines;
  if (first === "{" || /^(\[$|```)/.test(first)) return false;
  if (/^\{[^{}]*:/.test(first.slice(0, 100))) return true;
  const fence = lines.findIndex((line) => line.startsWith("```"));
  return isJson(first) || (fence < 0 && lines.some(isWhole));
}

/** The first few complete lines of a stream. */
function firstLines(head: Uint8Array): string[] {
  const text = decodeText(head), lines: string[] = [];
  const end = Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r"), 0);
  for (const [line] of trimmedLines(text.slice(0, end))) {
    if (lines.push(line) === 20) break;
  }
  return lines;
}

function isWhole(line: string): boolean {
  return isJson(line) && line.endsWith("}");
}

/**
 * Finds the JSON in a text, even inside a post's code fence or an array. It
 * gives undefined if there is none.
 */
export function jsonIn(text: string): string | undefined {
  if (isJson(text)) return text;
  const start = text.indexOf("```"), end = text.indexOf("```", start + 3);
  const inner = end < 0 ? text : text.slice(start + 3, end).replace(/^\w+/, "");
  return OUR_KEYS.test(inner) && isJson(inner.replace(/^\s*\[/, ""))
    ? inner
    : undefined;
}

/** Reads one JSON text, which is an object or an array of objects. */
export function* parseJsonText(
  text: string,
  options: ReadOptions,
): Generator<Content> {
  const value = parseJson(jsonIn(text) ?? text);
  if (!Array.isArray(value)) {
    return yield contentInFile(asObject(value, "the JSON"), options);
  }
  for (const [index, item] of value.entries()) {
    yield at(
      `item ${index + 1}`,
      () => contentInFile(asObject(item, "it"), options),
    );
  }
}

/**
 * Reads one line of a JSON file. It gives undefined for a code fence or a
 * comment.
 */
export function parseJsonLine(
  line: string,
  options: ReadOptions,
): Content | undefined {
  return /^(```|#|\/\/)/.test(line)
    ? undefined
    : contentInFile(parseJsonObject(line), options);
}

/** The board, stored game or position in one object. */
export function parseJsonContent(text: string, options: ReadOptions): Content {
  return contentOfJson(parseJsonObject(text), options);
}

/**
 * A file may also hold another program's grid, under that program's name for
 * it.
 */
function contentInFile(object: JsonObject, options: ReadOptions): Content {
  return foreignContent(object, options) ?? contentOfJson(object, options);
}

function contentOfJson(object: JsonObject, options: ReadOptions): Content {
  const isBoard = object.format === GAME_FORMAT ||
    (!("board" in object) && ("map" in object || !options.isPossible));
  return isBoard
    ? boardFromJson(object)
    : { position: positionFromJson(object, options.mines) };
}

/**
 * `mines` is not listed, because its pairs of coordinates would look like a
 * board of two columns.
 */
const NAMES = ["board", "grid", "field", "minefield", "matrix"];

/** Reads the grid in another program's JSON object, if it has one. */
function foreignContent(
  object: JsonObject,
  options: ReadOptions,
): Content | undefined {
  const name = NAMES.find((name) => Array.isArray(object[name]));
  if (name === undefined || "map" in object) return undefined;
  const rows = object[name] as unknown[];
  if (!rows.every(isRow)) return undefined;
  const isForeign = (row: Row): boolean =>
    typeof row !== "string" || /[?#*_HXx-]/.test(row);
  if (name === "board" && !rows.some(isForeign)) return undefined;
  checkSize({ rows: rows.length, cols: 1 });
  const mines = options.mines ??
    (typeof object.mines === "number"
      ? countField(object, "mines")
      : undefined);
  // Put each row on its own line, so that the line number in an error is the
  // row's number.
  const text = `[${rows.map((row) => JSON.stringify(row)).join(",\n")}]`;
  return at(`in "${name}"`, () => {
    const [content, more] = parseGrids(text, { ...options, mines });
    if (more) throw new InputError("the rows do not make one board");
    return content;
  });
}

type Row = string | unknown[];

function isRow(row: unknown): row is Row {
  return typeof row === "string" || (Array.isArray(row) &&
    row.every((cell) => cell === null || typeof cell !== "object"));
}
