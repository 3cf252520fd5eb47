// @ts-nocheck: tests carry no annotations
import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { LEVELS } from "../../lib/board/levels.ts";
import { measure } from "../../lib/board/metrics.ts";
import { hintAt } from "../../lib/board/minefield.ts";
import { figuresOf } from "../../lib/coach/figures.ts";
import { newGame, playInPlace } from "../../lib/game/game.ts";
import { CLASSIC_RULES } from "../../lib/game/rules.ts";
import { placeMines } from "../../lib/generate/place.ts";
import { quickDraw } from "../../lib/generate/rng.ts";
import { fieldOf, forSeeds, randomField } from "../support/boards.ts";

/** `"reveal 3, flag 1"` as moves, a second apart. */
const movesOf = (text) =>
  text.split(", ").filter(Boolean).map((move, index) => {
    const [kind, cell] = move.split(" ");
    return { kind, cell: Number(cell), at: 1000 * index };
  });

const figures = (field, moves, wasted = "") =>
  figuresOf({
    field,
    rules: CLASSIC_RULES,
    moves: movesOf(moves),
    wasted: movesOf(wasted),
  });

// One opening on the right, and the lone numbers 0, 5 and 6.
const FIELD = fieldOf("01000", "00000");

Deno.test("the figures of an unfinished game with slips", () => {
  assertEquals(
    figures(
      FIELD,
      "reveal 4, flag 0, unflag 0, flag 1, unflag 1, flag 1, chord 2",
      "reveal 4, chord 3, flag 4",
    ),
    {
      threeBV: 4,
      solvedThreeBV: 2,
      seconds: 6,
      threeBVPerSecond: 2 / 6,
      estimatedSeconds: 12,
      clicks: { left: 2, right: 6, chord: 2, total: 10 },
      effective: { left: 1, right: 1, chord: 1, total: 3 },
      ioe: 0.2,
      throughput: 2 / 3,
      correctness: 0.3,
      rqp: 18,
      stnb: undefined,
    },
  );
});

Deno.test("a fatal chord is effective, and a fatal reveal is not", () => {
  assertEquals(figures(FIELD, "reveal 0, reveal 1").effective.total, 1);
  const chorded = figures(FIELD, "reveal 0, flag 5, chord 0");
  assertEquals(chorded.effective, { left: 1, right: 0, chord: 1, total: 2 });
  assertEquals(chorded.solvedThreeBV, 2);
});

Deno.test("a flag holds an opening back on a zero, not on its border", () => {
  assertEquals(figures(FIELD, "flag 9, reveal 4").solvedThreeBV, 0);
  assertEquals(figures(FIELD, "flag 7, reveal 4").solvedThreeBV, 1);
  const freed = figures(FIELD, "flag 9, reveal 4, unflag 9, reveal 9");
  assertEquals(freed.solvedThreeBV, 1);
});

Deno.test("a figure that would divide by zero is undefined", () => {
  const missing = (found) =>
    Object.keys(found).filter((key) => found[key] === undefined).join(" ");
  assertEquals(
    missing(figures(FIELD, "")),
    "threeBVPerSecond estimatedSeconds ioe throughput correctness rqp stnb",
  );
  assertEquals(
    missing(figures(FIELD, "reveal 1")),
    "threeBVPerSecond estimatedSeconds throughput rqp stnb",
  );
  assertEquals(
    missing(figures(fieldOf("0"), "reveal 0")),
    "threeBVPerSecond stnb",
  );
});

Deno.test("STNB has a factor for each ranked level, and no other", () => {
  const after10Seconds = (level) => {
    const field = placeMines(level, quickDraw(1n));
    const zero = field.mined.findIndex((mine, cell) =>
      !mine && hintAt(field, cell) === 0
    );
    const moves = [{ kind: "reveal", cell: zero, at: 10_000 }];
    return figuresOf({ field, rules: CLASSIC_RULES, moves });
  };
  for (
    const [level, factor] of [
      [{ rows: 8, cols: 8, mines: 10 }, 36],
      [LEVELS.intermediate, 162],
      [LEVELS.expert, 435],
    ]
  ) {
    const { stnb, threeBV } = after10Seconds(level);
    assertAlmostEquals(stnb, factor / 50.118723 / Math.sqrt(threeBV), 1e-6);
  }
  assertEquals(after10Seconds(LEVELS.beginner).stnb, undefined);
});

Deno.test("solved 3BV grows by at most one a reveal, to the board's", () => {
  forSeeds(60, (draw) => {
    const field = randomField(draw, 7), game = newGame(field), moves = [];
    let solved = 0;
    while (game.safeLeft > 0) {
      const move = { kind: "reveal", cell: draw(field.mined.length), at: 0 };
      if (field.mined[move.cell] || playInPlace(game, move)) continue;
      moves.push(move);
      const now = figuresOf({ field, rules: CLASSIC_RULES, moves });
      assert([solved, solved + 1].includes(now.solvedThreeBV));
      solved = now.solvedThreeBV;
    }
    assertEquals(solved, measure(field).threeBV);
  });
});
