// @ts-nocheck: tests carry no annotations
import { analyze, automaticPlayer, LEVELS, simulate } from "../../lib/mod.ts";
import { levelLabel } from "../../lib/board/levels.ts";
import { fingerprint } from "../support/fingerprint.ts";
import { assertGolden } from "../support/golden.ts";
import { permittedTest } from "../support/permissions.ts";

const RUNS = [
  [LEVELS.expert, "safe", 70],
  [LEVELS.expert, "opening", 20],
  [LEVELS.intermediate, "safe", 50],
  [LEVELS.beginner, "safe", 100],
  [{ rows: 4, cols: 4, mines: 4 }, "safe", 15],
  [{ rows: 6, cols: 7, mines: 12 }, "safe", 15],
  [{ rows: 40, cols: 40, mines: 330 }, "safe", 4],
];

function signature(effort, [level, first, games]) {
  const player = automaticPlayer({ effort, first }), guesses = [];
  const { wins } = simulate({ level, first, games, seed: 7n }, (view) => {
    const cells = player(view);
    const isGuess = cells.length === 1 &&
      analyze(view, { effort: "fast" }).safe.length === 0;
    if (isGuess) guesses.push(cells[0]);
    return cells;
  });
  return `${effort} ${levelLabel(level)} ${first}: ${wins} of ${games} won, ` +
    `${guesses.length} guesses, ${fingerprint(guesses)}\n`;
}

// Only a commit that means to change play, and says so, may change this file.
permittedTest("golden signature of the automatic player", () => {
  const lines = ["fast", "best"].flatMap((effort) =>
    RUNS.map((run) => signature(effort, run))
  );
  assertGolden(lines.join(""), "signature.txt");
});
