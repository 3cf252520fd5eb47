// @ts-nocheck: tests carry no annotations
import { assert, assertEquals } from "@std/assert";
import {
  analyze,
  gameAfter,
  grade,
  LEVELS,
  review,
  viewOf,
} from "../../lib/mod.ts";
import { makeCode, parseCode } from "../../lib/session/board_code.ts";
import {
  makeResult,
  parseResult,
  resultOf,
} from "../../lib/session/history.ts";
import { recordsLabel } from "../../lib/session/records.ts";
import { makeSave, parseSave } from "../../lib/session/save_format.ts";
import {
  dealtSession,
  fixedSession,
  recordOf,
  redo,
  undo,
  withMove,
} from "../../lib/session/session.ts";
import { fieldOf, forSeeds } from "../support/boards.ts";
import { hiddenCells, layoutsOf } from "../support/positions.ts";

const open = (session, cell) => withMove(session, { kind: "reveal", cell });
const LEVEL = { rows: 6, cols: 7, mines: 12 };
const dealt = (mode, seed, level = LEVEL) =>
  dealtSession({ level, seed: BigInt(seed), first: "safe" }, { mode });

/** A safe cell if there is one, and otherwise the worst guess that might be safe. */
function worstMove({ game }) {
  const view = viewOf(game),
    { safe, mined, probability } = analyze(view, { effort: "fast" });
  return safe[0] ?? hiddenCells(view).filter((cell) => !mined.includes(cell))
    .reduce((a, b) => probability[b] > probability[a] ? b : a);
}

function playedOut(session, between = (session) => session) {
  while (session.game.status === "playing") {
    session = between(open(session, worstMove(session)));
  }
  return session;
}

Deno.test("who takes every safe cell never loses in a fair mode, however badly they guess", () => {
  forSeeds(30, (_, seed) => {
    const end = playedOut(dealt(seed % 2 ? "fair" : "strict", seed));
    assertEquals([end.game.status, end.game.field.mines], ["won", LEVEL.mines]);
    // The last layout fits every move, so the log replays and can be reviewed.
    assertEquals(gameAfter(recordOf(end)).cells, end.game.cells);
    assert(
      [...review(recordOf(end))].every(({ verdict }) =>
        !/needless|blunder/.test(verdict)
      ),
    );
  });
  assertEquals(playedOut(dealt("classic", 1)).game.status, "lost");
});

Deno.test("a needless guess always loses in strict, and is plain luck in fair", () => {
  for (
    const [mode, ends] of [["strict", ["lost", "lost"]], ["fair", [
      "playing",
      "lost",
    ]]]
  ) {
    const begun = open(fixedSession(fieldOf("00", "01", "00"), { mode }), 0);
    assertEquals([1, 3].map((cell) => open(begun, cell).game.status), ends);
    assertEquals(open(begun, 4).game.status, "playing");
  }
});

Deno.test("a forced chord is forgiven whole, and a provable mine never", () => {
  let session = open(fixedSession(fieldOf("000", "001"), { mode: "fair" }), 1);
  session = withMove(withMove(session, { kind: "flag", cell: 0 }), {
    kind: "chord",
    cell: 1,
  });
  assertEquals([session.game.status, session.game.field.mined[0]], ["won", 1]);
  const cornered = open(fixedSession(fieldOf("01001"), { mode: "fair" }), 0);
  assertEquals(open(cornered, 1).game.status, "lost");
});

Deno.test("the mines move to each layout that fits equally often", () => {
  const field = fieldOf("0100", "0000", "0101"),
    counts = new Map(),
    TRIES = 1500;
  const before = (fairSeed) =>
    open(fixedSession(field, { mode: "fair", fairSeed }), 0);
  for (let seed = 0n; seed < TRIES; seed++) {
    const key = open(before(seed), 11).game.field.mined.join("");
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const fitting = layoutsOf(viewOf(before(0n).game)).filter((mines) =>
    !mines.includes(11)
  );
  assertEquals([counts.size, fitting.length], [63, 63]);
  const mean = TRIES / 63;
  const chiSquare = [...counts.values()].reduce(
    (sum, n) => sum + (n - mean) ** 2 / mean,
    0,
  );
  // With 62 degrees of freedom, one uniform run in a thousand goes past this.
  assert(chiSquare < 103, `${chiSquare}`);
});

Deno.test("the same seed and moves give the same game, through saves, undo and redo", () => {
  forSeeds(4, (_, seed) => {
    const start = seed % 2
      ? dealt("fair", seed, LEVELS.beginner)
      : fixedSession(open(dealt("classic", seed), 0).game.field, {
        mode: "fair",
        fairSeed: 5n,
      });
    const disturbed = playedOut(
      start,
      (session) => parseSave(makeSave(redo(undo(session)))),
    );
    assertEquals(disturbed.game, playedOut(start).game);
  });
});

Deno.test("a board of a grade needs that logic, and keeps it in its save, code and records", () => {
  for (const logic of ["easy", "medium", "hard"]) {
    const deal = { level: LEVELS.beginner, seed: 4n, first: "opening", logic };
    const session = open(
      parseSave(makeSave(dealtSession(deal, { mode: "no-guess" }))),
      40,
    );
    assertEquals(grade(session.game.field, 40).logic, logic);
    assertEquals(parseCode(makeCode(session)).deal, deal);
    const result = parseResult(
      makeResult(resultOf(session, "id", "2026-12-25T00:00:00Z")),
    );
    assertEquals(recordsLabel(result), `beginner no-guess ${logic}`);
  }
});
