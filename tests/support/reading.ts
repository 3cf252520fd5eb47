// @ts-nocheck: tests carry no annotations
import { isPossible } from "../../lib/solver/mod.ts";
import { contentsOf, formatOf } from "../../lib/formats/detect.ts";
import { boardToJson } from "../../lib/formats/jsonl.ts";
import { makePosition } from "../../lib/formats/position_json.ts";
import { Source } from "../../lib/formats/content.ts";
import { parseBoards } from "../../lib/mod.ts";
import { bytesOf } from "./samples.ts";

export const rowsOf = (field) => boardToJson({ field }).map;

/** The maps in a text or in bytes, as `game` and `convert` read them. */
export const mapsIn = (file) =>
  parseBoards(bytesOf(file)).map(({ field }) => rowsOf(field));

/** What a text or bytes hold, as `analyze` reads them. */
export function analyzed(file, options = {}) {
  const source = new Source(bytesOf(file));
  return [...contentsOf(source, formatOf(source), { ...options, isPossible })];
}

/** The one position in a text, as the protocol writes it, flags kept. */
export function positionIn(text, options) {
  const [{ position }, ...more] = analyzed(text, options);
  if (!position || more.length > 0) throw new Error("this is not one position");
  return makePosition(position);
}
