// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import {
  afterAnswer,
  DIFFICULTY,
  PATTERNS,
  startTimedRun,
} from "../../../lib/coach/mod.ts";
import { analyze, viewOf } from "../../../lib/mod.ts";
import { runLineTimedDrill } from "../../../lib/ui/menu/drill.ts";
import { assertGolden } from "../../support/golden.ts";
import { reloaded } from "../../support/keeping.ts";
import { memoryHost } from "../../support/line_host.ts";
import { permittedTest } from "../../support/permissions.ts";
import { ESC, Screen } from "../../support/screen.ts";

const safeCells = (game) => analyze(viewOf(game), { effort: "fast" }).safe;
const wait = (screen, seconds) =>
  screen.settle().send({ kind: "tick" }, 1000 * seconds);
const started = (options) => new Screen(undefined, options).type("ts ");

/** Thinks for 0.8 s, and clicks for 0.2 s. */
function answer(screen, isRight) {
  const { game } = wait(screen, 0.8).scene, safe = safeCells(game);
  return screen.click(
    game.cells.findIndex((shown, cell) =>
      shown === -1 && safe.includes(cell) === isRight
    ),
  );
}

Deno.test("the timed drill gets harder with the score, through every pattern", () => {
  const runs = [startTimedRun(1n)];
  while (runs.length < 33) runs.push(afterAnswer(runs.at(-1), true));
  const patterns = runs.map(({ exercise }) => exercise.pattern);
  const levels = patterns.slice(0, 30).map((pattern) => DIFFICULTY[pattern]);
  assertEquals(levels, levels.toSorted((a, b) => a - b));
  assertEquals(new Set(patterns).size, PATTERNS.length);
  assertEquals(patterns.slice(30), ["corner", "chain", "count"]);
  const { exercise } = afterAnswer(runs[2], false);
  assertEquals(exercise.pattern, "basic");
  assert(`${exercise.game.cells}` !== `${runs[2].exercise.game.cells}`);
});

Deno.test("the clock waits for the start, and a miss or a skip costs 10 seconds", () => {
  const screen = wait(new Screen().type("ts"), 60).type(" ");
  assertStringIncludes(screen.text, "Time 3:00, score 0");
  assertStringIncludes(answer(screen, true).text, "Time 2:59, score 1");
  assertStringIncludes(answer(screen, false).text, "Time 2:48, score 1");
  assertStringIncludes(screen.type("n").text, "Time 2:38, score 1");
});

Deno.test("the time taken to make a position is not the player's", () => {
  const screen = answer(started(), true).send({ kind: "tick" }, 5000);
  assertStringIncludes(screen.text, "Time 2:59");
  assertEquals(screen.nextTick, 1000);
});

Deno.test("the best score is kept, and a run that is left or seeded sets none", async () => {
  const files = new Map();
  const runTo = async (score, route = { kind: "timed" }) => {
    const screen = new Screen(route, { playerData: await reloaded(files) });
    for (screen.type(" "); score > 0; score--) answer(screen, true);
    return screen;
  };
  assertStringIncludes(wait(await runTo(1), 180).text, "your first score");
  assertStringIncludes(wait(await runTo(2), 180).text, "Your best was 1.");
  assertStringIncludes(wait(await runTo(0), 180).text, "best score is 2.");
  (await runTo(3)).type(ESC);
  const seeded = await runTo(3, { kind: "timed", seed: 5n });
  assertStringIncludes(wait(seeded, 180).text, "from a seed");
  assertEquals((await reloaded(files)).progress.timed, { runs: 3, best: 2 });
});

Deno.test("a late answer does not score, and a late key does not hide the result", () => {
  const screen = wait(started(), 179.9);
  screen.click(safeCells(screen.scene.game)[0]).type(" ");
  assertStringIncludes(screen.text, "You scored 0");
  assertStringIncludes(wait(screen, 1).type(" ").text, "Time 3:00");
  assertEquals(screen.playerData.progress.timed.runs, 1);
});

Deno.test("a double click does not answer the next position", () => {
  const screen = answer(started(), true).settle();
  const { row, col } = screen.placeOf(screen.scene.game.cells.indexOf(-1));
  const report = `${ESC}[<0;${col + 1};${row + 1}`;
  const { run } = screen.type(`${report}M${report}m`, 50).scene;
  assertEquals([run.score, run.missed.length], [1, 0]);
});

Deno.test("a missed position can be tried again after the run", () => {
  const screen = started(), { game } = screen.scene;
  wait(wait(answer(screen, false), 180), 1).type("r");
  assertEquals([screen.scene.kind, screen.scene.game], ["exercise", game]);
});

Deno.test("in lines, the timed drill ends at the first late answer", async () => {
  let lines = "", time = 0;
  for (
    let run = startTimedRun(4n);
    run.score < 4;
    run = afterAnswer(run, true)
  ) {
    const [cell] = safeCells(run.exercise.game);
    lines += `${Math.floor(cell / 9) + 1}.${cell % 9 + 1}\n`;
  }
  const host = memoryHost(lines), playerData = await reloaded(new Map());
  const seeding = { seed: 4n, isSeeded: false }, now = () => time += 70_000;
  await runLineTimedDrill(host.terminal, playerData, seeding, now);
  assertStringIncludes(host.output, "too late.\n\nTime is up. You scored 2");
  assertEquals(playerData.progress.timed.best, 2);
});

permittedTest("golden frames of the timed drill", () => {
  const screen = new Screen().type("ts");
  assertGolden(screen.text, "screen/timed-rules.txt");
  answer(answer(screen.type(" "), true), false);
  assertGolden(screen.text, "screen/timed.txt");
  assertGolden(screen.resize(40, 12).text, "screen/timed-40x12.txt");
  assertGolden(wait(screen.resize(80, 24), 180).text, "screen/timed-end.txt");
});
