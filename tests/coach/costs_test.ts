// @ts-nocheck: tests carry no annotations
import {
  assert,
  assertAlmostEquals,
  assertEquals,
  assertMatch,
  assertStringIncludes,
} from "@std/assert";
import { answerTo, isCostSmall, reviewGame } from "../../lib/coach/mod.ts";
import { gameAfter } from "../../lib/game/mod.ts";
import { CLASSIC_RULES, LEVELS } from "../../lib/mod.ts";
import { Drill } from "../../lib/session/drill.ts";
import { parseSave, PlayerData } from "../../lib/session/mod.ts";
import { fixedSession, recordOf, withMove } from "../../lib/session/session.ts";
import { reviewJson } from "../../lib/ui/reports/json.ts";
import { reviewReport } from "../../lib/ui/reports/review.ts";
import {
  commentOn,
  createReplay,
} from "../../lib/ui/screen/scenes/replay/state.ts";
import { fieldOf } from "../support/boards.ts";
import { memoryStore } from "../support/keeping.ts";
import { SHARED, sharedTest } from "../support/shared.ts";

const FEWEST = { moves: [], exact: true };
const movesOf = (moves) =>
  moves.map((move) => typeof move === "number" ? ["reveal", move] : move)
    .map(([kind, cell]) => ({ kind, cell, at: 0 }));
const recordOn = (field, ...moves) => ({
  field,
  rules: CLASSIC_RULES,
  moves: movesOf(moves),
});
const reportOf = (record, mode) =>
  [...reviewReport(reviewGame(record, mode), FEWEST, {})].join("");
const textOf = (record, mode) => reportOf(record, mode).replace(/\s+/g, " ");
const jsonOf = (record) => JSON.parse(reviewJson(reviewGame(record), FEWEST));
const lastOf = (record, mode) => reviewGame(record, mode).moves.at(-1);

// After cell 0, its three neighbours have a risk of 1/3, and the others 1/16.
const OPEN_FIELD = fieldOf("01000", "00000", "00010", "00000");
// After cells 1, 2, 7, 8 and 14, cells 0 and 6 are a sealed 50/50, and cell 15
// is safe.
const SEALED_FIELD = fieldOf("100100", "000000", "110000", "000010");
const TO_SEALED = [1, 2, 7, 8, 14];

Deno.test("a loss is bad luck only if the guess cost little", () => {
  const poor = recordOn(OPEN_FIELD, 0, 1);
  assertMatch(
    textOf(poor),
    /was a better guess \(6\.3% risk\)\. Your choice cut your chance of winning from \d+% to \d+%/,
  );
  assert(!textOf(poor).includes("bad luck"));
  const { best } = lastOf(poor);
  const mined = OPEN_FIELD.mined.map((_, cell) => cell === 1 || cell === best);
  const unlucky = recordOn({ ...OPEN_FIELD, mined }, 0, best);
  assertEquals(lastOf(unlucky).cost, 0);
  assertStringIncludes(
    textOf(unlucky),
    "No cell was safer, and none was more likely to win. That was bad luck.",
  );
});

Deno.test("the row about luck starts with a capital letter", () => {
  assertStringIncludes(
    textOf(recordOn(OPEN_FIELD, 0)),
    "Luck No guess was needed.",
  );
});

Deno.test("a cost is small only beside the chance that the player had", () => {
  const isSmall = (cost, winChance) =>
    isCostSmall({ cost, best: { winChance } });
  assertEquals(
    [isSmall(0.01, 0.4), isSmall(0.01, 0.03), isSmall(0.04, 1)],
    [true, false, false],
  );
});

Deno.test("a safer cell that was no better is named, and not blamed", () => {
  // Cells 0 and 6 are a sealed 50/50, and no cell is safe.
  const field = fieldOf("100100", "000000", "110100", "010000", "000001");
  const last = lastOf(recordOn(field, ...TO_SEALED, 0));
  assertEquals([last.verdict, last.unavoidable], ["needed", true]);
  assertMatch(
    textOf(recordOn(field, ...TO_SEALED, 0)),
    /was safer \([\d.]+% risk\), but no more likely to win.* That was bad luck/,
  );
});

Deno.test("a sealed 50/50 that is taken early costs nothing, and is never blamed", () => {
  const lost = recordOn(SEALED_FIELD, ...TO_SEALED, 0);
  const { verdict, risk, cost, unavoidable } = jsonOf(lost).moves.at(-1);
  assertEquals([verdict, risk, cost, unavoidable], ["needless", 0.5, 0, true]);
  assertStringIncludes(textOf(lost), "early cost nothing. That was bad luck.");

  const [before, after] = [[], [6]].map((more) =>
    reviewGame(recordOn(SEALED_FIELD, ...TO_SEALED, ...more))
  );
  assertEquals(after.totals.counts.needless, before.totals.counts.needless);
  assertEquals(after.totals.givenAway, before.totals.givenAway);
  assertEquals(after.moments.length, before.moments.length);

  const playerData = new PlayerData(memoryStore());
  playerData.finish(lost.moves.reduce(
    (session, move) => withMove(session, move),
    fixedSession(SEALED_FIELD),
  ));
  const drill = new Drill("mistakes", playerData, 0n, () => "2027-01-01");
  assert([...drill.take(9)].every(({ card }) => card !== "game-1:5"));
});

