// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { analyze, LEVELS, viewOf } from "../../../lib/mod.ts";
import { dealtSession, fixedSession } from "../../../lib/session/session.ts";
import { fieldOf } from "../../support/boards.ts";
import { assertGolden } from "../../support/golden.ts";
import { permittedTest } from "../../support/permissions.ts";
import { hiddenCells } from "../../support/positions.ts";
import { ESC, RIGHT, Screen } from "../../support/screen.ts";

const solved = ({ scene }) => analyze(viewOf(scene.game));
const said = (screen) => screen.settle().text.replace(/\s+/g, " ");
const drillOf = (key, options) =>
  new Screen(undefined, options).type(`t${key}`).settle();
const unproved = (screen) =>
  hiddenCells(viewOf(screen.scene.game)).find((cell) =>
    screen.scene.game.cells[cell] === -1 && !solved(screen).safe.includes(cell)
  );

/** A needless guess that goes well, then one that does not. */
function lostGame(options) {
  const field = fieldOf("0000000", "0000000", "0010100", "0000000", "1000001");
  return new Screen(fixedSession(field), options).click(0).click(29).click(34)
    .settle();
}

Deno.test("the whole course can be taken by mouse alone", () => {
  const screen = new Screen().click("Drill").click("Course");
  for (let clicks = 0; screen.scene.kind === "exercise"; clicks++) {
    assert(clicks < 100, screen.text);
    const { outcome, question: { goal }, game } = screen.scene;
    if (outcome) screen.click("Space next");
    else if (goal === "chord") screen.click(7);
    else if (goal !== "flag") screen.click(solved(screen).best);
    else {screen.click(
        solved(screen).mined.find((cell) => game.cells[cell] === -1),
        RIGHT,
      );}
  }
  assertStringIncludes(screen.text, "That was the last lesson.");
});

Deno.test("a drill records first answers only, and a hint as a miss", () => {
  const screen = drillOf("4");
  screen.click(solved(screen).safe[0]);
  assertStringIncludes(screen.text, "Right! ");
  screen.type(" ").click(unproved(screen));
  assertStringIncludes(screen.text, "Not that one.");
  screen.type("r").click(solved(screen).safe[0]).type(" t");
  screen.click(solved(screen).safe[0]);
  assertStringIncludes(screen.text, "1 of 3 right");
  assertStringIncludes(screen.type(ESC).text, "Weakest: 33% of 3 right");
});

Deno.test("a review steps to its summary, and each moment can be tried again", () => {
  const screen = lostGame().type("t").settle();
  assertStringIncludes(screen.text, "The fatal move");
  screen.type("r").click(34);
  assertStringIncludes(screen.text, "is a guess");
  screen.type(" ").click(solved(screen).safe[0]).type(" ");
  assertStringIncludes(screen.text, "The fatal move");
  assertStringIncludes(screen.type("lll").text, "2 needless guesses");
});

Deno.test("a game's mistakes become a drill, which then has nothing due", () => {
  const screen = lostGame().type(ESC).type("ty").settle();
  for (let asked = 0; asked < 2; asked++) {
    screen.click(solved(screen).safe[0]).type(" ").settle();
  }
  assertStringIncludes(screen.text, "That was all: 2 of 2 right.");
  assertStringIncludes(
    said(screen.type("y")),
    "The next one comes back on 2026-12-26 at 12:00 UTC.",
  );
});

Deno.test("a hint marks the shared cells of a 1-2, each in the colour of its part", () => {
  const screen = drillOf("3", { depth: "true" }).type("tt");
  const { frame, scene: { remarks: [{ marks, text }] } } = screen;
  assertStringIncludes(text, "so A and B hold at most");
  assertEquals(marks.find(({ label }) => label === "A").role, "subject");
  for (const { cell, role } of marks) {
    const { row, col } = screen.placeOf(cell);
    assertEquals(
      frame.backs[row * frame.cols + col],
      frame.look.theme.marks[role].back,
    );
  }
});

permittedTest("golden frames of the coach's scenes", () => {
  const frames = {
    drills: new Screen().type("t"),
    lesson: new Screen().type("tc"),
    drill: drillOf("4").type("tt"),
    moment: lostGame().type("t").settle().type("t"),
    summary: lostGame().type("t").settle().type("lll"),
  };
  for (const [name, { text }] of Object.entries(frames)) {
    assertGolden(text, `screen/${name}.txt`);
  }
});

Deno.test("the end of a game shows the proof of a blunder", () => {
  const begun = () =>
    new Screen(fixedSession(fieldOf("00000", "01000", "00001"))).click(0)
      .click(1).click(5);
  const opened = said(begun().click(6));
  for (const text of [" 1a ", "@A", "only 1 cell left, so A is a mine."]) {
    assertStringIncludes(opened, text);
  }
  const chorded = said(begun().click(2, RIGHT).click(1));
  for (const text of ["XA", "The flag on A, placed at", "Press t to see why"]) {
    assertStringIncludes(chorded, text);
  }
});

Deno.test("the coach knows what a fair mode makes of a guess", () => {
  const begun = (mode, ...rows) =>
    new Screen(fixedSession(fieldOf(...rows), { mode }), { cols: 200 });
  const hint = (mode) => begun(mode, "001", "000").click(0).type("t").text;
  assertStringIncludes(hint("classic"), "50.0% risk");
  assertStringIncludes(hint("fair"), "this mode forgives a guess");
  assertStringIncludes(
    said(begun("strict", "0000001", "0100000").click(3).click(1)),
    "In strict mode",
  );
});

Deno.test("a lesson says why a key did nothing, and what a better answer is", () => {
  const lesson = (skips, options) =>
    new Screen(undefined, options).type(`tc${"n".repeat(skips)}`);
  assertStringIncludes(said(lesson(0).click(7)), "Flag it instead.");
  assertStringIncludes(
    said(lesson(3).type(" ")),
    "Move to a hidden cell",
  );
  assertStringIncludes(said(lesson(9).click(1)), "The best guess has 6%.");
  const small = lesson(0, { cols: 40, rows: 12 });
  assert(small.placeOf(0) && small.placeOf(14));
});

Deno.test("a small window loses no line of the summary, and no key's name breaks", () => {
  for (let cols = 30; cols <= 40; cols++) {
    const screen = lostGame().type("t").settle().resize(cols, 12);
    let all = "";
    for (let page = 0; page < 5; page++) {
      all += screen.text;
      screen.type("l");
    }
    assert(/Result/.test(all) && /Efficiency\s+\d/.test(all), all);
    assertStringIncludes(all, "(t: more)");
    assert(!all.includes("(t:\n"), all);
  }
});

Deno.test("a graded game is named by its grade, as in the records", () => {
  const deal = {
    level: LEVELS.expert,
    seed: 1n,
    first: "opening",
    logic: "hard",
  };
  const screen = new Screen(dealtSession(deal, { mode: "no-guess" }));
  assertStringIncludes(screen.text, "Expert no-guess hard");
  assertStringIncludes(screen.resize(70, 24).text, " No-guess hard ");
});
