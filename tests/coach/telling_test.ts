// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertMatch } from "@std/assert";
import { hiddenView } from "../../lib/board/view.ts";
import { exerciseFor } from "../../lib/coach/drill/generate.ts";
import {
  deductionRemarks,
  deductionsOf,
  hintFor,
  Lettering,
  PATTERNS,
  textWithPlaces,
} from "../../lib/coach/mod.ts";
import { ClueSet } from "../../lib/coach/patterns/clues.ts";
import { deductionsIn } from "../../lib/coach/patterns/explain.ts";
import { HardCells } from "../../lib/coach/proofs/hard_cells.ts";
import { WorkLimit } from "../../lib/coach/proofs/work_limit.ts";
import { countRemarks } from "../../lib/coach/telling/count_sentences.ts";
import { Phrases } from "../../lib/coach/telling/phrases.ts";
import { analyze, explain, LEVELS, viewOf } from "../../lib/mod.ts";
import { hintRemarks, illustrated } from "../../lib/ui/coach/mod.ts";
import { assertGolden } from "../support/golden.ts";
import { forEverySeed, forSeeds } from "../support/boards.ts";
import { permittedTest } from "../support/permissions.ts";
import { position, smallView } from "../support/positions.ts";
import { stuckPositions } from "../support/proofs.ts";
import { Screen } from "../support/screen.ts";

const LABELS = /\b(?:[A-Zxo]|\d[a-z])\b/g;
const labelsIn = (text) => text.match(LABELS) ?? [];
const drillOf = (pattern, seed) => exerciseFor(pattern, BigInt(seed));

/** The remarks of every deduction, and those of a hint about a safe cell. */
function remarksOn(view) {
  const steps = [...deductionsOf(view)];
  const remarks = steps.flatMap((step) => deductionRemarks(view, step));
  return steps.some(({ safe }) => safe.length > 0)
    ? [...remarks, ...hintRemarks(view, hintFor(view, 0))]
    : remarks;
}

Deno.test("a remark marks every cell that it names, and uses no colour word", () => {
  forSeeds(400, (draw) => {
    const view = smallView(draw, 18, 7);
    for (const { text, marks } of remarksOn(view)) {
      const labels = marks.map(({ label }) => label);
      assertEquals(labelsIn(text).filter((l) => !labels.includes(l)), [], text);
      assert(!/undefined|NaN|\b(blue|green|red|grey)\b| {2}/.test(text), text);
      for (const { cell, label } of marks) {
        const value = view.cells[cell];
        assertEquals(label.length === 2 ? +label[0] : -1, Math.max(value, -1));
      }
    }
  });
});

Deno.test("a deduction's remarks show exactly its cells as safe or as mines", () => {
  forSeeds(300, (draw) => {
    const view = smallView(draw, 22, 7);
    for (const step of deductionsOf(view)) {
      const marks = deductionRemarks(view, step).flatMap(({ marks }) => marks);
      const shownAs = (role) =>
        [...new Set(marks.filter((m) => m.role === role).map((m) => m.cell))]
          .sort((a, b) => a - b);
      assertEquals([shownAs("safe"), shownAs("mine")], [step.safe, step.mined]);
    }
  });
});

Deno.test("a count shows how a second number limits a group", () => {
  const textOf = (view, numbers, cells, least, most) => {
    const say = new Phrases(view, new Lettering(view), new Map());
    const groups = [{ numbers, cells, least, most }];
    return countRemarks(say, { groups, safe: [0], mined: [] })[1].text;
  };
  assertEquals(
    textOf(position(4, "....", "....", ".13."), [10, 9], [7, 11], 2, 2),
    "The 3a needs 3 mines. Besides the cells marked A, it has 2 cells, which " +
      "touch the 1b. The 1b needs 1 mine, so those 2 cells hold at most 1. " +
      "So the cells marked A hold at least 2.",
  );
  assertMatch(
    textOf(position(4, "....", "....", ".13."), [10, 9], [11], 1, 1),
    /3 cells, and 2 of them touch the 1b.* those 2 cells hold at most 1, and all 3 hold at most 2\. So A holds at least 1/,
  );
});

/** Asserts that the text under each picture names only what that picture shows. */
function assertDrawn(printed, width) {
  let picture = "", isBelow = false;
  for (const line of printed.split("\n")) {
    assert(line.length <= width, printed);
    const isPicture = /^ *(\d+ [|~] .* [|~]|\+[-~]+\+|[\d ]+)$/.test(line);
    if (isPicture) picture = (isBelow ? "" : picture) + `${line}\n`;
    isBelow = !isPicture;
    if (isPicture) continue;
    for (const label of labelsIn(line)) {
      assert(picture.includes(label), printed);
    }
  }
}

Deno.test("printed text names only marks that its picture shows, however it is cropped", () => {
  let outOfView = 0;
  forEverySeed(4, (_, seed) => {
    const views = [...stuckPositions(LEVELS.expert, seed + 1)].slice(-6);
    for (const view of views) {
      for (const step of deductionsOf(view)) {
        for (const width of [38, 79]) {
          const remarks = deductionRemarks(view, step);
          const printed = illustrated(view, remarks, { colour: false, width });
          assertDrawn(printed, width);
          outOfView += Number(/out\s+of\s+view/.test(printed));
        }
      }
    }
  });
  assert(outOfView > 0);
});

