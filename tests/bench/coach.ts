// @ts-nocheck: tests carry no annotations
import { automaticPlayer } from "../../lib/autoplay/player.ts";
import { fewestClicks, QUICK_LIMIT } from "../../lib/coach/clicks/fewest.ts";
import { exerciseFor } from "../../lib/coach/drill/generate.ts";
import { reviewGame } from "../../lib/coach/game_review.ts";
import { PATTERNS } from "../../lib/coach/patterns/deduction.ts";
import { playInPlace } from "../../lib/game/game.ts";
import { layoutFor } from "../../lib/generate/fair.ts";
import {
  CLASSIC_RULES,
  generateMinefield,
  LEVELS,
  newGame,
  viewOf,
} from "../../lib/mod.ts";
import { reviewReport } from "../../lib/ui/reports/review.ts";
import { median, ms, quantile, report, timed } from "./support.ts";

/** A won game, cell by cell, with its guesses made good by a fair mode. */
function wonGame(level, seed, fairness = "fair", onMove = (move) => move()) {
  let game = newGame(generateMinefield(level, seed));
  const player = automaticPlayer({ effort: "fast" }), moves = [];
  while (game.status === "playing") {
    for (const cell of player(viewOf(game))) {
      if (game.cells[cell] >= 0) continue;
      const move = {
        kind: "reveal",
        cell,
        at: 300 * moves.length + 2000 * (moves.length >> 6),
      };
      onMove(() => {
        game = { ...game, field: layoutFor(game, move, fairness, seed) };
        playInPlace(game, move);
      });
      moves.push(move);
    }
  }
  return { field: game.field, rules: CLASSIC_RULES, moves };
}

function reviewOf(record, listsAll) {
  let text;
  const time = timed(() => {
    const style = { colour: false, listsAll };
    const fewest = fewestClicks(record.field, { limit: QUICK_LIMIT });
    text = [...reviewReport(reviewGame(record), fewest, style)].join("");
  });
  return { time, lines: text.split("\n").length };
}

const spread = (times) => [
  `median ${ms(median(times))}`,
  `99% ${ms(quantile(times, 0.99))}`,
  `worst ${ms(Math.max(...times))}`,
];
const seeds = (count) =>
  Array.from({ length: count }, (_, seed) => BigInt(seed));

export function coach() {
  const expert = seeds(100).map((seed) =>
    reviewOf(wonGame(LEVELS.expert, seed)).time
  );
  report(
    "Review of 100 won Expert games",
    `first ${ms(expert[0])}`,
    ...spread(expert),
  );
  for (const side of [50, 100, 200]) {
    const record = wonGame(
      { rows: side, cols: side, mines: side * side / 5 },
      1n,
    );
    for (const listsAll of [false, true]) {
      const { time, lines } = reviewOf(record, listsAll);
      const name = `${side}x${side}, ${record.moves.length} moves${
        listsAll ? ", --all" : ""
      }`;
      report(`Review of ${name}`, ms(time), `${lines} lines`);
    }
  }
  for (const fairness of ["fair", "strict"]) {
    const times = [];
    for (const seed of seeds(100)) {
      wonGame(LEVELS.expert, seed, fairness, (move) => times.push(timed(move)));
    }
    report(`A move in ${fairness}, 100 Expert games`, ...spread(times));
  }
  for (const pattern of PATTERNS) {
    const times = seeds(500).map((seed) =>
      timed(() => exerciseFor(pattern, seed))
    );
    report(`A drill position, ${pattern}`, ...spread(times));
  }
}
