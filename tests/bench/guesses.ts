// @ts-nocheck: tests carry no annotations
import { LEVELS } from "../../lib/board/mod.ts";
import { hintFor } from "../../lib/coach/mod.ts";
import { Solver } from "../../lib/solver/mod.ts";
import { guessViews } from "../support/guesses.ts";
import { cpuTimed, mean, median, ms, quantile, report } from "./support.ts";

const spread = (times) => [
  `mean ${ms(mean(times))}`,
  `median ${ms(median(times))}`,
  `99% ${ms(quantile(times, 0.99))}`,
  `worst ${ms(Math.max(...times))}`,
];

/** Times the hints and values of positions in which a guess is needed. */
export function guesses() {
  const games = { expert: 300, intermediate: 500, beginner: 1000 };
  for (const [name, count] of Object.entries(games)) {
    const views = guessViews(LEVELS[name], count, 2n);
    const times = views.map((view) => cpuTimed(() => hintFor(view, 0)));
    report(`A hint for ${views.length} guesses, ${name}`, ...spread(times));
  }
  const solver = new Solver(LEVELS.expert);
  const views = guessViews(LEVELS.expert, games.expert, 2n);
  for (const effort of ["best", "fast"]) {
    const times = views.map((view) => {
      solver.load(view);
      const cell = solver.guess({ effort: "fast" });
      return cpuTimed(() => {
        solver.compare([cell], { effort });
        solver.outcomes(cell);
      });
    });
    report(`A guess's cost and outcomes, ${effort}`, ...spread(times));
  }
}
