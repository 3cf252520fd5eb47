// @ts-nocheck: tests carry no annotations
import { levelLabel } from "../../lib/board/levels.ts";
import { hiddenView } from "../../lib/board/view.ts";
import {
  analyze,
  automaticPlayer,
  cellAt,
  LEVELS,
  simulate,
} from "../../lib/mod.ts";
import { cpuTimed, ms, report } from "./support.ts";

const GAMES = 20_000;
/** By what the first move is promised: the rows and columns worth a try. */
const STARTS = {
  safe: [[0, 0], [0, 1], [1, 1], [2, 2]],
  opening: [[1, 1], [2, 2], [3, 3], [4, 4]],
};

export function firstMove() {
  for (const [first, starts] of Object.entries(STARTS)) {
    for (const level of [LEVELS.beginner, LEVELS.intermediate, LEVELS.expert]) {
      const player = automaticPlayer({ effort: "fast", first });
      const rates = starts.map(([row, col]) => {
        const cell = cellAt(level, row, col);
        const { rate } = simulate(
          { level, first, seed: 1n, games: GAMES },
          (view) => view.cells[cell] < 0 ? [cell] : player(view),
        );
        return `${row},${col} ${(100 * rate).toFixed(1)}%`;
      });
      report(`${levelLabel(level)}, ${first}, by first cell`, ...rates);
    }
  }
  for (const [rows, cols, mines] of [[4, 4, 5], [4, 5, 4], [5, 5, 4]]) {
    const view = hiddenView({ rows, cols, mines });
    report(
      `perfect first move on ${levelLabel(view)}`,
      ms(cpuTimed(() => analyze(view))),
    );
  }
}
