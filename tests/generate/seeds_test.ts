// @ts-nocheck: tests carry no annotations
// Random choices that should be independent must not share a seed. Each board
// here has so many layouts that two independent draws never give the same one.
import { assert, assertEquals, assertNotEquals } from "@std/assert";
import {
  gamesIn,
  playWith,
  Referee,
  seededGames,
  simulate,
} from "../../lib/autoplay/mod.ts";
import { HIDDEN, LEVELS } from "../../lib/board/mod.ts";
import { exerciseFor } from "../../lib/coach/mod.ts";
import { recordOfLoggedGame } from "../../lib/formats/our_games.ts";
import { newGame } from "../../lib/game/mod.ts";
import { layoutFor, quickDraw } from "../../lib/generate/mod.ts";
import { Drill } from "../../lib/session/mod.ts";
import { dealtSession, withMove } from "../../lib/session/session.ts";
import { after, fieldOf } from "../support/boards.ts";

const SEEDS = [0n, 1n, 2n, 3n, 2n ** 32n, 2n ** 40n];

const assertAllDiffer = (texts) =>
  assertEquals(new Set(texts).size, texts.length);

/**
 * Returns five positions of one game. The cells that are opened between them
 * tell the player nothing, so exactly the same layouts fit all five.
 */
function positionsWithTheSameLayouts() {
  const field = fieldOf("0".repeat(10) + "001".repeat(25));
  const start = newGame(field, { reveal: "single", win: "cleared" });
  const games = [after(start, "reveal", 1, 4, 7)];
  for (const cell of [0, 2, 3, 5]) {
    games.push(after(games.at(-1), "reveal", cell));
  }
  return games;
}

/** Cell 8 is certainly safe, so a guess at cell 40 makes the mines move. */
function redrawn(game, seed) {
  const { mined } = layoutFor(
    game,
    { kind: "reveal", cell: 40 },
    "strict",
    seed,
  );
  assert(mined[40] && !game.field.mined[40]);
  return mined.join("");
}

Deno.test("every redraw of the mines has its own seed, by game and by move", () => {
  const games = positionsWithTheSameLayouts();
  assertAllDiffer(
    SEEDS.flatMap((seed) => games.map((game) => redrawn(game, seed))),
  );
});

Deno.test("a flag does not change a redraw", () => {
  const [game] = positionsWithTheSameLayouts();
  assertEquals(redrawn(after(game, "flag", 20), 1n), redrawn(game, 1n));
});

const firstHidden = (view) => [view.cells.indexOf(HIDDEN)];

Deno.test("simulated games have their own boards, even under neighbouring seeds", () => {
  const referee = new Referee({ log: true });
  const boardOf = (seed, game) => {
    const setup = { level: LEVELS.expert, first: "safe", seed, game };
    const { log } = playWith(referee.play(setup), firstHidden);
    return recordOfLoggedGame(JSON.parse(log)).field.mined.join("");
  };
  assertAllDiffer(
    SEEDS.flatMap((seed) =>
      [0, 1, 2, 3, 2 ** 32].map((game) => boardOf(seed, game))
    ),
  );
});

Deno.test("the parts of a simulation play the same games as the whole", () => {
  const viewsOf = (part) => {
    const views = [];
    simulate({ level: LEVELS.expert, seed: 1n, ...part }, (view) => {
      views.push(view.cells.join());
      return firstHidden(view);
    });
    return views;
  };
  const first = viewsOf({ games: 3 }),
    second = viewsOf({ games: 3, offset: 3 });
  assertNotEquals(first, second);
  assertEquals([...first, ...second], viewsOf({ games: 6 }));
});

Deno.test("every bit of a seed changes the quick draws", () => {
  const seeds = [0n, ...Array.from({ length: 64 }, (_, i) => 1n << BigInt(i))];
  assertAllDiffer(seeds.map((seed) => {
    const draw = quickDraw(seed);
    return [draw(2 ** 32), draw(2 ** 32)].join();
  }));
});

Deno.test("the shards of a run hand out each game exactly once", async () => {
  const run = { level: LEVELS.expert, seed: 1n, first: "safe" }, numbers = [];
  for (const part of [0, 1, 2]) {
    const source = seededGames(run, 20, [part, 3]);
    for (let batch; (batch = await source.take(3)).count > 0;) {
      for (const { game } of gamesIn(batch)) numbers.push(game);
    }
  }
  assertEquals(numbers, [...Array(20).keys()]);
});

Deno.test("each seed gives its own drill position", () => {
  assertAllDiffer(
    SEEDS.map((seed) => exerciseFor("basic", seed).game.field.mined.join("")),
  );
});

Deno.test("no question comes twice in a drill, or in the drill of another seed", () => {
  const boardsOf = (seed) =>
    [...new Drill("basic", { progress: {} }, seed).take(3)]
      .map(({ game }) => game.field.mined.join(""));
  assertAllDiffer([1n, 2n].flatMap(boardsOf));
});

Deno.test("a game on a random board redraws its mines from the board's seed", () => {
  const deal = { level: LEVELS.expert, seed: 1n, first: "opening" };
  const open = (session, cell) => withMove(session, { kind: "reveal", cell });
  const begun = open(dealtSession(deal, { mode: "strict" }), 100);
  const needlessGuess = begun.game.field.mined.lastIndexOf(0);
  assertAllDiffer(
    SEEDS.map((seed) =>
      open({ ...begun, deal: { ...deal, seed } }, needlessGuess)
        .game.field.mined.join("")
    ),
  );
});
