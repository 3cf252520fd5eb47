import { CLASSIC_RULES } from "../game/mod.ts";
import { type Case, CASES, LESSONS } from "./cases.ts";
import { Examiner } from "./examiner.ts";
import { failedCheck, type Failure, shorten } from "./failures.ts";
import type { Fault } from "./finding.ts";
import { learnOpening } from "./learn.ts";
import { learnDialect, learnReveal, learnWin } from "./learn_rules.ts";
import { isInputTrouble, type Program } from "./program.ts";
import { randomGames } from "./random_games.ts";
import { PLAIN_DIALECT, QUIT, rehearse } from "./script.ts";
import { Tally } from "./tally.ts";
import { lastLines } from "./transcript.ts";
import {
  type Check,
  GAME_CHECKS,
  passed,
  undecided,
  untried,
  type Verdict,
} from "./verdict.ts";

/** Learns a game's ways and rules, then tries it on every case. */
export async function markGame(program: Program): Promise<Verdict> {
  const { habits, fault, run } = await learnOpening(program);
  if (!habits) return withoutHabits(fault, run.output || run.errors);
  const examiner = new Examiner(program, habits);
  const tally = new Tally();
  if (fault) tally.fail(atTheStart(fault));
  const isUnderstood = await learnDialect(examiner, tally);
  const examine = async (probe: Case): Promise<void> =>
    tally.add(probe, await examiner.attempt(probe));

  if (!isUnderstood) {
    await examine(LESSONS.layout);
    const attempt = await examiner.attempt(LESSONS.reveal);
    // Input in a form that it does not expect can upset any program.
    const isUpset = isInputTrouble(attempt.run);
    tally.add(
      { ...LESSONS.reveal, counts: isUpset ? [] : ["runs", "win"] },
      attempt,
    );
    const doubt = "no move could be seen to work, however it was typed";
    return { ...await conclude(examiner, tally), doubt };
  }

  const reveal = await learnReveal(examiner);
  const win = await learnWin(examiner);
  examiner.rules = { reveal: reveal ?? "single", win: win ?? "flagged" };
  for (const probe of CASES) {
    const { games } = rehearse(probe, examiner.rules);
    const isOutOfReach = (!reveal && games.at(-1)!.cells.includes(0) &&
      probe !== LESSONS.cascade) ||
      (!win && probe.check === "win" && probe !== LESSONS.win);
    // More of these would only cost time: each bad location is tried many ways.
    const isSettled = probe.check === "invalid-location" &&
      tally.failureOf(probe.check);
    if (isOutOfReach) tally.reached(probe.check, "derailed");
    else if (!isSettled) await examine(probe);
  }
  if (reveal && win && !tally.failed.some(derailsGames)) {
    for (const game of randomGames(examiner.rules)) await examine(game);
  }
  return { ...await conclude(examiner, tally), reveal, win };
}

const derailsGames = (check: string): boolean =>
  !["board", "flags-left", "quit"].includes(check);

function atTheStart(fault: Fault): Failure {
  const script = rehearse(LESSONS.layout, CLASSIC_RULES);
  return {
    finding: { ...fault, steps: 0 },
    attempt: { script, dialect: PLAIN_DIALECT },
  };
}

function withoutHabits(fault: Fault | undefined, output: string): Verdict {
  const doubt = fault?.what ??
    "no board and prompt could be read in the output";
  const checks = GAME_CHECKS.map((id): Check => {
    if (id === fault?.check) return failedCheck(atTheStart(fault));
    if (id === "runs") return passed(id);
    const evidence = { input: QUIT, printed: lastLines(output, 24) };
    return { ...undecided(id, doubt), ...id === "board" && { evidence } };
  });
  return { ...untried("game", doubt), checks };
}

async function conclude(examiner: Examiner, tally: Tally): Promise<Verdict> {
  const checks: Check[] = [];
  for (const id of GAME_CHECKS) {
    const failure = tally.failureOf(id);
    checks.push(
      failure
        ? failedCheck(await shorten(examiner, failure))
        : tally.outcomeOf(id),
    );
  }
  const doubt = tally.hasUnreadable
    ? "some of its boards could not be read"
    : undefined;
  return { kind: "game", reveal: null, win: null, checks, doubt };
}
