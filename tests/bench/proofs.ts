// @ts-nocheck: tests carry no annotations
import { exerciseFor } from "../../lib/coach/drill/generate.ts";
import { hintFor } from "../../lib/coach/hint.ts";
import { LEVELS, viewOf } from "../../lib/mod.ts";
import { hintRemarks } from "../../lib/coach/telling/hints.ts";
import { checkProofs, stepCount } from "../support/proof_checker.ts";
import { explained, stuckPositions } from "../support/proofs.ts";
import { cpuTimed, median, ms, quantile, report } from "./support.ts";

/** No test uses these seeds. */
const seeds = (count) => Array.from({ length: count }, (_, i) => 700_000 + i);

function measure(name, views) {
  const lengths = { chain: [], count: [] }, times = {};
  let total = 0, missing = 0;
  for (const view of views) {
    let hint;
    const time = cpuTimed(() => hintRemarks(view, hint = hintFor(view, 0)));
    (times[hint.kind] ??= []).push(time);
  }
  for (const view of views) {
    const { position, reasons } = explained(view);
    missing += checkProofs(position, reasons);
    total += reasons.length;
    for (const { pattern, proof } of reasons) {
      if (proof) lengths[pattern]?.push(stepCount(proof));
    }
  }
  report(
    `${name}: ${views.length} positions`,
    `${total - missing} proofs accepted`,
    `${missing} missing`,
  );
  for (const [pattern, steps] of Object.entries(lengths)) {
    report(
      `  Steps in ${steps.length} proofs of a ${pattern}`,
      `median ${median(steps)}`,
      `most ${Math.max(...steps)}`,
    );
  }
  const all = Object.values(times).flat();
  for (const [kind, spent] of Object.entries({ ...times, all })) {
    report(
      `  CPU time of ${spent.length} hints (${kind})`,
      `median ${ms(median(spent))}`,
      `99% ${ms(quantile(spent, 0.99))}`,
      `worst ${ms(Math.max(...spent))}`,
    );
  }
}

export function proofs() {
  measure(
    "Expert",
    seeds(80).flatMap((seed) => [...stuckPositions(LEVELS.expert, seed)]),
  );
  measure(
    "Drills",
    ["corner", "chain", "count"].flatMap((pattern) =>
      seeds(150).map((seed) => viewOf(exerciseFor(pattern, BigInt(seed)).game))
    ),
  );
}
