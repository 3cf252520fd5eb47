// @ts-nocheck: tests carry no annotations
// deno run -P=develop tests/bench/reader.ts [COUNT] [FOLDER]
//
// Reads boards in random dress, and maps as people save them. With the FOLDER
// of an earlier release, it also counts what only one of the two reads rightly.

import { quickDraw } from "../../lib/generate/rng.ts";
import { dressedBoard, savedMap, verdictOn } from "../support/dressings.ts";
import { analyzed } from "../support/reading.ts";
import { report } from "./support.ts";

const [count = 100_000, folder] = Deno.args;
const earlier = folder &&
  (await import(
    `file://${Deno.realPathSync(folder)}/tests/support/reading.ts`
  ));
let wrong = 0;
for (const [make, total] of [[dressedBoard, count], [savedMap, count / 10]]) {
  const counts = new Map();
  const add = (label) => counts.set(label, (counts.get(label) ?? 0) + 1);
  for (let seed = 0; seed < total; seed++) {
    const board = make(quickDraw(BigInt(seed)));
    const verdict = verdictOn(board, analyzed);
    const kind = board.doubt ? "two readings" : "one reading";
    add(`${kind}: ${verdict}`);
    if (verdict === "wrong") {
      console.log(`${++wrong}. seed ${seed}:\n${board.text}`);
    }
    if (!earlier) continue;
    const before = verdictOn(board, earlier.analyzed);
    add(`the release: ${before}`);
    if (before === "right" && verdict !== "right") {
      add(`right in the release, with ${kind}, and now ${verdict}`);
    }
  }
  console.log(make.name);
  for (const label of [...counts.keys()].sort()) {
    report(label, `${counts.get(label)}`);
  }
}
Deno.exit(wrong > 0 ? 1 : 0);
