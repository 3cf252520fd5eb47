// @ts-nocheck: tests carry no annotations
import {
  assert,
  assertAlmostEquals,
  assertEquals,
  assertStringIncludes,
} from "@std/assert";
import { cellName } from "../../lib/board/grid.ts";
import { reviewGame } from "../../lib/coach/game_review.ts";
import { textWithPlaces } from "../../lib/coach/mod.ts";
import { mistakeIn } from "../../lib/coach/moments.ts";
import { playInPlace, targetsOf } from "../../lib/game/game.ts";
import {
  CLASSIC_RULES,
  gameAfter,
  newGame,
  review,
  viewOf,
} from "../../lib/mod.ts";
import { lossRemarks, momentRemarks } from "../../lib/ui/coach/verdicts.ts";
import { reviewReport } from "../../lib/ui/reports/review.ts";
import {
  fieldOf,
  forEverySeed,
  forSeeds,
  randomField,
} from "../support/boards.ts";
import { hiddenCells, layoutsOf } from "../support/positions.ts";

const recordOf = (field, ...moves) => ({
  field,
  rules: CLASSIC_RULES,
  moves: moves.map((move) => ({
    kind: "reveal",
    at: 0,
    ...typeof move === "number" ? { cell: move } : move,
  })),
});
const judged = (...game) => [...review(recordOf(...game))];
const lossText = (record) =>
  lossRemarks(record).remarks.map((remark) =>
    textWithPlaces(remark, (cell) => cellName(record.field, cell))
  ).join(" ");

Deno.test("the coach tells certain moves from needed and needless guesses", () => {
  const [first, needless, certain] = judged(fieldOf("00", "01", "00"), 0, 1, 4)
    .map(({ judgement }) => judgement);
  assertEquals([first.kind, certain.kind, needless.kind], [
    "first",
    "certain",
    "needless",
  ]);
  assertEquals([needless.risk, needless.safe.cell, needless.safe.rule], [
    1 / 3,
    5,
    "total",
  ]);
  assertEquals([certain.reason.cell, certain.reason.isMine], [4, false]);
  const needed = judged(fieldOf("00", "01"), 0, 3)[1].judgement;
  assertEquals([needed.kind, needed.risk, needed.bestRisk], [
    "needed",
    1 / 3,
    1 / 3,
  ]);
});

Deno.test("a chord runs the risk of all its cells, and blames its wrong flag", () => {
  const record = recordOf(
    fieldOf("000", "001"),
    1,
    { kind: "flag", cell: 0 },
    { kind: "chord", cell: 1 },
  );
  const { risk, verdict, wrongFlags, judgement } = [...review(record)][1];
  assertAlmostEquals(risk, 0.8, 1e-12);
  assertEquals([verdict, judgement.risk, wrongFlags], ["needed", risk, [{
    cell: 0,
    index: 1,
  }]]);
  assertStringIncludes(
    lossText(record),
    "The flag on 0,0, placed at move 2, was wrong",
  );
});

Deno.test("the cell of a reviewed chord is the riskiest that it opened", () => {
  // The chord opens cells 0 and 1, which the mine total proves safe, and cell 3.
  const chord = judged(fieldOf("00", "01", "00"), 4, 2, {
    kind: "flag",
    cell: 5,
  }, { kind: "chord", cell: 2 }).at(-1);
  assertEquals([chord.cell, chord.verdict], [3, "needless"]);
});

Deno.test("opening a provable mine is a blunder, with its proof", () => {
  const record = recordOf(fieldOf("01001"), 0, 1);
  const { verdict, risk, judgement } = [...review(record)][1];
  assertEquals([verdict, risk, judgement.kind], ["blunder", 1, "needed"]);
  assertStringIncludes(
    lossText(record),
    "The 1 at 0,0 needs 1 mine. It has only 1 cell left, so 0,1 is a mine",
  );
});

