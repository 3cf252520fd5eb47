// Fits the weights of the best player to the examples that collect.ts printed,
// which come on standard input, and writes lib/solver/guess/weights.ts.

import type { Cell } from "../../lib/board/grid.ts";
import { viewOfRows } from "../../lib/formats/position_json.ts";
import { stdin } from "../../lib/platform/stdio.ts";
import { solverFor } from "../../lib/solver/analysis.ts";
import { MAX_FINALISTS } from "../../lib/solver/guess/best.ts";
import { ROLES } from "../../lib/solver/guess/lookahead.ts";
import { LeastSquares } from "./least_squares.ts";

interface Example {
  readonly cols: number;
  readonly mines: number;
  readonly cells: string;
  readonly guesses: readonly Cell[];
  readonly values: readonly number[];
}

const NAMES = ROLES.map(([role, names]) =>
  names.map((name) => `${role}.${name}`)
);
const glances = new LeastSquares(NAMES.slice(0, 2).flat().length);
const studies = new LeastSquares(NAMES.flat().length);

const sum = (values: readonly number[]): number =>
  values.reduce((a, b) => a + b);

/**
 * Only the differences between guesses in one position are fitted. Whatever
 * makes a whole position good or bad then cancels, and cannot bias a weight.
 */
function compare(
  fit: LeastSquares,
  vectors: Float64Array[],
  values: readonly number[],
): void {
  // The chance of winning after surviving; a vector's first entry is its safety.
  const stake = sum(values) / sum(vectors.map(([safety]) => safety));
  const rows = vectors.map((vector, i) => [
    ...vector.subarray(0, fit.size).map((feature) => stake * feature),
    values[i],
  ]);
  const means = rows[0].map((_, j) =>
    sum(rows.map((row) => row[j])) / rows.length
  );
  for (const row of rows) fit.add(row.map((entry, j) => entry - means[j]));
}

function learnFrom({ cols, mines, cells, guesses, values }: Example): void {
  const solver = solverFor(
    viewOfRows(cells.match(RegExp(`.{${cols}}`, "g"))!, mines),
  );
  solver.findSafeCells(0);
  const { survey, lookahead } = solver.best;
  survey.take(Infinity);
  lookahead.begin(survey.candidates(Infinity));
  const vectorsBy = (look: "glance" | "study", count: number): Float64Array[] =>
    guesses.slice(0, count).map((cell) => {
      lookahead[look](cell);
      return lookahead.vector.slice();
    });
  compare(glances, vectorsBy("glance", Infinity), values);
  compare(
    studies,
    vectorsBy("study", MAX_FINALISTS),
    values.slice(0, MAX_FINALISTS),
  );
}

function listing(name: string, fit: LeastSquares): string {
  const names = NAMES.flat();
  const lines = fit.solve().map((weight, i) =>
    `  ${+weight.toFixed(4)}, // ${names[i]}\n`
  );
  return `\nexport const ${name}: readonly number[] = [\n${lines.join("")}];\n`;
}

function refuse(cause: string): never {
  console.error(`The weights are unchanged: ${cause}.`);
  Deno.exit(1);
}

let examples = 0;
for (let line; (line = await stdin.readLine()) !== null; examples++) {
  try {
    learnFrom(JSON.parse(line));
  } catch (error) {
    refuse(`line ${examples + 1} is no example (${error})`);
  }
}
if (examples < studies.size) {
  refuse(`${examples} examples cannot fix ${studies.size} weights`);
}
Deno.writeTextFileSync(
  "lib/solver/guess/weights.ts",
  `// Written by .tasks/train/fit.ts, from rollouts in ${examples} positions.\n` +
    "// Features overlap, so one weight means little without the others.\n" +
    listing("GLANCE_WEIGHTS", glances) + listing("STUDY_WEIGHTS", studies),
);
