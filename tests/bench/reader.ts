// @ts-nocheck: tests carry no annotations
// deno task bench reader
// deno run -P=develop tests/bench/reader.ts FOLDER
//
// Reads boards that are drawn in random ways, and maps as people save them.
// With the FOLDER of an earlier release, it also counts the texts that only
// that release reads rightly.

import { quickDraw } from "../../lib/generate/rng.ts";
import { dressedBoard, savedMap, verdictOn } from "../support/dressings.ts";
import { analyzed } from "../support/reading.ts";
import { report } from "./support.ts";

const SAMPLES = [
  ["drawn boards", dressedBoard, 100_000],
  ["saved maps", savedMap, 10_000],
];

export function reader(readEarlier) {
  for (const [name, make, total] of SAMPLES) {
    const counts = new Map();
    const add = (label) => counts.set(label, (counts.get(label) ?? 0) + 1);
    let misread = 0, plain = 0;
    for (let seed = 0; seed < total; seed++) {
      const board = make(quickDraw(BigInt(seed)));
      const verdict = verdictOn(board, analyzed);
      const kind = board.doubt ? "two readings" : "one reading";
      add(`${kind}, ${verdict}`);
      if (!board.doubt) plain++;
      if (verdict === "wrong") {
        console.log(`Misread ${++misread}, seed ${seed}:\n${board.text}`);
      }
      if (!readEarlier) continue;
      const before = verdictOn(board, readEarlier);
      add(`the release, ${before}`);
      if (before === "right" && verdict !== "right") {
        add(`was right, now ${verdict} (${kind})`);
      }
    }
    const share = counts.get("one reading, right") / plain;
    report(`${total} ${name}: misread`, misread);
    report("  read, of those with one reading", `${(100 * share).toFixed(2)}%`);
    for (const label of [...counts.keys()].sort()) {
      report(`  ${label}`, counts.get(label));
    }
    if (misread > 0 || share < 0.95) Deno.exitCode = 1;
  }
}

if (import.meta.main) {
  const folder = Deno.realPathSync(Deno.args[0]);
  reader((await import(`file://${folder}/tests/support/reading.ts`)).analyzed);
}
