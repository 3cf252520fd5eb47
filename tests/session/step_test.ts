// @ts-nocheck: tests carry no annotations
import { assertEquals } from "@std/assert";
import { fixedSession, step } from "../../lib/session/mod.ts";
import { fieldOf } from "../support/boards.ts";
import { dealt } from "../support/screens.ts";

const open = (cell) => ({ kind: "open", cell });
const mark = (cell) => ({ kind: "mark", cell, questionMarks: false });

/** Takes the steps in turn. It gives the last session, and each step's effects by name. */
function play(session, ...intents) {
  const effects = intents.map((intent) => {
    const result = step(session, intent);
    session = result.session;
    return result.effects.map(({ kind }) => kind).join(" ");
  });
  return { session, effects };
}

Deno.test("a step saves before the clock starts, and records at the end", () => {
  const { session, effects } = play(
    fixedSession(fieldOf("010")),
    mark(1),
    open(0),
    open(1),
    open(2),
  );
  assertEquals(effects, [
    "show-board save",
    "show-board",
    "refused",
    "show-board record",
  ]);
  assertEquals([
    session.game.status,
    session.moves.length,
    session.wasted.length,
  ], ["won", 3, 1]);
});

Deno.test("the first reveal of a no-guess game waits for its board", () => {
  const blank = dealt("beginner", { mode: "no-guess" });
  const { session, effects: [{ kind, search, move }] } = step(blank, open(40));
  assertEquals([kind, session], ["make-board", blank]);
  let slice = search.next();
  while (!slice.done) slice = search.next();
  const { game, hasBoard } =
    step(session, { kind: "use-board", field: slice.value, move }).session;
  assertEquals([hasBoard, game.cells[40], game.field], [true, 0, slice.value]);
});

Deno.test("a hint is help, unless it only says where the first move is safe", () => {
  const hint = (start, ...before) => {
    const { session, effects } = play(start, ...before, { kind: "hint" });
    return [effects.at(-1), session.isAssisted];
  };
  assertEquals(hint(dealt("beginner")), ["show-start", false]);
  assertEquals(hint(dealt("beginner", { start: 40 })), ["show-start", false]);
  assertEquals(hint(dealt("beginner"), open(40)), ["save show-hint", true]);
  assertEquals(hint(fixedSession(fieldOf("010"))), ["save show-hint", true]);
});

Deno.test("an undo with nothing to take back is not help", () => {
  const { session, effects } = play(dealt("beginner"), { kind: "undo" });
  assertEquals([effects, session.isAssisted], [["nothing-to"], false]);
});

Deno.test("a flag on the first cell keeps the board from being made", () => {
  for (const mode of ["classic", "no-guess"]) {
    const start = dealt("beginner", { mode });
    const { session, effects } = play(start, mark(40), open(40));
    assertEquals([effects[1], session.hasBoard], ["refused", false]);
  }
});
