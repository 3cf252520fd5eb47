// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { farewellLines } from "../../../lib/ui/screen/mod.ts";
import { Screen } from "../../support/screen.ts";
import { dealt, expert } from "../../support/screens.ts";

const huge = () =>
  new Screen(dealt({ rows: 101, cols: 100, mines: 1700 })).type(" ");

/** Opens the first hidden cell that is a mine (1), or is not (0). */
function open(screen, mined) {
  const { cells, field } = screen.game;
  const cursor = cells.findIndex((shown, cell) =>
    shown < 0 && field.mined[cell] === mined
  );
  screen.state.scenes[1] = { ...screen.scene, cursor };
  return screen.type(" ");
}

function finishAll(screen) {
  let count = 0;
  for (; screen.settle().heldJob; count++) screen.finishJob();
  return count;
}

Deno.test("on a huge board, slow work leaves the thread and gives the same screen", () => {
  const [waiting, atOnce] = [huge().holdJobs(), huge()];
  const both = (name, act, isSlow = true) => {
    const jobs = finishAll(act(waiting));
    assertEquals(
      [jobs > 0, waiting.text],
      [isSlow, act(atOnce).settle().text],
      name,
    );
  };
  const key = (keys, isSlow) =>
    both(keys, (screen) => screen.type(keys), isSlow);
  key("t");
  key("o");
  both("watch", (screen) => screen.type("g").send({ kind: "tick" }));
  key("x", false);
  both("a loss", (screen) => open(screen, 1));
  key("t");
  key("r");
  key("mlh", false);
  key("b");
  key("0e");
  key("o");
});

Deno.test("keys work while a job runs, and an outdated result is dropped", () => {
  const screen = huge().holdJobs().type("o"), outdated = screen.heldJob;
  assertStringIncludes(screen.text, "Thinking.");
  open(screen, 0).finishJob(outdated);
  assertEquals(screen.scene.odds, undefined);
  assertEquals(screen.type("?").heldJob, undefined);
  assert(screen.type("?").finishJob().scene.odds);
  const { cursor } = screen.type("tl").scene;
  assertEquals(screen.finishJob().scene.cursor, cursor);
  assert(screen.scene.hint.length > 0);
});

Deno.test("on a usual board, a job's result is there with the same frame", () => {
  const screen = expert().holdJobs().type(" o");
  assertEquals([screen.heldJob, !screen.scene.odds], [undefined, false]);
});

Deno.test("quitting after a huge game does not wait for the coach", () => {
  const count = (screen) => farewellLines(open(screen, 1).state).length;
  assertEquals([count(expert().type(" ")), count(huge())], [4, 3]);
});