Deno.test("a chord costs what all its cells together lose", () => {
  // The 1 has five neighbours, and the chord bets on one of them.
  const record = recordOn(fieldOf("000", "001"), 1, ["flag", 0], ["chord", 1]);
  const { value, cost } = lastOf(record);
  assertEquals(value.played.winChance, 1 / 5);
  assertAlmostEquals(cost, value.best.winChance - 1 / 5, 1e-12);
  assert(cost > 0.1);
  assertEquals(jsonOf(record).moves.at(-1).cost, cost);
});

Deno.test("only guesses have a cost in the JSON, and a blunder gives everything away", () => {
  const { moves, givenAway, givenByLuck } = jsonOf(
    recordOn(fieldOf("010"), 0, 1),
  );
  assertEquals(moves.map((move) => "cost" in move), [false, false]);
  assertEquals([givenAway, givenByLuck], [1, 0]);
});

Deno.test("luck gives as much as it takes", () => {
  // The 1 in the corner has its mine in one of three cells, and no number can
  // tell which. So the first of two guesses wins 1 game in 3.
  const luckIn = (...rows) =>
    reviewGame(recordOn(fieldOf(...rows), 0, 1)).totals.givenByLuck;
  assertAlmostEquals(luckIn("01", "00"), -1 / 3, 1e-9);
  assertAlmostEquals(luckIn("00", "10"), 1 / 6, 1e-9);
  assertStringIncludes(
    textOf(recordOn(fieldOf("01", "00"), 0, 1)),
    "Luck took 33 percentage points",
  );
  assertStringIncludes(
    textOf(recordOn(fieldOf("00", "10"), 0, 1)),
    "Luck added 17 percentage points",
  );
});

Deno.test("the summary says where luck came from, if no guess was needed", () => {
  const record = recordOn(fieldOf("00", "01", "00"), 0, ["flag", 3], 2);
  assertStringIncludes(textOf(record), "No guess was needed, but you made 1.");
});

Deno.test("a replay judges a move by the mode of its game", () => {
  const record = recordOn(SEALED_FIELD, ...TO_SEALED, 0);
  const commentIn = (mode) =>
    commentOn(createReplay({ kind: "replay", record, mode, played: 6 })).text;
  assertStringIncludes(commentIn("classic"), "an unavoidable guess");
  assertStringIncludes(commentIn("fair"), "a needless guess");
});

Deno.test("in a fair mode a needed guess is free, and any other risks a sure win", () => {
  for (const mode of ["fair", "strict"]) {
    const { cost, value } = lastOf(recordOn(OPEN_FIELD, 0, 5), mode);
    assertEquals([cost, value.luck], [0, 0]);
    const text = textOf(recordOn(OPEN_FIELD, 0, 5), mode);
    assertStringIncludes(text, "In this mode such a guess is always safe.");
    assert(!text.includes("No cell was safer"), text);
  }
  // The 50/50 would have been forgiven later.
  const early = recordOn(SEALED_FIELD, ...TO_SEALED, 0);
  const [fair, strict] = ["fair", "strict"].map((mode) => lastOf(early, mode));
  assertEquals([fair.cost, fair.value.luck, fair.unavoidable], [
    0.5,
    -0.5,
    false,
  ]);
  assertEquals([strict.cost, strict.value.luck], [1, 0]);
  assert(!textOf(early, "fair").includes("bad luck"));
});

Deno.test("on a no-guess board, a guess costs its risk", () => {
  const guess = lastOf(
    recordOn({ ...fieldOf("00", "01", "00"), start: 0 }, 0, 2),
    "no-guess",
  );
  assertAlmostEquals(guess.cost, 1 / 3, 1e-9);
  assertStringIncludes(
    textOf(
      recordOn({ ...fieldOf("00", "01", "00"), start: 0 }, 0, 3),
      "no-guess",
    ),
    "from 100% to about 67%",
  );
  // From any other first cell, logic is not promised to be enough.
  const astray = { ...fieldOf("00", "01", "00"), start: 5 };
  assertEquals(lastOf(recordOn(astray, 0, 2), "no-guess").cost, 0);
});

Deno.test("a better cell is drawn, however far away it is", () => {
  // The first 1 makes its neighbours risky, and the best guess is a far corner.
  const { rows, cols } = LEVELS.expert;
  const map = Array.from(
    { length: rows },
    (_, row) => row >= 6 && row < 9 ? "1".repeat(cols) : "0".repeat(cols),
  );
  map[0] = "01".padEnd(cols, "0");
  const report = reportOf(recordOn(fieldOf(...map), 0, 1));
  assertMatch(report, /^0 \| 1 A [. ]+ B \|$/m);
});

Deno.test("a guess that is tried again is judged by its cost", () => {
  const record = recordOn(OPEN_FIELD, 0, 1), game = gameAfter(record, 1);
  const answerAt = (cell) =>
    answerTo({ game, goal: "guess" }, { kind: "reveal", cell }).kind;
  assertEquals([answerAt(5), answerAt(lastOf(record).best)], [
    "wrong",
    "right",
  ]);
});

sharedTest("a 50% guess beside 10% cells is not called bad luck", () => {
  const record = recordOf(
    parseSave(Deno.readTextFileSync(`${SHARED}/games/called-bad-luck.json`)),
  );
  // Playing 1,500 games from there won 36% with the best move, and 21% with this.
  assertAlmostEquals(lastOf(record).cost, 0.15, 0.04);
  assertStringIncludes(textOf(record), "was a better guess (10.2% risk)");
  assert(!textOf(record).includes("bad luck"));
});
