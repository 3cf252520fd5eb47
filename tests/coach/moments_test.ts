// @ts-nocheck: tests carry no annotations
import {
  assert,
  assertAlmostEquals,
  assertEquals,
  assertStringIncludes,
} from "@std/assert";
import { hiddenView } from "../../lib/board/view.ts";
import { reviewGame } from "../../lib/coach/game_review.ts";
import { momentsOf } from "../../lib/coach/moments.ts";
import { placeMines } from "../../lib/generate/mod.ts";
import { analyze, CLASSIC_RULES, HIDDEN, LEVELS } from "../../lib/mod.ts";
import { Drill } from "../../lib/session/drill.ts";
import { PlayerData } from "../../lib/session/player_data.ts";
import { fixedSession, recordOf, withMove } from "../../lib/session/session.ts";
import { analysisReport } from "../../lib/ui/reports/analysis.ts";
import { illustrated } from "../../lib/ui/coach/pictures.ts";
import { fieldOf, forEverySeed, forSeeds } from "../support/boards.ts";
import { memoryStore } from "../support/keeping.ts";

const movesOf = (moves) =>
  moves.map((move) => typeof move === "number" ? ["reveal", move] : move).map((
    [kind, cell],
  ) => ({ kind, cell, at: 0 }));
const reviewed = (field, ...moves) =>
  reviewGame({ field, rules: CLASSIC_RULES, moves: movesOf(moves) });
const played = (session, ...moves) =>
  movesOf(moves).reduce((session, move) => withMove(session, move), session);

Deno.test("a guess is poor only where a much better one was there, and no mode forgives it", () => {
  // Beside the 1 the risk is a third, and anywhere else a sixteenth.
  const field = fieldOf("01000", "00000", "00010", "00000");
  const [rash, sound] = [5, 4].map((cell) => reviewed(field, 0, cell));
  assertEquals([rash.totals.poor, rash.moments.map(({ kind }) => kind)], [1, [
    "poor",
  ]]);
  assertEquals([sound.totals.poor, sound.moments], [0, []]);
  assertEquals(reviewGame(rash.record, "fair").moments, []);
  assertAlmostEquals(rash.totals.pluck, 0.176091, 1e-6);
});

Deno.test("of more needless guesses than it shows, a review picks the costliest", () => {
  let compared = 0;
  forEverySeed(20, (draw) => {
    // This player opens safe cells at random, and so makes many lucky guesses.
    const field = placeMines({ rows: 6, cols: 6, mines: 8 }, draw);
    let session = fixedSession(field);
    while (session.game.status === "playing") {
      const cell = draw(36);
      if (!field.mined[cell] && session.game.cells[cell] === HIDDEN) {
        session = played(session, cell);
      }
    }
    const { moves, moments } = reviewGame(recordOf(session));
    const costs = moves.filter(({ verdict }) => verdict === "needless")
      .map(({ cost }) => cost).sort((a, b) => b - a);
    const shown = moments.filter(({ kind }) => kind === "needless")
      .map(({ reviewed }) => reviewed.cost);
    assertEquals(shown.filter((cost) => cost < costs[2]), []);
    if (shown.length === 3 && costs.at(-1) < costs[2]) compared++;
  });
  assert(compared > 0);
});

Deno.test("a review shows the two poorest guesses, in the order of play", () => {
  // The last guess has the highest risk, but nothing was much better.
  const guesses = [[0.2, 0.1], [0.2, 0.3], [0.4, 0.2], [0.3, 0.4], [0.6, 0.01]]
    .map(([risk, cost], index) => ({
      index,
      risk,
      cost,
      verdict: "needed",
      value: { cost, best: { winChance: 0.5 } },
    }));
  assertEquals(momentsOf({ moves: [] }, guesses).map(({ index }) => index), [
    1,
    3,
  ]);
});

Deno.test("a wrong flag is blamed on the move that placed it last", () => {
  const { moves } = reviewed(
    fieldOf("000", "001"),
    1,
    ["flag", 0],
    ["unflag", 0],
    ["flag", 0],
    ["chord", 1],
  );
  assertEquals(moves.at(-1).wrongFlags, [{ cell: 0, index: 3 }]);
});

Deno.test("the fatal mistake is drilled before riskier ones that went well", () => {
  const playerData = new PlayerData(memoryStore());
  // Each guess overlooks cell 3, and the last is the least risky.
  const game = played(
    fixedSession(fieldOf("010010010000010000001")),
    0,
    2,
    8,
    9,
    20,
  );
  playerData.finish(game);
  const [lucky, fatal] = reviewGame(recordOf(game)).moves.slice(3);
  assertEquals([lucky.verdict, lucky.risk > fatal.risk, fatal.isFatal], [
    "needless",
    true,
    true,
  ]);
  assertEquals(
    new Drill("mistakes", playerData, 0n, () => "2027-01-01").take(1).next()
      .value
      .card,
    "game-1:4",
  );
});

Deno.test("a forgiven chord is safe on every cell, whatever is drawn", () => {
  forSeeds(20, (_, seed) => {
    const session = fixedSession(fieldOf("000", "001"), {
      mode: "fair",
      fairSeed: BigInt(seed),
    });
    assertEquals(
      played(session, 1, ["flag", 0], ["chord", 1]).game.status,
      "won",
    );
  });
});

const pictureAround = (cell) =>
  illustrated(
    hiddenView(LEVELS.expert),
    [{ text: "", marks: [{ cell, role: "safe", label: "A" }] }],
    { colour: false, width: 79 },
  );

Deno.test("a part of a large board keeps the board's own row and column numbers", () => {
  const cell = 12 * 30 + 25;
  const lines = pictureAround(cell).split("\n");
  const row = lines.find((line) => line.includes("A"));
  assertStringIncludes(row, "12 ~");
  assertEquals(lines[0].substr(row.indexOf("A"), 2), "25");
});

Deno.test("a part of a board has a solid side only where the board ends", () => {
  const sidesAround = (cell) => {
    const lines = pictureAround(cell)
      .trimEnd().split("\n").map((line) => line.replace(/^[ \d]+/, "")).filter(
        Boolean,
      );
    return [lines[0][1], lines[1].at(-1), lines.at(-1)[1], lines[1][0]].join(
      "",
    );
  };
  assertEquals(sidesAround(0), "-~~|");
  assertEquals(sidesAround(8 * 30 + 15), "~~~~");
  assertEquals(sidesAround(16 * 30 - 1), "~|-~");
});

Deno.test("an analysis breaks its reasons between words to fit the window", () => {
  const view = {
    rows: 2,
    cols: 3,
    mines: 2,
    cells: Int8Array.of(1, 2, 1, HIDDEN, HIDDEN, HIDDEN),
  };
  const [narrow, wide] = [50, Infinity].map((width) =>
    analysisReport(view, analyze(view), {
      colour: false,
      width,
      showsAll: false,
    })
  );
  const longest = (text) =>
    Math.max(...text.split("\n").map((line) => line.length));
  assertEquals([longest(narrow) <= 50, longest(wide) > 50], [true, true]);
  assertEquals(narrow.split(/\s+/), wide.split(/\s+/));
});
