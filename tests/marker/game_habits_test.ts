// @ts-nocheck: tests carry no annotations
// One habit or fault at a time, where the random students would meet it rarely.

import { assert, assertEquals, assertMatch } from "@std/assert";
import {
  combinedGrade,
  DEFAULT_RUBRIC,
  gradeOf,
} from "../../lib/marker/rubric.ts";
import { untried } from "../../lib/marker/assessment.ts";
import { feedbackText, summaryOf } from "../../lib/ui/reports/mark_feedback.ts";
import { checkTheseLines } from "../../lib/ui/reports/mark_class.ts";
import { gradeJson } from "../../lib/ui/reports/mark_json.ts";
import { idsWith, mark } from "../support/marking.ts";
import { permittedTest } from "../support/permissions.ts";
import { CHOICES, LEAKS, PLAIN, student } from "../support/student.ts";

const markWith = (habits, ...faults) =>
  mark(student({ ...PLAIN, ...habits }, ...faults));
/** The failed checks, the hidden ones, and the doubt. */
const lost = (
  grade,
) => [idsWith(grade, false), idsWith(grade, null), grade.doubt];
const NOTHING = [[], [], undefined];
const checkOf = ({ checks }, id) => checks.find((check) => check.id === id);

// The tests here need no permission, only more time than plain `deno test` has.
permittedTest("questions and pauses around the game cost nothing", async () => {
  const each = (name) =>
    [...new Set(CHOICES[name])].filter(Boolean).map((value) => ({
      [name]: value,
    }));
  for (
    const habits of [
      ...each("asksAgain"),
      ...each("mainMenu"),
      { asksFirst: ["name", "ready"], pauses: ["start"], reads: "line-each" },
      { asksFirst: ["file"] },
      {
        confirmsQuit: true,
        asksAgain: "again-unless-n",
        asksAgainAfterQuit: true,
        mainMenu: "menu-zero",
      },
      { asksAgain: "again-unless-n", pauses: ["move"], reads: "line-each" },
      { unflagPauses: true, reads: "line-each" },
      { unflagPauses: false, pauses: ["move"], reads: "line-each" },
      { readsLastLineEnd: false },
      { confirmsMove: (command) => command === 1 },
      { confirmsMove: () => true, reads: "line-each", pauses: ["move"] },
      { reads: "line-brackets" },
      { confirmsQuit: true, quitQuestion: "sure-one-zero" },
      { counterAt: "after-prompt" },
      { counter: "Flags left:-N" },
      { winText: "No boom today. Good job!\n" },
    ]
  ) {
    const grade = await markWith({ atEndOfInput: "flood", ...habits });
    assertEquals(lost(grade), NOTHING, JSON.stringify(habits));
  }
});

permittedTest("a location is typed as the question shows it", async () => {
  for (
    const [reads, locationQuestion] of [
      ["line-dash", "Where (like 2-7)? "],
      ["line-semicolon", "row;column: "],
      ["line-digits", "Row (0-8) and column together, as in 34: "],
    ]
  ) {
    const habits = { reads, locationQuestion };
    assertEquals(lost(await markWith(habits)), NOTHING, reads);
    assertEquals(
      lost(await markWith(habits, "reveals-twice")),
      [["invalid-location"], [], undefined],
      reads,
    );
  }
});

permittedTest("a question that no answer ends needs a person", async () => {
  const grade = await markWith({ asksAgain: "riddle", atEndOfInput: "flood" });
  assertEquals(idsWith(grade, false), []);
  assertMatch(grade.doubt, /no answer was found/);
});

permittedTest("the real map fails board in any form and place", async () => {
  for (const leak of Object.keys(LEAKS)) {
    const grade = await markWith({ leak }, "leaks-after-flag");
    assertEquals(lost(grade), [["board"], [], undefined], leak);
  }
  const quotesPrompt = CHOICES.banner.find((text) => text.includes("Help"));
  for (const stream of ["output", "errors"]) {
    const grade = await mark(async (trial) => {
      const run = await student({ ...PLAIN, banner: quotesPrompt })(trial);
      return { ...run, [stream]: trial.map + run[stream] };
    });
    assertEquals(idsWith(grade, false), ["board"], stream);
  }
});

permittedTest(
  "endless prompts fail runs, unless the input has ended",
  async () => {
    const flooding = (fault) => async (trial) => {
      const run = await student(PLAIN, fault)(trial);
      const turn = /^[^]*?\[1-4\]\? /.exec(run.output)[0];
      const isQuit = run.output.endsWith("? ");
      return isQuit
        ? { ...run, output: run.output + turn.repeat(600), limit: "output" }
        : run;
    };
    assertEquals(idsWith(await mark(flooding()), false), ["runs", "quit"]);
    assertEquals(idsWith(await mark(flooding("no-quit")), false), ["quit"]);
  },
);

