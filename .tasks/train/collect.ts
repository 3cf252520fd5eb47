// Prints training examples, a JSON line each: a position in which the best
// player had to guess, its leading candidates, and how each fares in rollouts.

import { playOut } from "../../lib/autoplay/quick_game.ts";
import { automaticPlayer } from "../../lib/autoplay/player.ts";
import type { Cell } from "../../lib/board/grid.ts";
import { type Level, LEVELS } from "../../lib/board/levels.ts";
import { hiddenView, type View } from "../../lib/board/view.ts";
import { firstMoveCells, placeMines } from "../../lib/generate/place.ts";
import { type Draw, quickDraw } from "../../lib/generate/rng.ts";
import { Solver } from "../../lib/solver/solver.ts";
import { rollOut, sampleLayout } from "./rollout.ts";

const LEADERS = 5;
const OUTSIDERS = 2;
const LAYOUTS_PER_POSITION = 16;

function drawLevel(draw: Draw): Level {
  const lot = draw(20);
  if (lot < 13) return LEVELS.expert;
  if (lot < 16) return LEVELS.intermediate;
  if (lot < 18) return LEVELS.beginner;
  const rows = 8 + draw(14), cols = 8 + draw(20);
  return { rows, cols, mines: Math.round(rows * cols * (14 + draw(12)) / 100) };
}

/** Prints the example, if this is a position that the valuation decides. */
function study(solver: Solver, view: View, draw: Draw): void {
  solver.position.load(view);
  if (solver.findSafeCells(0).length > 0) return;
  if (solver.best.decideOutright(0) !== undefined) return;
  const ranked = solver.best.rank().map(({ cell }) => cell);
  if (ranked.length < 2) return;
  const guesses: Cell[] = ranked.splice(0, LEADERS);
  for (let i = 0; i < OUTSIDERS && ranked.length > 0; i++) {
    guesses.push(...ranked.splice(draw(ranked.length), 1));
  }
  const risks = guesses.map((cell) => solver.best.survey.risk[cell]);
  const values = guesses.map(() => 0);
  for (let sample = 0; sample < LAYOUTS_PER_POSITION; sample++) {
    const field = sampleLayout(solver, view, draw);
    guesses.forEach((cell, i) => {
      values[i] += rollOut(solver, view, field, cell, risks[i]) /
        LAYOUTS_PER_POSITION;
    });
  }
  const cells = Array.from(view.cells, (shown) => shown < 0 ? "." : shown).join(
    "",
  );
  console.log(JSON.stringify({ ...view, cells, guesses, values }));
}

const [seed, games] = Deno.args;
if (!/^\d+ \d+$/.test(Deno.args.join(" "))) {
  console.error("Usage: collect.ts SEED GAMES, both whole numbers");
  Deno.exit(2);
}
const draw = quickDraw(BigInt(seed));
for (let game = 0; game < Number(games); game++) {
  const level = drawLevel(draw);
  const first = draw(4) === 0 ? "opening" : "safe";
  const player = automaticPlayer({ first });
  const solver = new Solver(level);
  const view = hiddenView(level);
  const opening = player(view);
  const field = placeMines(
    level,
    draw,
    firstMoveCells(level, opening[0], first),
  );
  playOut(field, view, opening, (view) => {
    const cells = player(view);
    if (cells.length === 1) study(solver, view, draw);
    return cells;
  });
}
