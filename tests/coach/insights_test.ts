// @ts-nocheck: tests carry no annotations
import { assert, assertEquals } from "@std/assert";
import { trendOf } from "../../lib/coach/insights/trend.ts";
import { factsInSteps, summariseGames } from "../../lib/coach/mod.ts";
import { quickDraw } from "../../lib/generate/mod.ts";
import {
  fixedSession,
  recordOf,
  withMove,
  withTime,
} from "../../lib/session/session.ts";
import { fieldOf } from "../support/boards.ts";

/** Each move is a cell to open, or `[kind, cell, milliseconds before it]`. */
function factsOf(rows, moves, mode = "classic") {
  let session = fixedSession(fieldOf(...rows));
  for (const move of moves) {
    const [kind, cell, wait] = Array.isArray(move) ? move : ["reveal", move, 1];
    session = withMove(withTime(session, wait), { kind, cell });
  }
  for (const steps = factsInSteps(recordOf(session), mode);;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

// Opening cell 0 leaves a 50/50 between the cells 2 and 5.
const COIN = ["001", "000"];
// Opening cell 0 shows a 1-2-1 under the last row, whose cells 10, 12 and 14 are safe.
const WALL = ["00000", "00000", "01010"];

Deno.test("a loss is put down to its fatal move", () => {
  const coin = factsOf(COIN, [0, 2]), blunder = factsOf(WALL, [0, 11]);
  assertEquals(coin.lostTo, "luck");
  assertEquals(coin.costs, { blunder: 0, needless: 0, poor: 0 });
  assertEquals(blunder.lostTo, "blunder");
  assertEquals(blunder.costs, { blunder: 1, needless: 0, poor: 0 });
  assertEquals(blunder.mistakes, [1]);
  assertEquals(factsOf(COIN, [0, 5]).lostTo, undefined);
});

Deno.test("a poor guess costs something only where guesses are left to luck", () => {
  // The 1 in the corner has a mine in one of three cells, and far cells are safer.
  const play = (mode) =>
    factsOf(["01000", "00000", "00010", "00000"], [0, 1], mode);
  assertEquals(play("classic").lostTo, "poor");
  assert(play("classic").costs.poor > 0.1);
  assertEquals(
    factsOf(["01000", "00000", "00010", "00000"], [0, 5], "fair").costs.poor,
    0,
  );
});

Deno.test("a needless guess that went well still has its cost, and names what was missed", () => {
  const rows = ["0000000", "0000000", "0010100", "0000000", "1000001"];
  const { costs, lostTo, patterns } = factsOf(rows, [0, 29], "fair");
  assertEquals([costs.needless, lostTo], [0.5, undefined]);
  assertEquals(
    Object.values(patterns).map(({ misses, cost }) => [misses, cost]),
    [[1, 0.5]],
  );
});

Deno.test("the time before a move goes to its pattern, flags or not, up to 30 seconds", () => {
  const timeOf = (...moves) =>
    Object.entries(factsOf(WALL, [0, ...moves]).patterns)
      .map((
        [pattern, { uses, milliseconds }],
      ) => [pattern, uses, milliseconds]);
  assertEquals(timeOf(["reveal", 12, 4000]), [["1-1", 1, 4000]]);
  assertEquals(
    timeOf(["flag", 11, 3000], ["reveal", 10, 1000]),
    [["1-1", 1, 4000]],
  );
  assertEquals(timeOf(["reveal", 12, 500_000]), [["1-1", 1, 30_000]]);
});

Deno.test("chance alone seldom makes a trend, and a real change does", () => {
  const draw = quickDraw(1n);
  const games = (count, oneIn) =>
    Array.from({ length: count }, () => draw(oneIn) === 0 ? draw(100) : 0);
  const shareOf = (trend, make) =>
    Array.from({ length: 300 }, make).filter((values) =>
      trendOf(values) === trend
    ).length / 300;
  for (const oneIn of [1, 3, 10]) {
    assert(shareOf("unclear", () => games(40, oneIn)) > 0.97);
  }
  assert(shareOf("improving", () => [...games(50, 2), ...games(50, 20)]) > 0.8);
  assert(shareOf("worsening", () => [...games(50, 20), ...games(50, 2)]) > 0.8);
  assertEquals(trendOf([...Array(19).keys()]), "too-few");
  assertEquals(trendOf([...Array(30).fill(0), 1000]), "unclear");
  assertEquals(trendOf(Array(30).fill(0)), "unclear");
});

const use = (uses, each) => ({
  uses,
  milliseconds: uses * each,
  misses: 0,
  cost: 0,
});
const gameWith = ({ costs, patterns, ...rest } = {}) => ({
  moves: 50,
  mistakes: [],
  ...rest,
  costs: { blunder: 0, needless: 0, poor: 0, ...costs },
  patterns: { "basic": use(40, 500), ...patterns },
});
const gamesOf = (length, make) =>
  summariseGames(Array.from({ length }, (_, game) => gameWith(make(game))));

Deno.test("causes are ranked by cost, and add up to the games lost", () => {
  const { causes, lost } = gamesOf(10, (game) => ({
    lostTo: ["blunder", "luck", "luck", "luck", "needless"][game],
    costs: { needless: 0.3, blunder: game === 0 ? 0.5 : 0 },
  }));
  assertEquals(
    causes.map(({ cause, cost, fatal }) =>
      `${cause} ${cost.toFixed(1)} ${fatal}`
    ),
    ["needless 3.0 1", "luck 1.5 3", "blunder 0.5 1", "poor 0.0 0"],
  );
  assertEquals(lost, 5);
  assertEquals(gamesOf(9, () => ({ lostTo: "blunder" })).causes, []);
});

Deno.test("a player who only lasts longer is not getting worse", () => {
  const { causes } = gamesOf(30, (game) => ({
    moves: 64 * (game + 1),
    costs: { needless: (game + 1) / 64 },
  }));
  assertEquals(causes[0].trend, "unclear");
});

Deno.test("the pattern to practise is a costly one that is missed, or else the slowest", () => {
  const patterns = (game) => ({
    "1-1": use(10, 1500),
    "1-2": use(1, 9000 - 100 * game),
    "chain": use(Number(game < 4), 30_000),
  });
  const slow = gamesOf(20, (game) => ({ patterns: patterns(game) }));
  assertEquals(
    slow.patterns.map(({ pattern, trend }) => `${pattern} ${trend}`),
    ["1-1 unclear", "1-2 improving", "basic unclear"],
  );
  assertEquals(slow.patterns[0].extraSeconds, 10);
  assertEquals(slow.practise, { pattern: "1-1", reason: "slow", times: 200 });
  const missing = (cost) =>
    gamesOf(20, (game) => ({
      patterns: { ...patterns(game), hole: { ...use(0, 0), misses: 1, cost } },
    })).practise.pattern;
  assertEquals([missing(0.01), missing(0.2)], ["1-1", "hole"]);
  assertEquals(gamesOf(20, () => ({})).practise, null);
});
