import { checkSize, InputError } from "../board/mod.ts";
import { at } from "../text/mod.ts";
import type { Content, ReadOptions } from "./content.ts";
import { parseGrids } from "./grid/read.ts";
import { countField, type JsonObject } from "./json.ts";

/** Not `mines`, whose pairs of coordinates would pass for two columns. */
const NAMES = ["board", "grid", "field", "minefield", "matrix"];

/** The grid in an object that is not of our own forms, if it has one. */
export function foreignContent(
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
  // A row a line, so that an error's line is the row's place in the array.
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
