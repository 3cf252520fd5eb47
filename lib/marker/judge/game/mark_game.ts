import { CLASSIC_RULES } from "../../../game/mod.ts";
import {
  type Assessment,
  type CheckResult,
  passed,
  undecided,
  untried,
} from "../../assessment.ts";
import { GAME_CHECKS, gameJudgingOf } from "../../checks.ts";
import { lastLines } from "../../read/mod.ts";
import { isInputTrouble, type StudentProgram } from "../../run/mod.ts";
import { CASES, LEARNING_CASES, type TestCase } from "./cases.ts";
import { Examiner } from "./examiner.ts";
import type { GameFault } from "./fault.ts";
import { learnFirstScreen } from "./learn_habits.ts";
import { learnGameTyping, learnReveal, learnWin } from "./learn_rules.ts";
import { randomGames } from "./random_games.ts";
import {
  CaseResults,
  failedCheck,
  type FailedGame,
  shorten,
} from "./results.ts";
import { PLAIN_GAME_TYPING, playOnEngine, QUIT } from "./script.ts";

/** Learns how a game prints, reads and plays, then tries it on every case. */
export async function markGame(program: StudentProgram): Promise<Assessment> {
  const { habits, fault, run } = await learnFirstScreen(program);
  if (!habits) return withoutHabits(fault, run.output || run.errors);
  const examiner = new Examiner(program, habits);
  const results = new CaseResults();
  if (fault) results.fail(atTheStart(fault));
  const isUnderstood = await learnGameTyping(examiner, results);
  const examine = async (testCase: TestCase): Promise<void> =>
    results.add(testCase, await examiner.attempt(testCase));

  if (!isUnderstood) {
    await examine(LEARNING_CASES.layout);
    const attempt = await examiner.attempt(LEARNING_CASES.reveal);
    // Even a correct program may crash on input in a form that it does not
    // expect.
    const isConfused = isInputTrouble(attempt.run);
    results.add(
      { ...LEARNING_CASES.reveal, counts: isConfused ? [] : ["runs", "win"] },
      attempt,
    );
    const doubt = "no move could be seen to work, however it was typed";
    return { ...await conclude(examiner, results), doubt };
  }

  const reveal = await learnReveal(examiner);
  const win = await learnWin(examiner);
  examiner.rules = { reveal: reveal ?? "single", win: win ?? "flagged" };
  for (const testCase of CASES) {
    const { games } = playOnEngine(testCase, examiner.rules);
    const isOutOfReach = (!reveal && games.at(-1)!.cells.includes(0) &&
      testCase !== LEARNING_CASES.cascade) ||
      (!win && testCase.check === "win" && testCase !== LEARNING_CASES.win);
    // Once such a check has failed, its other cases would only cost time.
    const isSettled = gameJudgingOf(testCase.check).stopsAtFirstFailure &&
      results.failureOf(testCase.check);
    if (isOutOfReach) results.reached(testCase.check, "derailed");
    else if (!isSettled) await examine(testCase);
  }
  const canPlayWholeGames = results.failed.every((id) =>
    gameJudgingOf(id).leavesGamePlayable
  );
  if (reveal && win && canPlayWholeGames) {
    for (const game of randomGames(examiner.rules)) await examine(game);
  }
  return { ...await conclude(examiner, results), reveal, win };
}

function atTheStart(fault: GameFault): FailedGame {
  const script = playOnEngine(LEARNING_CASES.layout, CLASSIC_RULES);
  return {
    finding: { ...fault, steps: 0 },
    attempt: { script, gameTyping: PLAIN_GAME_TYPING },
  };
}

function withoutHabits(
  fault: GameFault | undefined,
  output: string,
): Assessment {
  const doubt = fault?.what ??
    "no board and prompt could be read in the output";
  const checks = GAME_CHECKS.map((id): CheckResult => {
    if (id === fault?.check) return failedCheck(atTheStart(fault));
    if (id === "runs") return passed(id);
    const evidence = { input: QUIT, printed: lastLines(output, 24) };
    return { ...undecided(id, doubt), ...id === "board" && { evidence } };
  });
  return { ...untried("game", doubt), checks };
}

async function conclude(
  examiner: Examiner,
  results: CaseResults,
): Promise<Assessment> {
  const checks: CheckResult[] = [];
  for (const id of GAME_CHECKS) {
    const failure = results.failureOf(id);
    checks.push(
      failure
        ? failedCheck(await shorten(examiner, failure))
        : results.outcomeOf(id),
    );
  }
  const doubt = results.hasUnreadable
    ? "some of its boards could not be read"
    : undefined;
  return { kind: "game", reveal: null, win: null, checks, doubt };
}
