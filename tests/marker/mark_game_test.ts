// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertMatch } from "@std/assert";
import { hintAt } from "../../lib/board/minefield.ts";
import { parseMap } from "../../lib/formats/detect.ts";
import { newGame } from "../../lib/game/game.ts";
import { CASES } from "../../lib/marker/judge/game/cases.ts";
import { runPromptGame } from "../../lib/ui/prompt/prompt_game.ts";
import { permittedTest } from "../support/permissions.ts";
import { idsWith, mark } from "../support/marking.ts";
import { PLAIN, student } from "../support/student.ts";

const printing = (output, rest) => () =>
  Promise.resolve({ output, errors: "", code: 0, activeMs: 1, ...rest });
/** The plain student, with its output changed. */
const altered = (change, style = PLAIN) => async (trial) => {
  const run = await student(style)(trial);
  return { ...run, output: change(run.output) };
};

Deno.test("a failure comes with its shortest input and its cause", async () => {
  for (
    const [fault, input, cause] of [
      ["no-diagonals", /^1\n3 5\n4\n$/, /skips diagonal neighbours/],
      ["opens-flags", /^2\n\d \d\n1\n5 3\n4\n$/, /opens flagged cells/],
      ["wraps", /^1\n\d \d\n4\n$/, /wraps around the edges/],
      ["misses-last-row", /^1\n7 1\n4\n$/, /in the last row are missed/],
      ["flags-win", /^2\n5 6\n4\n$/, /flags alone win/],
      ["crashes-in-corner", /^1\n8 9\n4\n$/, /index is outside its array/],
    ]
  ) {
    const { checks } = await mark(student({ ...PLAIN, cascades: true }, fault));
    const failed = checks.find(({ passed }) => passed === false);
    assertMatch(failed.evidence.input, input);
    assertMatch(failed.cause, cause);
  }
});

Deno.test("a fault costs no win and no bonus beside its own check", async () => {
  const style = {
    ...PLAIN,
    cascades: true,
    needsFlags: false,
    drawsWin: false,
  };
  const opensSafeCells = await mark(student(style, "unflag-opens-safe"));
  const hidesReveal = await mark(student(style, "sides-only"));
  assertEquals([opensSafeCells.score, hidesReveal.score], [110, 100]);
});

Deno.test("short sleeps that a buffer joins into one silence are no hang", async () => {
  const grade = await mark(async (trial) => {
    const run = await student(PLAIN)(trial);
    const sleeps = run.output.split("Invalid Location").length - 1;
    const silentMs = 600 * (trial.isUnbuffered ? Math.sign(sleeps) : sleeps);
    return silentMs > trial.silentMs
      ? { ...run, output: run.output.split("Invalid")[0], limit: "time" }
      : run;
  });
  assertEquals([idsWith(grade, true).length, grade.score], [11, 100]);
});

Deno.test("a crash is pinned to its step though the output is lost", async () => {
  const { checks } = await mark((trial) =>
    student(PLAIN, "crashes-in-corner")({ ...trial, isUnbuffered: false })
  );
  assertEquals(checks[0].evidence.input, "1\n8 9\n4\n");
  assertEquals(idsWith({ checks }, true).length, 10);
});

Deno.test("output that cannot be read needs a person, and fails nothing", async () => {
  for (const runner of [printing('{"board":"hidden"}\n'), printing("")]) {
    const grade = await mark(runner);
    assertEquals([idsWith(grade, false), idsWith(grade, true)], [[], ["runs"]]);
    assert(grade.doubt && grade.score > 0);
  }
});

Deno.test("right cells that stand out of line need a person", async () => {
  const grade = await mark(altered(
    (text) => text.replace(/^\d .*/gm, (row) => row.replace(/ {2,}/g, " ")),
    { ...PLAIN, cascades: true },
  ));
  assertEquals(idsWith(grade, false), []);
  assertMatch(grade.doubt, /could not be read/);
});

Deno.test("a program that asks for x and y may take the column first", async () => {
  const grade = await mark(async (trial) => {
    const run = await student(PLAIN, "swaps")(trial);
    return { ...run, output: run.output.replaceAll("row col>", "x y>") };
  });
  assertEquals(grade.score, 100);
});

Deno.test("a way of typing that is not known needs a person", async () => {
  const style = { ...PLAIN, reads: "line-each" };
  const grade = await mark((trial) =>
    student(style)({
      ...trial,
      input: trial.input.replace(/^[12]\n/, "$&A3\n"),
    })
  );
  assertEquals(idsWith(grade, false), []);
  assertMatch(grade.doubt, /several ways to type it/);
});

Deno.test("a crash before any board earns nothing unseen", async () => {
  const grade = await mark(printing("", { signal: "SIGSEGV" }));
  assertEquals([idsWith(grade, false), grade.score], [["runs"], 0]);
  assert(grade.doubt);
});

Deno.test("a board of the wrong size, or drawn only once, fails board", async () => {
  const short = await mark(altered((text) => text.replace(/^8 .*\n/gm, "")));
  assertEquals(idsWith(short, false), ["board"]);
  assertMatch(short.checks[1].detail, /8 rows of 10/);
  const once = await mark(
    altered((text) => text.replace(/(?<=Quit[^]*)^\d [. F\d]+\n/gm, "")),
  );
  assert(idsWith(once, false).includes("board"));
  assert(once.doubt);
});

Deno.test("only the first hang takes the whole time limit", async () => {
  const waits = [];
  await mark(async (trial) => {
    const run = await student(PLAIN, "hangs-on-unflag")(trial);
    if (run.limit) waits.push(trial.silentMs);
    return run;
  });
  assert(waits.length > 2);
  assertEquals(waits.filter((ms) => ms === 1000).length, 1);
});

Deno.test("the cases show every hint, under names of their own", () => {
  const hints = CASES.filter(({ check }) => check === "hints").flatMap((
    { field, steps },
  ) =>
    steps.filter(({ kind }) => kind === "reveal").map(({ cell }) =>
      hintAt(field, cell)
    )
  );
  assertEquals([...new Set(hints)].sort(), [1, 2, 3, 4, 5, 6, 7, 8]);
  assertEquals(new Set(CASES.map(({ name }) => name)).size, CASES.length);
});

permittedTest("our own game gets full marks under each rule", async () => {
  for (const reveal of ["single", "cascade"]) {
    for (const win of ["flagged", "cleared"]) {
      const isLiteral = (reveal === "single") === (win === "flagged");
      const grade = await mark(async ({ map, input }) => {
        const lines = input.split("\n");
        let output = "";
        await runPromptGame(newGame(parseMap(map), { reveal, win }), {
          write: (text) => output += text,
          readLine: () => Promise.resolve(lines.shift() ?? null),
        }, isLiteral);
        return printing(output)();
      });
      assertEquals([grade.reveal, grade.win, idsWith(grade, true).length], [
        reveal,
        win,
        11,
      ]);
    }
  }
});

Deno.test("a safe cell that is drawn as a bomb at a loss fails loss", async () => {
  const grade = await mark(
    altered((text) => text.replace(/^0 \.(?=[^?]*You lose)/m, "0 *")),
  );
  assertEquals(idsWith(grade, false), ["loss"]);
});

Deno.test("the count of flags must not be part of a longer number", async () => {
  for (const longer of ["$&0", "9$&"]) {
    const grade = await mark(
      altered((text) => text.replace(/(?<=remaining: )\d+/g, longer)),
    );
    assertEquals(idsWith(grade, false), ["flags-left"]);
  }
});
