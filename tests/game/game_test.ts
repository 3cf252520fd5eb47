// @ts-nocheck: tests carry no annotations
import { assert, assertEquals } from "@std/assert";
import { cellsWhere, neighbours } from "../../lib/board/grid.ts";
import { FLAG, HIDDEN } from "../../lib/board/view.ts";
import { newGame, play, playAll, viewOf } from "../../lib/game/game.ts";
import { REVEAL_RULES, WIN_RULES } from "../../lib/game/rules.ts";
import { after, fieldOf, forSeeds, randomField } from "../support/boards.ts";

const KINDS = ["reveal", "reveal", "flag", "unflag", "chord"];

/** The reveal rule as the manual words it, by recursion. */
function revealSlowly(game, cells, cell) {
  if (cells[cell] !== HIDDEN) return;
  const { field, rules } = game;
  const around = neighbours(field, cell);
  cells[cell] = around.filter((other) => field.mined[other]).length;
  if (cells[cell] > 0 || rules.reveal === "single") return;
  for (const other of around) {
    const isDiagonal = other % field.cols !== cell % field.cols &&
      Math.floor(other / field.cols) !== Math.floor(cell / field.cols);
    if (rules.reveal === "cascade" || !isDiagonal) {
      revealSlowly(game, cells, other);
    }
  }
}

Deno.test("random play keeps every rule, under all six rule sets", () => {
  forSeeds(600, (draw) => {
    const field = randomField(draw, 7, 0.2);
    const rules = { reveal: REVEAL_RULES[draw(3)], win: WIN_RULES[draw(2)] };
    const played = [];
    let game = newGame(field, rules);
    for (let turn = 0; turn < 150 && game.status === "playing"; turn++) {
      const move = { kind: KINDS[draw(5)], cell: draw(field.mined.length) };
      if (move.kind === "reveal" && field.mined[move.cell] && draw(20)) {
        continue;
      }
      const expected = game.cells.slice();
      const outcome = play(game, move);
      assertEquals(game.cells, expected, "play changed its argument");
      if (!outcome.ok) continue;
      played.push(move);
      game = outcome.game;
      if (move.kind === "reveal" && !field.mined[move.cell]) {
        revealSlowly(game, expected, move.cell);
        assertEquals(game.cells, expected);
      }
      const count = (test) => cellsWhere(field, test).length;
      const { cells } = game;
      assertEquals(game.flags, count((c) => cells[c] === FLAG));
      assertEquals(
        game.safeLeft,
        count((c) => cells[c] < 0 && !field.mined[c]),
      );
      if (game.status === "lost") assert(field.mined[game.exploded]);
      else {
        const unflagged = count((c) => field.mined[c] && cells[c] !== FLAG);
        const isWon = game.safeLeft === 0 &&
          (rules.win === "cleared" || unflagged === 0);
        assertEquals(game.status === "won", isWon);
      }
    }
    assertEquals(playAll(newGame(field, rules), played).game, game);
  });
});

Deno.test("flagging every cell, or exactly the mines, does not win", () => {
  const game = newGame(fieldOf("10", "00"));
  assertEquals(after(game, "flag", 0, 1, 2, 3).status, "playing");
  assertEquals(after(game, "flag", 0).status, "playing");
});

Deno.test("an empty cell that a flag kept shut can still be opened to win", () => {
  let game = after(newGame(fieldOf("0000", "0001")), "flag", 0);
  game = after(game, "reveal", 1, 3);
  assertEquals([game.status, game.cells[0]], ["playing", FLAG]);
  assertEquals(after(after(game, "unflag", 0), "reveal", 0).status, "won");
});

Deno.test("a chord needs a satisfied number, and loses on a wrong flag", () => {
  const game = after(newGame(fieldOf("10", "00")), "reveal", 3);
  const refusal = (cell) => play(game, { kind: "chord", cell }).refusal;
  assertEquals([3, 0, 4].map(refusal), [
    "not-satisfied",
    "not-revealed",
    "off-board",
  ]);
  const overflagged = after(after(game, "flag", 0), "flag", 1);
  assertEquals(
    play(overflagged, { kind: "chord", cell: 3 }).refusal,
    "not-satisfied",
  );
  assertEquals(after(after(game, "flag", 0), "chord", 3).status, "won");
  const lost = after(after(game, "flag", 1), "chord", 3);
  assertEquals([lost.status, lost.exploded], ["lost", 0]);
  assertEquals(play(lost, { kind: "flag", cell: 0 }).refusal, "game-over");
});

Deno.test("a view is a copy that holds nothing of the mines", () => {
  const game = newGame(fieldOf("10"));
  const view = viewOf(game);
  view.cells[0] = 3;
  assertEquals(Object.keys(view), ["rows", "cols", "mines", "cells"]);
  assertEquals(game.cells[0], HIDDEN);
});

Deno.test("the largest board cascades in one move", () => {
  const rows = Array(1000).fill("0".repeat(1000));
  rows[0] = "1".padEnd(1000, "0");
  assertEquals(
    after(newGame(fieldOf(...rows)), "reveal", 999_999).status,
    "won",
  );
});
