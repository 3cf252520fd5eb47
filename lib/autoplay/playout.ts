// Checks an estimated cost by playing both moves to the end of the game.
//
// The largest of thousands of estimates are often just the largest errors. So a
// guess must pass this check before a report blames a player for it.

import { type Cell, cellAt, neighbours, type View } from "../board/mod.ts";
import { parsePosition } from "../formats/mod.ts";
import { quickDraw } from "../generate/mod.ts";
import { Solver } from "../solver/mod.ts";
import type { CostlyGuess } from "./costliest.ts";
import { pairedDifference } from "./intervals.ts";
import { automaticPlayer, type Strategy } from "./player.ts";

const MOST_SHOWN = 5;
/** This many layouts show a cost to within about 4 points. */
const LAYOUTS = 400;
/** On a larger board, the check would keep the report waiting. */
const MOST_CELLS = 1000;

/** Returns the costliest guesses to report. Checking them takes a moment. */
export function worthShowing(list: readonly CostlyGuess[]): CostlyGuess[] {
  const shown: CostlyGuess[] = [];
  for (const guess of list) {
    if (shown.length < MOST_SHOWN && !isCostRefuted(guess)) shown.push(guess);
  }
  return shown;
}

/** Whether playing a guess out shows that it cost less than its estimate. */
function isCostRefuted(guess: CostlyGuess): boolean {
  if (guess.exact || guess.risk === 1) return false;
  const view = parsePosition(guess.position);
  if (view.cells.length > MOST_CELLS) return false;
  const solver = new Solver(view);
  solver.load(view);
  if (!solver.isExact()) return false;
  const draw = quickDraw(1n), player = automaticPlayer({ effort: "fast" });
  let onlyBest = 0, onlyChosen = 0;
  for (let i = 0; i < LAYOUTS; i++) {
    const mined = solver.sample(draw)!;
    const [best, chosen] = [guess.best, guess.chosen]
      .map((place) => isWon(view, mined, cellAt(view, ...place), player));
    if (best && !chosen) onlyBest++;
    if (chosen && !best) onlyChosen++;
  }
  return pairedDifference(onlyBest, onlyChosen, LAYOUTS).high < guess.cost;
}

function isWon(
  start: View,
  mined: Uint8Array,
  first: Cell,
  player: Strategy,
): boolean {
  const cells = start.cells.slice(), view = { ...start, cells };
  for (let next: readonly Cell[] = [first]; next.length; next = player(view)) {
    for (const cell of next) {
      if (mined[cell]) return false;
      cells[cell] = neighbours(view, cell).filter((c) => mined[c]).length;
    }
  }
  return true;
}
