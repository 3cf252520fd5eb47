import { makeMap } from "../../../board/mod.ts";
import { CLASSIC_RULES, type Game } from "../../../game/mod.ts";
import {
  type Assessment,
  type CheckResult,
  passed,
  undecided,
  untried,
} from "../../assessment.ts";
import { GAME_CHECKS, gameJudgingOf } from "../../checks.ts";
import { lastLines } from "../../read/mod.ts";
import { isInputTrouble } from "../../run/mod.ts";
import type { ObservedRules } from "../outcome.ts";
import {
  CASES,
  LEARNING_CASES,
  SPARE_CASES,
  type TestCase,
  WIN_INSIDE,
} from "./cases.ts";
import { findEndlessOutput } from "./endless_output.ts";
import { failedCheck, shorten } from "./evidence.ts";
import { Examiner } from "./examiner.ts";
import type { GameFault } from "./fault.ts";
import { learnOpening } from "./learn_opening.ts";
import { learnGameTyping, learnReveal, learnWin } from "./learn_rules.ts";
import { randomGames } from "./random_games.ts";
import { CaseResults, type FailedGame } from "./results.ts";
import {
  type GameProgram,
  hasCascadeAtEdge,
  PLAIN_GAME_TYPING,
  playOnEngine,
  QUIT,
} from "./script.ts";

/**
 * Marks a game. The coursework does not ask for a line end after the map's last
 * row, so a game may have been written for maps without one. If that line end
 * changes what a failing game prints, the game is marked without it as well.
 */
export async function markGame(program: GameProgram): Promise<Assessment> {
  const usual = await assess(program);
  const trimmed: GameProgram = {
    run: (input, map, isPatient) =>
      program.run(input, map?.replace(/\n$/, ""), isPatient),
  };
  const { evidence } = usual.checks.find(({ evidence }) => evidence?.map) ?? {};
  if (!evidence) return usual;
  const outputOf = async (game: GameProgram): Promise<string> => {
    const input = evidence.input + (evidence.closing ?? "");
    return (await game.run(input, evidence.map)).output.slice(0, 4000);
  };
  if (await outputOf(program) === await outputOf(trimmed)) return usual;
  const other = await assess(trimmed);
  const passes = ({ checks }: Assessment): number =>
    checks.filter((check) => check.passed).length;
  if (passes(other) <= passes(usual)) return usual;
  const checks = other.checks.map(({ evidence, ...check }) => ({
    ...check,
    evidence: evidence &&
      { ...evidence, map: evidence.map?.replace(/\n$/, "") },
  }));
  return { ...other, checks };
}

/** Learns how a game prints, reads and plays, then tries it on every case. */
async function assess(program: GameProgram): Promise<Assessment> {
  const { habits, fault, run } = await learnOpening(program);
  if (!habits) return withoutHabits(fault, run.output || run.errors);
  const examiner = new Examiner(program, habits);
  const results = new CaseResults();
  if (fault) results.fail(atTheStart(fault, habits.gameTyping));

  if (!await learnGameTyping(examiner, results)) {
    const { layout, reveal } = LEARNING_CASES;
    results.add(layout, await examiner.attempt(layout));
    const attempt = await examiner.attempt(reveal);
    // Even a correct program may crash on input in a form that it does not
    // expect.
    const isConfused = isInputTrouble(attempt.run);
    results.add(
      { ...reveal, counts: isConfused ? [] : ["runs", "win"] },
      attempt,
    );
    const doubt =
      "no move worked, although the marker tried several ways to type it";
    return { ...await conclude(examiner, results), doubt };
  }

  const reveal = await learnReveal(examiner);
  examiner.rules = { ...examiner.rules, reveal: reveal ?? "single" };
  const win = await learnWin(examiner);
  examiner.rules = { ...examiner.rules, win: win ?? "flagged" };
  await playCases(examiner, results, { reveal, win });
  await blameCascadeAtEdge(examiner, results);
  if (win === "flagged") await blameUnwinnable(examiner, results);
  return {
    ...await conclude(examiner, results),
    reveal,
    win,
    isCascadeUnseen: reveal === "cascade" &&
      (!results.hasSeen("cascade") ||
        results.failuresOf("runs").some(isInCascadeAtEdge)),
  };
}

