// @ts-nocheck: tests carry no annotations
import {
  assert,
  assertAlmostEquals,
  assertEquals,
  assertThrows,
} from "@std/assert";
import { automaticPlayer } from "../../lib/autoplay/player.ts";
import { playOut } from "../../lib/autoplay/quick_game.ts";
import { simulate, winRate } from "../../lib/autoplay/simulate.ts";
import { InputError } from "../../lib/board/errors.ts";
import { LEVELS } from "../../lib/board/levels.ts";
import { HIDDEN, hiddenView } from "../../lib/board/view.ts";
import { newGame, play, viewOf } from "../../lib/game/game.ts";
import { analyze } from "../../lib/solver/mod.ts";
import { forSeeds, randomField } from "../support/boards.ts";

Deno.test("the quick board shows a strategy what the engine would", () => {
  const player = automaticPlayer({ effort: "fast" });
  forSeeds(300, (draw) => {
    const field = randomField(draw, 12, 0.2);
    let game = newGame(field);
    const mirrored = (view) => {
      assertEquals([view, game.status], [viewOf(game), "playing"]);
      const cells = player(view);
      for (const cell of cells) {
        game = play(game, { kind: "reveal", cell }).game ?? game;
      }
      return cells;
    };
    const view = hiddenView(field);
    const isWon = playOut(field, view, mirrored(view), mirrored);
    assertEquals(game.status, isWon ? "won" : "lost");
  });
});

Deno.test("the player guesses only when it must, and as analyze says", () => {
  for (const effort of ["fast", "best"]) {
    const player = automaticPlayer({ effort });
    let guesses = 0;
    simulate({ level: LEVELS.expert, seed: 5n, games: 25 }, (view) => {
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
    assert(guesses > 50);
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
  assertThrows(() => simulate(run, () => [0]), InputError, "no hidden cell");
  assertThrows(() => simulate(run, () => [480]), InputError, "480");
});

Deno.test("the interval is Wilson's", () => {
  const { low, high } = winRate(40, 100);
  assertAlmostEquals(low, 0.3094, 1e-4);
  assertAlmostEquals(high, 0.4980, 1e-4);
  assertEquals([winRate(0, 5).low, winRate(5, 5).high], [0, 1]);
});
