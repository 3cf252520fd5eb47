// @ts-nocheck: tests carry no annotations
import { quickDraw } from "../../lib/generate/rng.ts";
import { SAFE } from "../../lib/solver/position.ts";
import { TrainingSolver } from "../../lib/solver/train/training_solver.ts";

/** A solver's parts, holding a counted view in which a guess is needed. */
export function solverOf(view) {
  const solver = new TrainingSolver(view);
  solver.position.load(view);
  solver.openSafeCells(undefined, 0);
  return solver;
}

/** Visits each position in which the fast player must guess, counted. */
export function forGuesses(level, games, visit, draw = quickDraw(1n)) {
  const solver = new TrainingSolver(level);
  for (let game = 0; game < games; game++) {
    solver.play(solver.deal(level, "safe", draw), () => {
      const cell = solver.fast.choose("safe");
      visit(solver);
      return cell;
    });
  }
}

/** The chance of winning with a guess, and perfect play after it. */
export function exactChanceOf({ position, counter, fast }, cell) {
  const mark = position.trailLength;
  counter.count();
  const safety = 1 - counter.probabilityOf(cell);
  position.settle(cell, SAFE);
  position.propagate();
  counter.count();
  const { winChance } = fast.exact.solveBoard({ layouts: 9000, steps: 1e9 });
  position.undo(mark);
  return safety * winChance;
}
