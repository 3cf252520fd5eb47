// @ts-nocheck: tests carry no annotations
import { fewestClicks } from "../../lib/coach/clicks/fewest.ts";
import { findMinefield, LEVELS, measure } from "../../lib/mod.ts";
import { cpuTimed, mean, median, ms, quantile, report } from "./support.ts";

const boardsOf = (level, count) =>
  Array.from(
    { length: count },
    (_, seed) => findMinefield(level, BigInt(seed)),
  );

function run(field, options) {
  let line;
  const time = cpuTimed(() => line = fewestClicks(field, options));
  return { time, exact: line.exact, clicks: line.moves.length };
}

export function clicks() {
  for (
    const [level, count] of [
      [LEVELS.expert, 500],
      [LEVELS.intermediate, 500],
      [LEVELS.beginner, 500],
      [{ rows: 20, cols: 30, mines: 130 }, 50],
      [{ rows: 30, cols: 30, mines: 180 }, 10],
      [{ rows: 40, cols: 40, mines: 330 }, 5],
      [{ rows: 16, cols: 1000, mines: 3300 }, 1],
      [{ rows: 100, cols: 100, mines: 500 }, 5],
      [{ rows: 100, cols: 100, mines: 2000 }, 5],
      [{ rows: 1000, cols: 1000, mines: 200_000 }, 1],
    ]
  ) {
    const fields = boardsOf(level, count);
    const runs = fields.map((field) => run(field));
    const times = runs.map(({ time }) => time);
    report(
      `${level.rows}x${level.cols}/${level.mines}`,
      `${runs.filter(({ exact }) => exact).length} of ${count} exact`,
      `median ${ms(median(times))}`,
      `90% ${ms(quantile(times, 0.9))}`,
      `worst ${ms(Math.max(...times))}`,
    );
    const meanClicks = (all) => mean(all.map((one) => one.clicks)).toFixed(1);
    report(
      "  mean clicks",
      meanClicks(runs),
      `greedy ${meanClicks(fields.map((field) => run(field, { limit: 0 })))}`,
      `3BV ${mean(fields.map((field) => measure(field).threeBV)).toFixed(1)}`,
    );
  }
}