permittedTest("an unfinished game gets nothing for what it lacks", async () => {
  const grade = await markWith({}, "flag-not-written", "never-wins");
  assertEquals(lost(grade), [
    ["flag", "win"],
    ["flags-left", "unflag"],
    undefined,
  ]);
  assertEquals(grade.score, 70);
  assertMatch(
    summaryOf(grade),
    /unflag: This check has no points.*in "flag" stopped/,
  );
});

permittedTest("one fault neither hides nor excuses another", async () => {
  for (
    const [habits, faults, failed, bonus] of [
      [
        {},
        ["floods-on-refusal", "reveals-twice"],
        ["runs", "invalid-location"],
        0,
      ],
      [{ pauses: ["move"] }, ["crashes-on-quit"], ["runs"], 0],
      [{}, ["flag-limit"], ["flags-left"], 0],
      [
        { cascades: true, needsFlags: false, drawsWin: false },
        ["says-lost-at-win"],
        ["win"],
        10,
      ],
      [{}, ["count-below-zero"], ["flags-left"], 0],
      [{}, ["wraps", "unflag-removes-bomb"], ["hints", "unflag"], 0],
      [{}, ["ten-flags", "flags-win"], ["flags-left", "win"], 0],
      [{}, ["no-count", "wins-on-reveal-only"], ["flags-left", "win"], 0],
      [{}, ["swaps", "reveals-empty-twice"], ["reveal", "invalid-location"], 0],
      [{}, ["crashes-at-exit", "flags-win"], ["runs", "win"], 0],
      [
        { cascades: true },
        ["sides-only", "no-diagonals"],
        ["hints", "reveal"],
        0,
      ],
      [{ cascades: true }, ["always-spreads", "misses-last-row"], [
        "hints",
        "reveal",
      ], 0],
      [{ cascades: true }, ["hangs-in-cascade"], ["runs"], 0],
      [{ cascades: true }, ["crashes-in-corner"], ["runs"], 10],
      [
        { asksAgain: "again", atEndOfInput: "flood" },
        ["wins-early"],
        ["win"],
        0,
      ],
    ]
  ) {
    const grade = await markWith(habits, ...faults);
    assertEquals(
      [...lost(grade), grade.bonus],
      [failed, [], undefined, bonus],
      `${faults}`,
    );
  }
});

permittedTest("a crash on a location off the board is no refusal", async () => {
  const grade = await mark(async (trial) => {
    const run = await student(PLAIN)(trial);
    if (!trial.input.includes("\n9 5\n")) return run;
    return {
      ...run,
      output: run.output.split("Invalid")[0],
      signal: "SIGSEGV",
    };
  });
  assertEquals(idsWith(grade, false), ["runs", "invalid-location"]);
  assertMatch(checkOf(grade, "runs").detail, /9,5 \(which is off the board\)/);
});

permittedTest("a game that misreads its map needs a person", async () => {
  assertMatch(
    (await markWith({}, "reads-by-column")).doubt,
    /not where map.txt/,
  );
});

permittedTest("the saved map and input show the fault again", async () => {
  const habits = {
    asksFirst: ["ready"],
    asksAgain: "again",
    atEndOfInput: "flood",
    readsLastLineEnd: false,
  };
  const { map, input, closing } =
    checkOf(await markWith(habits, "no-last-map"), "loss").evidence;
  const run = await student({ ...PLAIN, ...habits }, "no-last-map")({
    map,
    input: input + closing,
  });
  assertEquals(input, "y\n1\n6 7\nn\n");
  assertMatch(run.output, /Boom\nYou lose.\nPlay again\? \(y\/n\) $/);
});

Deno.test("the bonus stands apart, and two grades make one", async () => {
  const game = {
    ...await markWith(
      { cascades: true, needsFlags: false, origin: 1 },
      "wraps",
    ),
    markedFile: "game.c",
    otherFiles: ["old.c"],
  };
  const text = feedbackText(game);
  assert(
    text.startsWith(
      "a: 85 of 100, plus 15 bonus points\nMarked file: game.c\nOther versions, which did not count: old.c\n",
    ),
  );
  assertMatch(text, /1 2 3 4 5 6 7 8 9 10\n/);
  const generator = gradeOf(
    { name: "a" },
    untried("generator", "it is missing"),
    DEFAULT_RUBRIC,
  );
  const both = combinedGrade(game, generator);
  const { score, base, bonus, max, needsPerson, file, checks } = JSON.parse(
    gradeJson(both),
  );
  assertEquals([score, base, bonus, max, needsPerson, file], [
    100,
    85,
    15,
    200,
    "it is missing (the generator)",
    "game.c",
  ]);
  assertEquals(new Set(checks.map(({ id }) => id)).size, 15);
  assertMatch(
    feedbackText(both),
    /The game: 85 of 100[^]*The map generator: needs a person/,
  );
});

