// @ts-nocheck: tests carry no annotations
import { assert, assertAlmostEquals } from "@std/assert";
import { neighbours } from "../../lib/board/grid.ts";
import { analyze } from "../../lib/solver/mod.ts";
import { forEverySeed } from "../support/boards.ts";
import {
  hiddenCells,
  layoutsOf,
  position,
  smallView,
} from "../support/positions.ts";

/** Optimal play by trying every cell in every order, with no shortcut. */
function exhaustivePlay(view) {
  const memo = new Map();
  const opening = (layouts, hidden, cell) => {
    const around = neighbours(view, cell);
    const byNumber = Map.groupBy(
      layouts.filter((mines) => !mines.includes(cell)),
      (mines) => mines.filter((mine) => around.includes(mine)).length,
    );
    const rest = hidden.filter((other) => other !== cell);
    return [...byNumber.values()].reduce(
      (sum, set) => sum + wins(set, rest),
      0,
    );
  };
  const wins = (layouts, hidden) => {
    if (layouts.length === 1) return 1;
    const key = `${layouts.join("|")}/${hidden}`;
    if (!memo.has(key)) {
      memo.set(
        key,
        Math.max(...hidden.map((cell) => opening(layouts, hidden, cell))),
      );
    }
    return memo.get(key);
  };
  const layouts = layoutsOf(view), hidden = hiddenCells(view);
  return {
    chance: wins(layouts, hidden) / layouts.length,
    after: (cell) => opening(layouts, hidden, cell) / layouts.length,
  };
}

Deno.test("the endgame search equals exhaustive optimal play", () => {
  let uncertain = 0;
  forEverySeed(1500, (draw) => {
    const view = smallView(draw, 10, 4);
    if (hiddenCells(view).length === view.cells.length) return;
    const { winChance, best } = analyze(view);
    const optimal = exhaustivePlay(view);
    assertAlmostEquals(winChance, optimal.chance, 1e-12);
    if (best !== undefined) {
      assertAlmostEquals(optimal.after(best), optimal.chance, 1e-12);
    }
    if (winChance < 1) uncertain++;
  });
  assert(uncertain > 200);
});

Deno.test("an unavoidable 50/50 is taken at once, ahead of safer cells", () => {
  const rest = ".".repeat(30);
  const guessRisk = (secondRow) => {
    const rows = [".11", secondRow, "...", "..."].map((row) => row + rest);
    const { best, probability } = analyze(position(16, ...rows));
    return probability[best];
  };
  // The 4s make row 2 a wall of mines, so nothing can see into the corner.
  assertAlmostEquals(guessRisk(".44"), 0.5, 1e-12);
  assert(guessRisk(".22") < 0.2);
});
