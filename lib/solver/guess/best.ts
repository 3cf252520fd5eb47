import type { Cell } from "../../board/grid.ts";
import type { Counter } from "../count/counter.ts";
import { NO_CELL, type Position } from "../position.ts";
import { ExactPlay } from "./exact.ts";
import { FEATURE_COUNT, Outcomes } from "./outcomes.ts";
import { safestCell } from "./safest.ts";
import { Survey } from "./survey.ts";
export const T = {
  layouts: 1000,
  steps: 3e6,
  cands: 14,
  value: (f: Float64Array, at: number): number =>
    (1 - 0.2 * f[at + 9] - 0.05 * f[at + 11] - 0.01 * f[at]) *
    (1 + 0.18 * (f[at + 20] + f[at + 21])),
};
export class BestGuess {
  exact;
  survey;
  outcomes;
  scored: { cell: Cell; score: number }[] = [];
  constructor(readonly position: Position, readonly counter: Counter) {
    this.exact = new ExactPlay(position, counter);
    this.survey = new Survey(position, counter);
    this.outcomes = new Outcomes(position, counter, this.survey);
  }
  winChance(): number | undefined {
    return this.exact.solveBoard(T)?.winChance;
  }
  choose(): Cell {
    const { position, counter, survey, outcomes } = this;
    this.scored = [];
    let best = safestCell(position, counter), bestScore = 0;
    const pocket = this.exact.solvePocket(T);
    if (pocket !== undefined) return pocket;
    const line = this.exact.solveBoard(T);
    if (line) return line.cell ?? best;
    survey.take(1e6);
    if (survey.twins.forced !== NO_CELL) return survey.twins.forced;
    for (const cell of survey.candidates(T.cands)) {
      outcomes.tryGuess(cell);
      if (outcomes.count < 2) continue;
      let score = 0;
      for (let i = 0; i < outcomes.count; i++) {
        score += outcomes.chance[i] *
          T.value(outcomes.features, i * FEATURE_COUNT);
      }
      this.scored.push({ cell, score });
      if (score > bestScore + 1e-9) {
        bestScore = score;
        best = cell;
      }
    }
    return best;
  }
}
