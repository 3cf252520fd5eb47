// @ts-nocheck: tests carry no annotations
import { FIRST_RULES, levelLabel } from "../../lib/board/levels.ts";
import { hiddenView } from "../../lib/board/view.ts";
import {
  analyzer,
  automaticPlayer,
  cellAt,
  LEVELS,
  simulate,
} from "../../lib/mod.ts";
import { ImpossiblePosition } from "../../lib/solver/errors.ts";
import { smallLevels } from "../../lib/solver/train/write_small_book.ts";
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
}

function fitsMineTotal(view) {
  try {
    analyzer({ effort: "fast" })(view);
    return true;
  } catch (error) {
    if (error instanceof ImpossiblePosition) return false;
    throw error;
  }
}

/** The slowest first and second moves of the small boards that the book covers. */
export function smallBoards() {
  const moves = [];
  for (const level of smallLevels(3)) {
    for (const first of FIRST_RULES) {
      const view = hiddenView(level), label = `${levelLabel(level)} ${first}`;
      let cell;
      const time = cpuTimed(() => cell = analyzer({ first })(view).best);
      moves.push({ label, time, isFirst: true });
      for (let number = 1; first === "safe" && number <= 8; number++) {
        view.cells[cell] = number;
        if (!fitsMineTotal(view)) continue;
        const time = cpuTimed(() => analyzer({})(view));
        moves.push({
          label: `${label}, after a ${number}`,
          time,
          isFirst: false,
        });
      }
    }
  }
  moves.sort((a, b) => b.time - a.time);
  for (const isFirst of [true, false]) {
    report(
      `slowest ${isFirst ? "first" : "second"} moves on small boards`,
      ...moves.filter((move) => move.isFirst === isFirst).slice(0, 3)
        .map(({ label, time }) => `${label}: ${ms(time)}`),
    );
  }
}
