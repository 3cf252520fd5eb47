// @ts-nocheck: tests carry no annotations
import { playWith, Referee } from "../../lib/autoplay/mod.ts";
import { quickDraw } from "../../lib/generate/rng.ts";
import { Solver } from "../../lib/solver/mod.ts";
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

/** The views in which the fast player must guess, after its first move. */
export function guessViews(level, games, seed = 1n) {
  const referee = new Referee(), solver = new Solver(level), views = [];
  for (let game = 0; game < games; game++) {
    playWith(referee.play({ game, level, seed, first: "safe" }), (view) => {
      solver.follow(view);
      const safe = solver.deduce();
      if (safe.length > 0) return safe;
      if (solver.unknownCount < view.cells.length) {
        views.push({ ...view, cells: view.cells.slice() });
      }
      return [solver.guess({ effort: "fast" })];
    });
  }
  return views;
}
