// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import {
  answerTo,
  exerciseFor,
  PATTERNS,
  startCellOf,
} from "../../../lib/coach/mod.ts";
import { PlayerData } from "../../../lib/session/player_data.ts";
import { COURSE, exerciseOfLesson } from "../../../lib/ui/coach/course.ts";
import { runLineCourse } from "../../../lib/ui/menu/drill.ts";
import { assertGolden } from "../../support/golden.ts";
import { memoryStore, reloaded } from "../../support/keeping.ts";
import { memoryHost } from "../../support/line_host.ts";
import { permittedTest } from "../../support/permissions.ts";
import { ESC, RIGHT, Screen } from "../../support/screen.ts";

const opened = async (files) =>
  new Screen(undefined, { playerData: await reloaded(files) });

Deno.test("no lesson or drill starts with the cursor on an answer", () => {
  const drills = PATTERNS.flatMap((pattern) =>
    [0n, 1n, 2n].map((seed) => exerciseFor(pattern, seed))
  );
  for (const exercise of [...COURSE.map(exerciseOfLesson), ...drills]) {
    const cell = startCellOf(exercise);
    for (const kind of ["reveal", "chord", "flag"]) {
      assertEquals(answerTo(exercise, { kind, cell }), undefined);
    }
  }
  const screen = new Screen().type("tcf ");
  assertEquals(screen.scene.outcome, undefined);
});

Deno.test("the course goes on where it was left, in the screen and in lines", async () => {
  const files = new Map();
  (await opened(files)).type("tc").click(7, RIGHT);
  const host = memoryHost("f 2.2\nf 2.3\nf 3.6\nq\n");
  await runLineCourse(host.terminal, await reloaded(files));
  assertEquals(host.output.match(/Lesson \d+/g), ["Lesson 2", "Lesson 3"]);
  const screen = (await opened(files)).type("t");
  assertStringIncludes(screen.text, "2 of 11 done");
  assertStringIncludes(screen.type("c").text, "Lesson 3 of 11");
});

Deno.test("a skip or a wrong answer solves no lesson, and a skipped one does not hold the course back", () => {
  const screen = new Screen().type("tc").click(7).type(" n");
  assertEquals([...screen.playerData.progress.lessons], []);
  screen.type("n").click(3).type(ESC);
  assertEquals([...screen.playerData.progress.lessons], ["safe-cells"]);
  assertStringIncludes(screen.text, "Lesson 4 of 11");
  assertStringIncludes(screen.type("ekkk\r").text, "Lesson 1 of 11");
});

Deno.test("a damaged line of progress loses nothing else, and is reported", async () => {
  const files = new Map(), first = new PlayerData(memoryStore(files));
  first.addPractice({ kind: "lesson", lesson: "numbers" });
  files.set(
    "practice.jsonl",
    `${files.get("practice.jsonl")}{"version":1,"d\n`,
  );
  first.addPractice({ kind: "timed", score: 12 });
  const again = await reloaded(files);
  assert(again.progress.lessons.has("numbers"));
  assertEquals(again.progress.timed, { runs: 1, best: 12 });
  assertStringIncludes(again.takeWarning(), "practice.jsonl: line 2");
});

permittedTest("golden frames of the course", () => {
  const list = new Screen().type("tc").click(7, RIGHT).type(ESC).type("e");
  assertGolden(list.text, "screen/lessons.txt");
  assertGolden(list.type("jjjjj\r").text, "screen/lesson-1-2.txt");
});
