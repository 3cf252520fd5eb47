// @ts-nocheck: tests carry no annotations
// deno run -P=develop tests/bench/fuzz.ts [MINUTES] [FILE...]
//
// Damages files of every kind, and these, and gives them to every reader.

import { quickDraw } from "../../lib/generate/rng.ts";
import { fuzzOnce } from "../support/fuzz.ts";
import { ms, report, timed } from "./support.ts";

const [minutes = 10, ...paths] = Deno.args;
const samples = paths.map((path) => Deno.readFileSync(path));
const faults = new Set();
let seed = 0, slowest = 0;
for (; performance.now() < 60_000 * minutes; seed++) {
  try {
    const time = timed(() => fuzzOnce(quickDraw(BigInt(seed)), samples));
    slowest = Math.max(slowest, time);
  } catch (error) {
    const place = error.cause.stack.split("\n").find((line) =>
      /\/lib\//.test(line)
    );
    if (!faults.has(place)) {
      console.log(`seed ${seed}: ${error.message}\n${place}`);
    }
    faults.add(place);
  }
}
report(`${seed} files`, `${faults.size} faults`, `slowest ${ms(slowest)}`);
Deno.exit(faults.size > 0 ? 1 : 0);