/** Reveals, flags and chords, mostly but not always right. */
function carelessGame(draw) {
  const field = randomField(draw, 4), game = newGame(field), moves = [];
  for (let tries = 0; tries < 60 && game.status === "playing"; tries++) {
    const cell = draw(field.mined.length), shown = game.cells[cell];
    const flags = Boolean(field.mined[cell]) === draw(5) > 0 &&
      game.safeLeft < field.mined.length - field.mines;
    const kind = shown >= 0
      ? "chord"
      : shown === -2
      ? "unflag"
      : flags
      ? "flag"
      : "reveal";
    if (kind === "unflag" && draw(4) > 0) continue;
    if (!playInPlace(game, { kind, cell })) {
      moves.push({ kind, cell, at: 100 * tries });
    }
  }
  return { field, rules: CLASSIC_RULES, moves };
}

Deno.test("risks and verdicts equal brute force, and every review can be told", () => {
  const seen = new Set();
  forSeeds(300, (draw) => {
    const record = carelessGame(draw), gameReview = reviewGame(record);
    let luck = 1;
    const luckBy = { needed: 1, needless: 1 };
    for (
      const { index, move, view, verdict, risk } of gameReview.moves.slice(1)
    ) {
      const before = gameAfter(record, index),
        targets = targetsOf(before, move);
      assertEquals(view, viewOf(before));
      const layouts = layoutsOf(view);
      const chance = layouts.filter((mines) =>
        targets.some((c) => mines.includes(c))
      ).length /
        layouts.length;
      const hasSafe = hiddenCells(view).some((c) =>
        layouts.every((mines) => !mines.includes(c))
      );
      const guess = hasSafe ? "needless" : "needed";
      assertAlmostEquals(risk, chance, 1e-9);
      assertEquals(
        verdict,
        chance === 0 ? "certain" : chance === 1 ? "blunder" : guess,
      );
      seen.add(`${move.kind} ${verdict}`);
      luck *= 1 - chance;
      if (verdict in luckBy) luckBy[verdict] *= 1 - chance;
    }
    assertAlmostEquals(gameReview.totals.luck, luck, 1e-9);
    const { neededLuck, needlessLuck } = gameReview.totals;
    const excused = gameReview.moves
      .filter((move) => move.verdict === "needless" && !mistakeIn(move))
      .reduce((chance, { risk }) => chance * (1 - risk), 1);
    assertAlmostEquals(neededLuck, luckBy.needed * excused, 1e-9);
    assertAlmostEquals(needlessLuck, luckBy.needless / excused, 1e-9);
    const text = [
      ...reviewReport(gameReview, { moves: [], exact: true }, {
        listsAll: true,
      }),
    ].join("");
    assert(
      !/undefined|NaN/.test(text) &&
        text.split("\n").every((line) => line.length < 80),
      text,
    );
  });
  assertEquals(seen.size, 8, `${[...seen]}`);
});

Deno.test("a review opens with the fatal move, then guesses, then pauses, and no lesson twice", () => {
  const late = (cell) => ({ cell, at: 9000 });
  const record = recordOf(
    fieldOf("010010010010010"),
    0,
    2,
    8,
    14,
    3,
    5,
    late(6),
    late(4),
  );
  const { moves, moments } = reviewGame(record);
  // Both needless guesses overlook the same 1.
  assertEquals(moves.slice(2, 4).map(({ verdict }) => verdict), [
    "needless",
    "needless",
  ]);
  assertEquals(moments.map(({ kind, index }) => `${kind} ${index}`), [
    "fatal 7",
    "needless 2",
    "pause 6",
  ]);
});

Deno.test("a printed proof goes on from its pattern to the cell that it is about", () => {
  let longer = 0;
  forEverySeed(300, (draw) => {
    const gameReview = reviewGame(carelessGame(draw));
    const style = { colour: false, listsAll: false };
    const report = [...reviewReport(gameReview, undefined, style)].join("");
    for (const moment of gameReview.moments.filter(({ proof }) => proof)) {
      const { key, steps, cell } = moment.proof;
      const last = momentRemarks(moment).find(({ target }) => target === cell);
      assert(last.marks.some((mark) => mark.cell === cell));
      assertStringIncludes(report.replace(/\s+/g, " "), last.text);
      longer += Number(key !== steps.at(-1));
    }
  });
  assert(longer > 0);
});
