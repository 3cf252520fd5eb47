// @ts-nocheck: tests carry no annotations
import { assertEquals, assertThrows } from "@std/assert";
import { InputError } from "../../lib/board/errors.ts";
import { parseRubric } from "../../lib/marker/rubric_file.ts";
import {
  BONUSES,
  CHECKS,
  GAME_CHECKS,
  GENERATOR_CHECKS,
} from "../../lib/marker/checks.ts";
import { DEFAULT_RUBRIC, gradeOf } from "../../lib/marker/rubric.ts";

Deno.test("a rubric changes only what it names, in lines or as JSON", () => {
  const changed = { ...DEFAULT_RUBRIC, hints: 20, "bonus-win": 2.5 };
  for (
    const text of [
      "# ours\r\nHints 20\r\n\r\nbonus-win = 2.5\r\n",
      "hints;20\nbonus-win;2.5",
      "sep=;\nCheck;Points;\nhints;20,00;\n;;\nbonus-win;2,5;\nTotal;22,5;",
      'Check,Points,Why\nhints,20,"They matter, a lot"\nbonus-win,"2,5",',
      "hints\t20\nbonus-win\t2,5",
      "hints 20, bonus-win 2,5",
      '{"hints": 20, "bonus-win": 2.5}',
    ]
  ) assertEquals(parseRubric(text), changed);
  for (
    const [text, cause] of [
      ["hint 20", 'no check is called "hint"'],
      ["win 1\nhints -2", "line 2: hints needs a number"],
      ["hints,7,5", "two ways"],
      ["hints;1,000", "two ways"],
      ["hints;7;5", 'no check is called "5"'],
      ["hints 7, wni 5", 'no check is called "wni"'],
      ["win 1\nwin 2", "twice"],
      ["", "empty"],
    ]
  ) assertThrows(() => parseRubric(text), InputError, cause);
});

/** The grade of a game with both bonus rules, whose other checks all pass. */
const gradeWith = (results) =>
  gradeOf({ name: "a" }, {
    kind: "game",
    reveal: "cascade",
    win: "cleared",
    checks: GAME_CHECKS.map((id) => ({
      id,
      passed: id in results ? results[id] : true,
    })),
  }, DEFAULT_RUBRIC);

Deno.test("work needs a person once more than three checks are hidden", () => {
  const three = { board: false, flag: null, unflag: null, quit: null };
  const few = gradeWith(three);
  assertEquals([few.doubt, few.base, few.bonus], [undefined, 75, 15]);
  const { doubt, score } = gradeWith({ ...three, loss: null });
  assertEquals([doubt, score], [
    "its faults stopped the tests of 4 other checks",
    80,
  ]);
});

Deno.test("a check that fails, or that a crash hides, earns no bonus", () => {
  const bonusesOf = (results) => gradeWith(results).bonuses.map(({ id }) => id);
  assertEquals(bonusesOf({}), ["bonus-reveal", "bonus-win"]);
  assertEquals(bonusesOf({ win: false }), ["bonus-reveal"]);
  assertEquals(bonusesOf({ runs: false, reveal: null }), ["bonus-win"]);
});

Deno.test("each kind of program has 100 points, and each bonus needs a check", () => {
  const total = (ids) => ids.reduce((sum, id) => sum + DEFAULT_RUBRIC[id], 0);
  assertEquals([total(GAME_CHECKS), total(GENERATOR_CHECKS)], [100, 100]);
  assertEquals(
    BONUSES.filter((id) => !GAME_CHECKS.includes(CHECKS[id].bonus.needs)),
    [],
  );
});