permittedTest(
  "an ending that breaks down counts only if it was shown",
  async () => {
    /** The program breaks down wherever it would have ended, and may lose words. */
    const breaking = (how, change = (text) => text) => async (trial) => {
      const run = await student({ ...PLAIN, drawsWin: false, onLoss: "bare" })(
        trial,
      );
      return { ...run, output: change(run.output), ...how };
    };
    const hidden = async (runner) => idsWith(await mark(runner), null);
    const crash = { signal: "SIGSEGV" };
    assertEquals(await hidden(breaking(crash)), []);
    assertEquals(await hidden(breaking({ limit: "time" })), ["quit"]);
    const silent = (text) => text.replace(/You win!|\*/g, "");
    assertEquals(await hidden(breaking(crash, silent)), ["loss", "win"]);
    assertEquals(lost(await markWith({}, "flag-not-drawn")), [["flag"], [
      "unflag",
    ], undefined]);
  },
);

permittedTest(
  "a pause that comes only now and then needs a person",
  async () => {
    const grade = await mark(async (trial) => {
      const pauses = trial.input.startsWith("2\n2\n5\n") ? ["move"] : [];
      return await student({ ...PLAIN, reads: "line-each", pauses })(trial);
    });
    assertEquals(idsWith(grade, false), []);
    assertMatch(grade.doubt, /waits for a key/);
  },
);

permittedTest("a flag on every bomb is not the real map", async () => {
  const grade = await mark(async (trial) => {
    const run = await student(PLAIN)(trial);
    const longer = "$&, so you have used all of the flags that you were given";
    return { ...run, output: run.output.replace(/remaining: 0\b/g, longer) };
  });
  assertEquals(lost(grade), NOTHING);
});

permittedTest("a win that is called a loss fails win", async () => {
  const grade = await mark(async (trial) => {
    const run = await student(PLAIN)(trial);
    return { ...run, output: run.output.replace("You win!", "You lose.") };
  });
  assertEquals(lost(grade), [["win"], [], undefined]);
});

permittedTest("a question after some moves only needs a person", async () => {
  const grade = await markWith({ confirmsMove: (_, cell) => cell === 0 });
  assertMatch(grade.doubt, /a question of its own/);
});

permittedTest("a count after the prompt must be right too", async () => {
  const grade = await markWith({ counterAt: "after-prompt" }, "no-refund");
  assertEquals(lost(grade), [["flags-left"], [], undefined]);
});

permittedTest("a fault in a flag move does not hide another", async () => {
  for (
    const [faults, failed] of [
      [["unflag-opens", "no-refund"], ["flags-left", "unflag"]],
      [["flag-explodes", "flags-empty-cells"], ["flag", "invalid-location"]],
    ]
  ) {
    const grade = await markWith({ needsFlags: false }, ...faults);
    assertEquals(idsWith(grade, false), failed);
  }
});

permittedTest("a check that was tested only in part says so", async () => {
  const grade = await markWith({ cascades: true }, "hangs-in-cascade");
  assertMatch(feedbackText(grade), /partly\s+tested:[^.]*"reveal"/);
  assert(checkOf(JSON.parse(gradeJson(grade)), "reveal").partlyTested);
  assert(!feedbackText(await markWith({}, "wraps")).includes("partly"));
  const swapped = await markWith({}, "swaps", "runs-off-a-row");
  assertMatch(
    checkTheseLines([{ student: { notes: [] }, grade: swapped }], []).join(" "),
    /A test of invalid-location went wrong too/,
  );
});

permittedTest("a wrong prompt is quoted in the feedback", async () => {
  const { evidence } = checkOf(await markWith({}, "other-prompt"), "board");
  assertEquals(evidence.printed, "1) Open 2) Mark 3) Unmark 4) Leave");
});

permittedTest("a board that is upside down is left for a person", async () => {
  const grade = await markWith({ isUpsideDown: true });
  assertMatch(grade.doubt, /first row at the bottom/);
  assertEquals(idsWith(grade, false), ["board"]);
});