/** The screens of a hint, one for each press of t. */
function* hintScreens(exercise, window) {
  const screen = new Screen({ kind: "exercise", exercise }, window);
  do yield screen.type("t").settle(); while (screen.scene.remarks.length > 1);
}

/** The symbols on the tiles that are in view, and the letters beside them. */
function boardText({ frame }) {
  return `${frame}`.split("\n").map((line, row) =>
    [...line].filter((_, col) => frame.targetAt({ row, col })?.cell >= 0).join(
      "",
    )
  );
}

function assertOnScreen(screen) {
  const board = boardText(screen), lines = screen.text.split("\n");
  const last = board.findLastIndex((line) => line !== "");
  const text = lines.slice(last + 1).filter((line) =>
    /[a-z]{2}|[.)]$/.test(line)
  )
    .filter((line) => !/Esc back|\? keys/.test(line)).join(" ");
  assertMatch(text.trim(), /[.)]$/, screen.text);
  for (const label of labelsIn(text)) {
    assert(board.join("\n").includes(label), `${label}\n${screen.text}`);
  }
}

Deno.test("the full screen names only marks that it shows, in any window", () => {
  const windows = [{ cols: 80, rows: 24 }, { depth: "true" }, {
    cols: 44,
    rows: 14,
  }];
  const exercises = PATTERNS.map((pattern) => drillOf(pattern, 2));
  for (const view of [...stuckPositions(LEVELS.expert, 1)].slice(-5)) {
    const field = { ...LEVELS.expert, mined: new Uint8Array(480) };
    const game = { ...exercises[0].game, field, cells: view.cells, flags: 0 };
    exercises.push({ game, goal: "open" });
  }
  for (const exercise of exercises) {
    for (const window of windows) {
      for (const screen of hintScreens(exercise, window)) {
        assertOnScreen(screen);
      }
    }
  }
});

Deno.test("a cell that is not drawn is named by its place", () => {
  const letters = new Lettering(position(2, "2...", "...."));
  const remark = letters.remark(
    `${letters.number(0)} needs ${letters.cells([1], "mine")} and ${
      letters.group([4, 5], "subject")
    }.`,
  );
  const textWith = (...drawn) =>
    textWithPlaces(remark, (cell) => `#${cell}`, (c) => drawn.includes(c));
  assertEquals(textWith(0, 1, 4, 5), "The 2a needs A and the cells marked B.");
  assertEquals(textWith(), "The 2 at #0 needs #1 and #4 and #5.");
  assertMatch(textWith(0, 1, 4), /B\. Some cells marked B are out of view\.$/);
});

Deno.test("when the letters run out, a supposed cell keeps its own", () => {
  const letters = new Lettering(hiddenView(LEVELS.expert));
  letters.cells([0], "subject");
  letters.pinned.push(0);
  for (let cell = 1; cell < 60; cell += 2) {
    const { marks } = letters.remark(
      letters.cells([cell, cell + 1], "subject"),
    );
    assertEquals(new Set(marks.map(({ label }) => label)).size, 3);
    assertEquals(marks.find(({ cell }) => cell === 0).label, "A");
  }
});

Deno.test("cells with one proof share one explanation", () => {
  const view = viewOf(drillOf("chain", 2).game);
  const texts = hintRemarks(view, hintFor(view, 30)).map(({ text }) => text);
  assertEquals(texts.filter((text) => text.includes("Suppose")).length, 1);
  assertEquals(texts.at(-1), "The same steps work for H, so it is safe too.");
});

Deno.test("where a work limit is reached, the text says that no proof is shown", () => {
  const view = viewOf(drillOf("count", 3).game);
  const clueSet = new ClueSet(view, view.cells.keys());
  const hardCells = new HardCells(clueSet, explain(view), new WorkLimit(-1));
  const steps = [...deductionsIn(clueSet, () => hardCells.next())];
  assertEquals(
    steps.flatMap(({ safe }) => safe).sort(),
    analyze(view).safe.toSorted(),
  );
  const unproved = steps.find(({ proof }) => proof === null);
  assertMatch(
    deductionRemarks(view, unproved)[0].text,
    /reached its work limit/,
  );
});

Deno.test("each screen inside a supposition says what is supposed", () => {
  const screens = hintScreens(drillOf("chain", 3), {});
  assertEquals(
    Array.from(
      screens,
      ({ text }) => text.includes("(Supposing that A is a mine.)"),
    ),
    [false, false, true, true, true, true, false],
  );
});

permittedTest("golden frames of a chain and a count", () => {
  for (const pattern of ["chain", "count"]) {
    const screens = hintScreens(drillOf(pattern, 3), {});
    const frames = Array.from(screens, ({ text }) => text);
    assertGolden(frames.join(""), `screen/${pattern}.txt`);
  }
});
