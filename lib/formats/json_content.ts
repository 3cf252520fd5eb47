import type { Content, ReadOptions } from "./content.ts";
import { parseJsonObject } from "./json.ts";
import { boardFromJson, GAME_FORMAT } from "./jsonl.ts";
import { positionFromJson } from "./position_json.ts";
import { decodeText, trimmedLines } from "./text.ts";

/** An object, as opposed to the braces of an array in C or of a title. */
export function isJson(text: string): boolean {
  return /^\s*\{\s*(?:"[^"\r\n]{0,100}"\s*:|"[a-z]*"?\s*$|\}|$)/.test(text);
}

/** An object a line, as opposed to one that is laid out over many. */
export function isJsonLines(text: string): boolean {
  const [[first] = [""], [second] = [""]] = trimmedLines(text);
  if (!isJson(first)) return isWhole(second) && second.length > 2;
  return isJson(text) && (first.endsWith("}") || /^(\{|$)/.test(second));
}

/** Whether the start of a stream shows that it can be answered line by line. */
export function startsJsonLines(head: Uint8Array): boolean {
  const text = decodeText(head).trimStart(), end = text.search(/[\r\n]/);
  return end > 0 && isWhole(text.slice(0, end).trimEnd());
}

function isWhole(line: string): boolean {
  return isJson(line) && line.endsWith("}");
}

/** The board, stored game or position in one object. */
export function parseJsonContent(text: string, options: ReadOptions): Content {
  const object = parseJsonObject(text);
  const isBoard = object.format === GAME_FORMAT ||
    (!("board" in object) && ("map" in object || !options.isPossible));
  return isBoard
    ? boardFromJson(object)
    : { position: positionFromJson(object, options.mines) };
}
