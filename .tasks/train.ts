// Runs one stage of lib/solver/train/, and rewrites the files that the stage
// makes.

import { quickDraw } from "../lib/generate/rng.ts";
import { LEAST_AMOUNTS, STAGES } from "../lib/solver/train/mod.ts";

const [stage, amount, seed] = Deno.args;
if (
  !/^\w+ \d+ \d+$/.test(Deno.args.join(" ")) || !Object.hasOwn(STAGES, stage)
) {
  console.error(
    `Usage: deno task train ${Object.keys(STAGES).join("|")} AMOUNT SEED`,
  );
  Deno.exit(2);
}
if (Number(amount) < LEAST_AMOUNTS[stage]) {
  console.error(
    `${stage} learns nothing from an AMOUNT under ${LEAST_AMOUNTS[stage]}.`,
  );
  Deno.exit(2);
}
const files = STAGES[stage](Number(amount), quickDraw(BigInt(seed)));
for (const [name, text] of Object.entries(files)) {
  Deno.writeTextFileSync(`lib/solver/guess/learned/${name}`, text);
  console.error(`Wrote lib/solver/guess/learned/${name}.`);
}
