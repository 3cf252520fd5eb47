// @ts-nocheck: tests carry no annotations
import { assertEquals, assertStringIncludes } from "@std/assert";
import { answerTo } from "../../lib/coach/drill/exercise.ts";
import { exerciseFor } from "../../lib/coach/drill/generate.ts";
import { Progress } from "../../lib/coach/drill/progress.ts";
import { hintFor } from "../../lib/coach/hint.ts";
import { PATTERNS } from "../../lib/coach/patterns/deduction.ts";
import { analyze, explainPatterns, newGame, viewOf } from "../../lib/mod.ts";
import { Drill } from "../../lib/session/drill.ts";
import { PlayerData } from "../../lib/session/player_data.ts";
import { fixedSession, withMove } from "../../lib/session/session.ts";
import { COURSE, exerciseOfLesson } from "../../lib/ui/coach/course.ts";
import { runLineCourse, runLineDrill } from "../../lib/ui/menu/drill.ts";
import { after, fieldOf } from "../support/boards.ts";
import { memoryStore } from "../support/keeping.ts";
import { memoryHost } from "../support/line_host.ts";
import { hiddenCells } from "../support/positions.ts";

const reveal = (cell) => ({ kind: "reveal", cell });

Deno.test("in a drill position, its pattern is the way on, and luck is no answer", () => {
  for (const pattern of PATTERNS) {
    for (let seed = 0n; seed < 3n; seed++) {
      const exercise = exerciseFor(pattern, seed), view = viewOf(exercise.game);
      assertEquals(hintFor(view, 31).proof.key.pattern, pattern);
      const { safe } = analyze(view, { effort: "fast" });
      const lucky = hiddenCells(view).find((c) =>
        !safe.includes(c) && !exercise.game.field.mined[c]
      );
      assertEquals(answerTo(exercise, reveal(safe[0])).kind, "right");
      if (lucky !== undefined) {
        assertEquals(answerTo(exercise, reveal(lucky)).kind, "wrong");
      }
    }
  }
});

/** What a pupil who knows single numbers, and no more than the lesson, would do. */
function pupilMove({ game, goal }) {
  const view = viewOf(game), { safe, mined, best } = analyze(view);
  if (goal === "flag") {
    return {
      kind: "flag",
      cell: mined.find((cell) => view.cells[cell] === -1),
    };
  }
  if (goal === "chord") return { kind: "chord", cell: 7 };
  if (goal === "clear") {
    assertEquals(hintFor(view, 0).proof.key.pattern, "basic");
  }
  assertEquals(safe.length === 0, goal === "guess");
  return reveal(best);
}

Deno.test("every lesson shows its board, teaches its pattern, and can be solved", () => {
  const taught = [];
  for (const lesson of COURSE) {
    let exercise = exerciseOfLesson(lesson), answer;
    const shown = Array.from(
      exercise.game.cells,
      (c) => c >= 0 ? "o" : c === -2 ? "F" : ".",
    );
    assertEquals(
      shown.join(""),
      lesson.board.join("").replaceAll("*", "."),
      lesson.title,
    );
    if (lesson.goal === "open") {
      taught.push(
        explainPatterns(viewOf(exercise.game)).find(({ safe }) => safe.length)
          .pattern,
      );
    }
    do exercise = {
      ...exercise,
      game: (answer = answerTo(exercise, pupilMove(exercise))).game,
    }; while (answer.kind === "going-on");
    assertEquals(answer.kind, "right", lesson.title);
  }
  assertEquals(taught, ["basic", "basic", "1-1", "1-2", "1-2-1", "count"]);
});

Deno.test("the riskier guess, and a flag that is not proved, are wrong", () => {
  const lesson = (title) =>
    exerciseOfLesson(COURSE.find((lesson) => lesson.title === title));
  assertEquals(answerTo(lesson("Guessing"), reveal(5)).kind, "wrong");
  const flagging = { ...lesson("Guessing"), goal: "flag" };
  assertEquals(answerTo(flagging, { kind: "flag", cell: 1 }).kind, "wrong");
});

Deno.test("a lucky chord is wrong, even if only its last cell was a guess", () => {
  // The mine is on cell 3 or cell 5, so cells 0 and 1 are safe.
  const opened = after(newGame(fieldOf("00", "01", "00")), "reveal", 4, 2);
  const exercise = { game: after(opened, "flag", 3), goal: "chord" };
  const { kind, cell, risk } = answerTo(exercise, { kind: "chord", cell: 2 });
  assertEquals([kind, cell, risk], ["wrong", 5, 0.5]);
});

Deno.test("records name the least accurate pattern, of those tried enough", () => {
  const progress = new Progress();
  const add = (pattern, ...results) =>
    results.forEach((solved) =>
      progress.add({ pattern, solved, milliseconds: solved ? 2000 : 9000 })
    );
  add("1-1", true, true, true);
  add("hole", true, false, false, true);
  add("chain", false);
  assertEquals(progress.weakest, "hole");
  assertEquals(progress.records[1], {
    pattern: "hole",
    tries: 4,
    solved: 2,
    accuracy: 0.5,
    seconds: 2,
  });
});

Deno.test("a missed position comes back at growing intervals, until it is learnt", async () => {
  const store = memoryStore();
  store.addFinished(
    [0, 3].reduce(
      (s, cell) => withMove(s, reveal(cell)),
      fixedSession(fieldOf("00", "01", "00")),
    ),
  );
  const start = Date.parse("2027-01-01"), asked = [];
  for (let hour = 0; hour < 24 * 30; hour += 12) {
    // Each sitting starts from what is stored.
    const playerData = new PlayerData(store),
      host = memoryHost(hour === 0 ? "1.2\n" : "3.1\n");
    await playerData.loadRecords();
    const drill = new Drill(
      "mistakes",
      playerData,
      0n,
      () => new Date(start + hour * 3_600_000).toJSON(),
    );
    if (await runLineDrill(drill, 9, host.terminal, () => 0) === 0) continue;
    asked.push(hour / 24);
    assertStringIncludes(
      host.output,
      hour === 0 ? "Not that one. A is a guess" : "Right!",
    );
  }
  assertEquals(asked, [0, 0.5, 1.5, 4.5, 11.5]);
});

Deno.test("in lines, a lesson gives a hint, and a slip keeps what was done", async () => {
  const host = memoryHost("h\nf 2.3\nf 2.2\nf 2.3\n3.6\nf 3.6\n");
  await runLineCourse(host.terminal, new PlayerData(memoryStore()));
  for (
    const text of ["A is 2.3", "so A is a mine", "Flag it instead.", "Lesson 3"]
  ) {
    assertStringIncludes(host.output, text);
  }
});

Deno.test("in lines, a move on an open cell is refused with its cause", async () => {
  const host = memoryHost("1.2\n");
  await runLineCourse(host.terminal, new PlayerData(memoryStore()));
  assertStringIncludes(host.output, "That cell is open or flagged already.");
});
