// @ts-nocheck: tests carry no annotations
import { encodeText } from "../../lib/text/mod.ts";
import * as lib from "../../lib/mod.ts";
import { randomField } from "./boards.ts";
import { scatteredView } from "./positions.ts";

function anyField(draw) {
  for (;;) {
    const field = randomField(draw, 14);
    if (
      field.rows >= 3 && field.cols >= 3 &&
      field.mined.length - field.mines >= 9
    ) return field;
  }
}

function fieldWithStart(draw) {
  const field = anyField(draw), start = draw(field.mined.length);
  return field.mined[start] ? field : { ...field, start };
}

function anyReplay(draw) {
  const field = anyField(draw);
  let at = 0;
  const steps = Array.from({ length: draw(30) }, () => ({
    at: at += 10 * draw(draw(8) ? 40 : 9000),
    action: ["lc", "lr", "rc", "rr", "mc", "mr"][draw(6)],
    cell: draw(10) ? draw(field.mined.length) : undefined,
  }));
  return {
    field,
    steps,
    player: ["", "Zoë 匿"][draw(2)],
    hasMarks: draw(2) === 1,
  };
}

/** For each format: a random value, its parse/make pair, and its file. */
export const FORMATS = Object.entries({
  map: [anyField, lib.makeMap, lib.parseMap],
  jsonl: [
    (
      draw,
    ) => [{
      field: fieldWithStart(draw),
      seed: -(2n ** 63n) + BigInt(draw(9)),
    }],
    (boards) => boards.map(lib.makeJsonl).join(""),
    lib.parseJsonl,
  ],
  mbf: [anyField, lib.makeMbf, lib.parseMbf],
  tatham: [fieldWithStart, lib.makeTatham, lib.parseTatham],
  link: [anyField, lib.makeLink, lib.parseLink],
  mine: [
    (draw) => scatteredView(anyField(draw), draw),
    lib.makeMine,
    lib.parseMine,
  ],
  rawvf: [anyReplay, lib.makeRawvf, lib.parseRawvf],
  avf: [anyReplay, lib.makeAvf, lib.parseAvf],
  evf: [anyReplay, lib.makeEvf, lib.parseEvf],
}).map(([name, [sample, make, parse]]) => ({ name, sample, make, parse }));

export const bytesOf = (file) =>
  typeof file === "string" ? encodeText(file) : file;

/** A copy with some bytes changed, dropped or doubled, or its end cut off. */
export function mutate(original, draw) {
  const bytes = [...original];
  for (let edits = 1 + draw(3); edits > 0; edits--) {
    const at = draw(draw(2) ? bytes.length : Math.min(bytes.length, 24));
    const kind = draw(6);
    if (kind === 0) bytes.length = at;
    else if (kind === 1) bytes.splice(at, 1 + draw(4));
    else if (kind === 2) {
      bytes.splice(at, 0, ...bytes.slice(at, at + 1 + draw(8)));
    } else {bytes[at] =
        [draw(256), 48 + draw(10), [0, 27, 255][draw(3)]][kind - 3];}
  }
  return Uint8Array.from(bytes);
}

/** A parser may give a value or a clear error, and nothing else. */
export function assertValueOrError(parse) {
  try {
    parse();
  } catch (error) {
    // deno-lint-ignore no-control-regex
    const isUnclear = /undefined|NaN|[\x00-\x1f]/.test(error.message);
    if (!(error instanceof lib.InputError) || isUnclear) throw error;
  }
}
