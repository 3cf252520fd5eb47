// @ts-nocheck: tests carry no annotations
import { assertEquals, assertThrows } from "@std/assert";
import * as lib from "../../lib/mod.ts";

const level = lib.LEVELS.beginner;
const field = lib.parseMap("0 0 0\n0 0 1\n");
const view = lib.parsePosition({ mines: 1, board: ["1.", "..", ".."] });
const run = { level, seed: 1n, games: 2 };
const record = { field, rules: lib.CLASSIC_RULES, moves: [] };

/** A call that takes options, and some near misses with what they mean. */
const CALLS = [
  [(o) => lib.findMinefield(level, 1, o), {
    noguess: "noGuess",
    no_guess: "noGuess",
    noGuesses: "noGuess",
    threeBv: "threeBV",
    strat: "start",
    logik: "logic",
    unifrom: "uniform",
  }],
  [(o) => lib.generateMinefield(level, 1, o), {
    keepfree: "keepFree",
    RNG: "rng",
    rgn: "rng",
  }],
  [(o) => lib.analyze(view, o), {
    candidate: "candidates",
    maxStep: "maxSteps",
  }],
  [(o) => lib.analyzer(o)(view), { efort: "effort" }],
  [(o) => lib.analyzeWithoutTotal(view, o), { "max-steps": "maxSteps" }],
  [(o) => lib.automaticPlayer(o)(view), { frist: "first" }],
  [(o) => lib.simulate({ ...o, ...run }), { ofset: "offset", Seed: "seed" }],
  [(o) => lib.fewestClicks(field, o), { limits: "limit" }],
  [(o) => lib.newGame(field, o).cells, { revael: "reveal" }],
  [(o) => lib.hintFor(view, o), { Near: "near" }],
  [(o) => lib.parseView("1 ?\n? ?", { ...o, mines: o.mine ? undefined : 1 }), {
    hiden: "hidden",
    mine: "mines",
  }],
  [(origin) => lib.exportRecord({ ...record, origin }, "evf"), {
    hadhelp: "hadHelp",
  }],
];

Deno.test("a near miss of an option is refused, with the real name", () => {
  for (const [call, misses] of CALLS) {
    for (const [typed, meant] of Object.entries(misses)) {
      const message = `no option "${typed}"; did you mean "${meant}"?`;
      const error = assertThrows(
        () => call({ [typed]: 1 }),
        lib.InputError,
        message,
      );
      assertEquals(error.code, "bad-argument");
    }
  }
});

Deno.test("any other extra key is ignored", () => {
  const words = "name label id state stats ring seeds game debug year window"
    .split(" ");
  const others = [
    level,
    run,
    { ...field, start: undefined },
    view,
    record,
    lib.simulate(run),
    lib.analyze(view),
    { noguess: undefined },
    Object.fromEntries(words.map((word) => [word, 1])),
  ];
  for (const [call] of CALLS) {
    for (const options of others) assertEquals(call(options), call({}));
  }
  for (const origin of ["web", null, 7]) {
    for (const format of ["avf", "evf", "rawvf"]) {
      assertEquals(
        lib.exportRecord({ ...record, origin }, format),
        lib.exportRecord(record, format),
      );
    }
  }
});
