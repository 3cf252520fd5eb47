// @ts-nocheck: tests carry no annotations
import { centreOf, coordinatesOf } from "../../lib/board/grid.ts";
import { findMinefield, measure, parseTatham } from "../../lib/mod.ts";
import { ROOT } from "../support/run.ts";
import { deno, exists, mean, measured, ms, report, times } from "./support.ts";

const TATHAM = "/usr/games/sgt-mines";

function shape(fields) {
  const onEdge = (field) =>
    field.mined.reduce((count, mine, cell) => {
      const [row, col] = coordinatesOf(field, cell);
      return count +
        (row % (field.rows - 1) === 0 || col % (field.cols - 1) === 0
          ? mine
          : 0);
    }, 0);
  return `3BV ${
    mean(fields.map((field) => measure(field).threeBV)).toFixed(1)
  }, ` +
    `${mean(fields.map(onEdge)).toFixed(1)} mines on the edge`;
}

/** Whole commands, start-up and the writing of game IDs included. */
async function generate(command) {
  const { out, cpu } = await measured(command);
  const fields = out.trim().split("\n").map(parseTatham);
  return { each: cpu / fields.length, shape: shape(fields) };
}

export async function generator() {
  for (
    const [rows, cols, mines, count] of [
      [16, 30, 99, 3000],
      [16, 30, 170, 500],
      [100, 100, 2000, 100],
    ]
  ) {
    const level = { rows, cols, mines };
    const flags =
      `--rows ${rows} --cols ${cols} --mines ${mines} --count ${count} --seed 1 --no-guess --format tatham --out -`;
    const ours = await generate(deno(`${ROOT}mapgen.ts`, ...flags.split(" ")));
    report(`${rows}x${cols}/${mines}, CPU a board`, ms(ours.each), ours.shape);
    // Boards that need no repair are too rare at the other sizes.
    if (mines === 99) {
      const { each, shape } = await generate(
        deno(`${ROOT}mapgen.ts`, "--uniform", ...flags.split(" ")),
      );
      report("  --uniform", ms(each), shape);
    }
    const uniform = Array.from(
      { length: count },
      (_, seed) =>
        findMinefield(level, BigInt(seed), { start: centreOf(level) }),
    );
    report("  uniform boards with the same opening", shape(uniform));
    if (!exists(TATHAM)) continue;
    const theirs = await generate([
      TATHAM,
      "--generate",
      `${count}`,
      `${cols}x${rows}n${mines}`,
    ]);
    report(
      "  sgt-mines",
      ms(theirs.each),
      `${times(theirs.each / ours.each)} ours`,
      theirs.shape,
    );
  }
}
