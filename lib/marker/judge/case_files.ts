// The cases as files, for a teacher who wants to run them with other tools.

import { makeMap } from "../../board/mod.ts";
import { COURSEWORK_RULES, type Game, type Rules } from "../../game/mod.ts";
import { GENERATOR_NAMES, placeMines, seededDraw } from "../../generate/mod.ts";
import { SIZE } from "../board.ts";
import { CASES } from "./game/cases.ts";
import { inputOf, PLAIN_GAME_TYPING, playOnEngine } from "./game/script.ts";
import { REQUESTS } from "./generator/mark_generator.ts";

/** The files of one case: their texts by their names. */
export type CaseFiles = Readonly<Record<string, string>>;

/** The rules that the cases can be written for, by name. */
export const CASE_RULES: Readonly<Record<string, Rules>> = {
  ...COURSEWORK_RULES,
  "bonus-reveal": { reveal: "cascade", win: "flagged" },
  "bonus-win": { reveal: "single", win: "cleared" },
};

/**
 * Each case that has one right outcome, with the output that `transcriptOf`
 * gives for it.
 */
export function gameCaseFiles(
  rules: Rules,
  transcriptOf: (game: Game, input: string) => Promise<string>,
): Promise<CaseFiles[]> {
  return Promise.all(
    CASES.filter(({ counts }) => !counts).map(async (testCase) => {
      const script = playOnEngine(testCase, rules);
      const input = inputOf(script, PLAIN_GAME_TYPING);
      return {
        [`${testCase.name}.map`]: makeMap(testCase.field),
        [`${testCase.name}.in`]: input,
        [`${testCase.name}.out`]: await transcriptOf(script.games[0], input),
      };
    }),
  );
}

/**
 * Each input, with the map that it gives under each of mapgen's sources of
 * random numbers.
 */
export function generatorCaseFiles(): CaseFiles[] {
  return REQUESTS.map(([seed, mines]) => {
    const stem = `seed-${seed}-n-${mines}`;
    const files = { [`${stem}.in`]: `${seed}\n${mines}\n` };
    for (const rng of GENERATOR_NAMES) {
      const field = placeMines(
        { ...SIZE, mines },
        seededDraw(BigInt(seed), rng),
      );
      files[`${stem}.${rng}.map`] = makeMap(field);
    }
    return files;
  });
}
