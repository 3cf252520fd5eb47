// @ts-nocheck: tests carry no annotations
import {
  assert,
  assertAlmostEquals,
  assertEquals,
  assertThrows,
} from "@std/assert";
import { automaticPlayer } from "../../lib/autoplay/player.ts";
import { Referee } from "../../lib/autoplay/referee.ts";
import { pairedDifference, winRate } from "../../lib/autoplay/intervals.ts";
import { playWith, simulate } from "../../lib/autoplay/simulate.ts";
import { InputError } from "../../lib/board/errors.ts";
import { LEVELS } from "../../lib/board/levels.ts";
import { HIDDEN } from "../../lib/board/view.ts";
import { review } from "../../lib/coach/review.ts";
import { recordOfLoggedGame } from "../../lib/formats/our_games.ts";
import { newGame, play, viewOf } from "../../lib/game/game.ts";
import { analyze } from "../../lib/solver/mod.ts";
import { forEverySeed, forSeeds, randomField } from "../support/boards.ts";

Deno.test("the referee shows a strategy what the engine would", () => {
  const player = automaticPlayer({ effort: "fast" });
  forSeeds(300, (draw) => {
    const field = randomField(draw, 12, 0.2);
    const run = { game: 7, first: "safe" };
    let game = newGame(field);
    const mirrored = (view) => {
      assertEquals([view, game.status], [
        { ...viewOf(game), ...run },
        "playing",
      ]);
      const cells = player(view);
      for (const cell of cells) {
        game = play(game, { kind: "reveal", cell }).game ?? game;
      }
      return cells;
    };
    const isWon = playWith(new Referee().play({ ...run, field }), mirrored).won;
    assertEquals(game.status, isWon ? "won" : "lost");
  });
});

Deno.test("the player guesses only when it must, and as analyze says", () => {
  for (const effort of ["fast", "best"]) {
    const player = automaticPlayer({ effort });
    let guesses = 0;
    simulate({ level: LEVELS.expert, seed: 5n, games: 10 }, (view) => {
      const cells = player(view);
      const { safe, best, exact } = analyze(view, { effort });
      assert(exact);
      if (safe.length > 0) assert(cells.every((cell) => safe.includes(cell)));
      else {
        assertEquals(cells, [best]);
        guesses++;
      }
      return cells;
    });
    assert(guesses > 15);
  }
});

Deno.test("the first move is safe, or opens an area", () => {
  const level = { rows: 4, cols: 4, mines: 12 };
  const firstHidden = (view) => [view.cells.indexOf(HIDDEN)];
  const wins = (run) =>
    simulate({ seed: 1n, games: 50, ...run }, firstHidden).wins;
  assertEquals(wins({ level, first: "opening" }), 50);
  assertEquals(wins({ level: { ...level, mines: 15 } }), 50);
  assertEquals(wins({ level }), 0);
});

Deno.test("parts of a run add up to the whole", () => {
  const run = { level: LEVELS.intermediate, seed: 9n };
  assertEquals(
    simulate({ ...run, games: 70 }).wins +
      simulate({ ...run, games: 130, offset: 70 }).wins,
    simulate({ ...run, games: 200 }).wins,
  );
});

Deno.test("a strategy that makes no move is an error, not a hang", () => {
  const run = { level: LEVELS.expert, seed: 1n, games: 1 };
  assertThrows(
    () => simulate(run, () => [0]),
    InputError,
    "did not choose a hidden cell",
  );
  assertThrows(() => simulate(run, () => [480]), InputError, "480");
});

Deno.test("the interval is Wilson's", () => {
  const { low, high } = winRate(40, 100);
  assertAlmostEquals(low, 0.3094, 1e-4);
  assertAlmostEquals(high, 0.4980, 1e-4);
  assertEquals([winRate(0, 5).low, winRate(5, 5).high], [0, 1]);
});

Deno.test("the paired interval holds the true difference 95 times in 100", () => {
  for (
    const [games, first, second] of [[400, 60, 30], [100, 10, 0], [
      50,
      200,
      200,
    ]]
  ) {
    let held = 0;
    forEverySeed(400, (draw) => {
      const lots = Array.from({ length: games }, () => draw(1000));
      const count = (from, width) =>
        lots.filter((lot) => lot >= from && lot < from + width).length;
      const { low, high } = pairedDifference(
        count(0, first),
        count(first, second),
        games,
      );
      const truth = (first - second) / 1000;
      held += low <= truth && truth <= high;
    });
    assert(held >= 0.92 * 400, `${held}`);
  }
  const { difference, low, high } = pairedDifference(150, 86, 1600);
  assertEquals([difference, low.toFixed(4), high.toFixed(4)], [
    0.04,
    "0.0212",
    "0.0587",
  ]);
});

Deno.test("the referee counts the guesses that the coach does, whatever the player claims", () => {
  const referee = new Referee({ log: true, positions: true }),
    losses = new Set();
  forSeeds(60, (draw, game) => {
    const player = automaticPlayer({ effort: "fast" });
    const slipping = (view) =>
      draw(6) ? player(view) : [view.cells.lastIndexOf(HIDDEN)];
    const setup = { game, level: LEVELS.beginner, seed: 1n, first: "safe" };
    const { won, guesses, isNeedlessLoss, log, positions } = playWith(
      referee.play(setup),
      slipping,
    );
    const moves = [...review(recordOfLoggedGame(JSON.parse(log)))];
    const guessed = moves.filter(({ risk }) => risk > 0), last = moves.at(-1);
    assertEquals([won, guesses], [!last.isFatal, guessed.length]);
    assertEquals(
      isNeedlessLoss,
      !won && last.judgement.kind === "needless" && !last.unavoidable,
    );
    losses.add(isNeedlessLoss);
    positions.split("\n").filter(Boolean).map((line) => JSON.parse(line))
      .forEach(({ probability, chosen: [row, col] }, i) =>
        assertAlmostEquals(probability[row][col], guessed[i].risk, 1e-9)
      );
    assertEquals(positions.split("\n").length - 1, guesses);
  });
  assertEquals(losses.size, 2);
});
