// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertMatch } from "@std/assert";
import { hiddenView, LEVELS, neighbours } from "../../lib/board/mod.ts";
import { advantageOf, hintFor } from "../../lib/coach/mod.ts";
import { advantageText, hintRemarks } from "../../lib/ui/coach/mod.ts";
import { forEverySeed } from "../support/boards.ts";
import {
  hiddenCells,
  layoutsOf,
  position,
  smallView,
} from "../support/positions.ts";

const remarksOn = (view, isForgiven) =>
  hintRemarks(view, hintFor(view, 0), isForgiven);

Deno.test("a hint lists the best guesses, and says why the safest is not first", () => {
  const view = position(
    16,
    "11000000",
    ".1122111",
    "111..22.",
    "012322.3",
    "23.1135.",
    "..322...",
    "......42",
    "......10",
  );
  const [list, why] = remarksOn(view);
  assertMatch(
    list.text,
    /best is A \(30\.6% risk, wins 50% of games\)\. You could also try B .* or C \(16\.7% risk, wins 47%\)/,
  );
  assertEquals(list.marks.map(({ label }) => label), ["A", "B", "C"]);
  assertMatch(why.text, /^C is safer, but /);
  assertEquals([list.target, why.target], [48, 48]);
  assertEquals(
    remarksOn(view, true).map(({ text }) => text),
    ["No cell is certain, so this mode forgives a guess. Try A."],
  );
});

Deno.test("no guess is listed with a better chance than the best one", () => {
  // The automatic player's search runs out of steps here, although the search
  // of any one move does not.
  const view = position(
    9,
    "002...",
    "113...",
    "..2...",
    ".332..",
    "......",
    "......",
  );
  const [best, ...others] = hintFor(view, 0).candidates;
  assert(others.length > 0);
  assert(others.every(({ winChance }) => winChance <= best.winChance));
});

Deno.test("a lead that is only estimated is told as an estimate", () => {
  const view = position(2, "1..", "...");
  const textWhen = (exact) => {
    const guess = (winChance) => ({ cell: 1, risk: 1 / 3, winChance, exact });
    return advantageText(advantageOf(view, guess(0.5), guess(0.4)), "A", "B");
  };
  assertMatch(textWhen(true), /^a search to the end of the game shows that A/);
  assertMatch(textWhen(false), /^the coach estimates that A/);
});

Deno.test("the hint for a first move gives no risk", () => {
  const [{ text, target }] = remarksOn(hiddenView(LEVELS.expert));
  assert(!/guess|risk|%/.test(text), text);
  assertEquals(target, 0);
});

Deno.test("each reason for a riskier guess is true, by brute force", () => {
  const kinds = new Set();
  const check = (view) => {
    const { safer, candidates } = hintFor(view, 0);
    if (!safer) return;
    const { advantage, safest } = safer, [best] = candidates;
    const outcomesOf = (cell) =>
      Map.groupBy(
        layoutsOf(view).filter((mines) => !mines.includes(cell)),
        (mines) =>
          neighbours(view, cell).filter((c) => mines.includes(c)).length,
      );
    const progressOf = (cell) => {
      const groups = [...outcomesOf(cell).values()];
      const leavesSafe = (group) =>
        group.length === 1 ||
        hiddenCells(view).some((other) =>
          other !== cell && group.every((mines) => !mines.includes(other))
        );
      return groups.filter(leavesSafe).flat().length / groups.flat().length;
    };
    kinds.add(advantage.kind);
    assert(safest.risk < best.risk);
    const isTrue = {
      unavoidable: () =>
        best.unavoidable &&
        [...outcomesOf(safest.cell).values()].every((group) => {
          const mined = group.filter((mines) => mines.includes(best.cell));
          return Math.abs(mined.length / group.length - best.risk) < 1e-9;
        }),
      equal: () => best.winChance === safest.winChance,
      "known-number": () =>
        [...outcomesOf(safest.cell).keys()].join() === `${advantage.number}`,
      progress: () =>
        advantage.better > advantage.other &&
        Math.abs(advantage.better - progressOf(best.cell)) < 1e-9 &&
        Math.abs(advantage.other - progressOf(safest.cell)) < 1e-9,
      later: () => best.winChance > safest.winChance,
    };
    assert(isTrue[advantage.kind](), advantage.kind);
  };
  forEverySeed(700, (draw) => check(smallView(draw, 10)));
  check(
    position(9, "01.100", "122100", "2.1000", ".42111", "...3..", "......"),
  );
  check(position(3, "....", "1..2", ".11."));
  assert(kinds.has("known-number") && kinds.has("progress"), `${[...kinds]}`);
});