async function playCases(
  examiner: Examiner,
  results: CaseResults,
  { reveal, win }: ObservedRules,
): Promise<void> {
  const examine = async (testCase: TestCase): Promise<void> => {
    const { games } = playOnEngine(testCase, examiner.rules);
    const needsUnknownRule = (!reveal && games.at(-1)!.cells.includes(0) &&
      testCase !== LEARNING_CASES.cascade) ||
      (!win && testCase.check === "win" && testCase !== LEARNING_CASES.win);
    if (needsUnknownRule) return;
    results.add(testCase, await examiner.attempt(testCase));
  };
  for (const testCase of CASES) {
    const { check } = testCase;
    const place = CASES.filter((other) => other.check === check).indexOf(
      testCase,
    );
    const isSettled = results.failureOf(check) &&
      place >= (gameJudgingOf(check).casesAfterFailure ?? Infinity);
    if (!isSettled) await examine(testCase);
  }
  const canPlayWholeGames = results.failed.every((id) =>
    gameJudgingOf(id).leavesGamePlayable
  );
  if (reveal && win && canPlayWholeGames) {
    for (const game of randomGames(examiner.rules)) await examine(game);
  }
  for (const testCase of SPARE_CASES) {
    if (results.needsAnotherCase(testCase.check)) await examine(testCase);
  }
}

const gameAt = ({ finding, attempt }: FailedGame): Game =>
  attempt.script.games[finding.steps];

/** Whether a fault came in a Reveal that spread to an edge, and did not win. */
function isInCascadeAtEdge(failure: FailedGame): boolean {
  const { finding: { steps }, attempt: { script } } = failure;
  const step = script.steps[steps - 1], game = gameAt(failure);
  return step?.kind === "reveal" && game.status === "playing" &&
    game.cells[step.cell] === 0 && hasCascadeAtEdge(game);
}

/**
 * A cascade that leaves the board may end the game or spoil the count of open
 * cells, and that looks like a wrong win. The cascade is blamed if the win is
 * right wherever no cascade has reached an edge.
 */
async function blameCascadeAtEdge(
  examiner: Examiner,
  results: CaseResults,
): Promise<void> {
  const failures = results.failuresOf("win");
  const [first] = failures;
  if (!first || !failures.map(gameAt).every(hasCascadeAtEdge)) return;
  if ((await examiner.attempt(WIN_INSIDE)).reach !== "end") return;
  const finding = {
    ...first.finding,
    check: "reveal",
    cause:
      "the win goes wrong only after a cascade has reached the edge of the board, so check the cascade's limits for rows and columns",
    unless: [],
  } as const;
  results.fail({ ...first, finding });
}

/**
 * A game that goes on when every safe cell is open, and in which no flag can be
 * placed, cannot be won at all.
 */
async function blameUnwinnable(
  examiner: Examiner,
  results: CaseResults,
): Promise<void> {
  const isUnwinnable = results.failureOf("flag") && !results.hasSeen("flag") &&
    !results.hasSeen("win");
  if (!isUnwinnable) return;
  const attempt = await examiner.attempt(LEARNING_CASES.win);
  const finding = {
    check: "win",
    what: "every safe cell is open, but the game goes on and cannot be won",
    cause: "the win is never tested, or it needs flags and Flag does not work",
    steps: attempt.script.steps.length,
  } as const;
  if (attempt.reach === "end") results.fail({ finding, attempt });
}

function atTheStart(
  fault: GameFault,
  gameTyping = PLAIN_GAME_TYPING,
): FailedGame {
  const script = playOnEngine(LEARNING_CASES.layout, CLASSIC_RULES);
  return { finding: { ...fault, steps: 0 }, attempt: { script, gameTyping } };
}

function withoutHabits(
  fault: GameFault | undefined,
  output: string,
): Assessment {
  const doubt = fault?.what ??
    "the marker found no board and prompt in its output";
  const map = makeMap(LEARNING_CASES.layout.field);
  const checks = GAME_CHECKS.map((id): CheckResult => {
    if (id === fault?.check) return failedCheck(atTheStart(fault));
    if (id === "runs") return passed(id);
    // A fault that was found has shown the output already.
    if (id !== "board" || fault?.printed) return undecided(id, doubt);
    const evidence = { map, input: QUIT, printed: lastLines(output, 24) };
    return { ...undecided(id, doubt), evidence };
  });
  return { ...untried("game", doubt), checks };
}

async function conclude(
  examiner: Examiner,
  results: CaseResults,
): Promise<Assessment> {
  for (const id of results.failed) {
    if (results.failureOf("runs")) break;
    const endless = await findEndlessOutput(examiner, results.failureOf(id)!);
    if (endless) results.fail(endless);
  }
  const checks: CheckResult[] = [];
  for (const id of GAME_CHECKS) {
    const failure = results.failureOf(id);
    checks.push(
      failure
        ? failedCheck(await shorten(examiner, failure))
        : results.outcomeOf(id),
    );
  }
  const { doubt } = results;
  return { kind: "game", reveal: null, win: null, checks, doubt };
}
