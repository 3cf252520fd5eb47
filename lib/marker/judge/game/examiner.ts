import { makeMap } from "../../../board/mod.ts";
import type { Game, Rules } from "../../../game/mod.ts";
import { isQuestion, newText, refusalsIn } from "../../read/mod.ts";
import { breakdownOf, isInputTrouble, type ProgramRun } from "../../run/mod.ts";
import {
  compareRun,
  type ProgramHabits,
  type RunComparison,
} from "./compare_run.ts";
import type { GameFault } from "./fault.ts";
import { findExit } from "./learn_leaving.ts";
import {
  closingInput,
  type ExpectedGame,
  type GameProgram,
  type GameTyping,
  inputOf,
  playOnEngine,
  type Script,
  type ScriptStep,
  withTypableLocations,
} from "./script.ts";

export function runScript(
  program: GameProgram,
  script: ExpectedGame,
  gameTyping: GameTyping,
  isPatient = false,
): Promise<ProgramRun> {
  const input = inputOf(script, gameTyping) +
    closingInput(gameTyping, script.games.at(-1)!.status);
  return program.run(input, makeMap(script.field), isPatient);
}

/**
 * A script as it was played, and how the program's output compared with ours.
 */
export interface PlayedScript extends RunComparison {
  readonly script: ExpectedGame;
  readonly gameTyping: GameTyping;
  readonly run: ProgramRun;
}

const WAITS = /press|hit |any key|continue/i;

/** Plays scripts against one program, by what is known of it so far. */
export class Examiner {
  rules: Rules = { reveal: "single", win: "flagged" };
  /**
   * Whether a hang has lasted the whole time limit. After that, shorter waits
   * are enough.
   */
  #isHangProven = false;
  /**
   * Whether the program is known to lose no output when it crashes or hangs.
   */
  #isOutputWhole = false;
  /** The endings for which we have looked for a way out of the program. */
  readonly #searchedEndings = new Set<Game["status"]>();

  constructor(readonly program: GameProgram, public habits: ProgramHabits) {}

  async attempt(script: Script, rules = this.rules): Promise<PlayedScript> {
    const expected = playOnEngine(
      withTypableLocations(script, this.habits.gameTyping),
      rules,
    );
    const attempt = await this.#findBreakdownStep(await this.#play(expected));
    const last = attempt.findings.at(-1);
    if (!last?.derails || attempt.reach === "end") return attempt;
    const step = expected.steps[last.steps - 1];
    const isRefusal = Boolean(step?.refused?.length);
    const steps = withoutSuspect(expected.steps.slice(0, last.steps), last);
    if (steps) {
      const control = await this.#play(
        playOnEngine({ ...script, steps }, rules),
      );
      if (control.reach !== "end") return control;
    }

    // The program may also be correct, and read in a way that we have not tried.
    for (const other of otherTypings(attempt, this.habits.gameTyping)) {
      const retry = await this.#playOnce(expected, other);
      const isFurther = retry.reach === "end" ||
        (retry.findings.at(-1)?.steps ?? 0) > last.steps;
      if (!isFurther) continue;
      this.habits = { ...this.habits, gameTyping: other };
      return this.attempt(script, rules);
    }
    return isRefusal ? withMissedRefusal(attempt) : attempt;
  }

  /**
   * Finds the step at which a program crashed or hung. The end of its output
   * may have been lost, so this is a binary search over shorter games.
   */
  async #findBreakdownStep(attempt: PlayedScript): Promise<PlayedScript> {
    const { script, findings } = attempt;
    const last = findings.at(-1);
    if (last?.check !== "runs" || this.#isOutputWhole) return attempt;
    let least = last.steps, most = script.steps.length, sound = attempt;
    if (least >= most) return attempt;
    for (let count = least; least < most; count = (least + most) >> 1) {
      const steps = script.steps.slice(0, count);
      const shorter = await this.#play(
        playOnEngine({ ...script, steps }, script.games[0].rules),
      );
      // A breakdown after Quit is another one than the one that we look for.
      const end = shorter.findings.at(-1);
      if (end?.check === "runs" && end.steps <= count) most = count;
      else if (shorter.reach !== "end") return shorter;
      else [least, sound] = [count + 1, shorter];
    }
    this.#isOutputWhole = most === last.steps;
    const before = sound.findings.filter(({ check }) => check !== "runs");
    const seen = new Set([...attempt.seen, ...sound.seen]);
    return {
      ...attempt,
      seen,
      findings: [...before, { ...last, steps: most }],
    };
  }

  /** A hang is tried again with the whole time limit, to be sure of it. */
  async #play(script: ExpectedGame): Promise<PlayedScript> {
    const hangs = ({ run, findings }: PlayedScript): boolean =>
      run.limit === "time" && findings.at(-1)?.check === "runs";
    const attempt = await this.#leave(
      await this.#playOnce(script, this.habits.gameTyping),
    );
    if (this.#isHangProven || !hangs(attempt)) return attempt;
    const proof = await this.#leave(
      await this.#playOnce(script, this.habits.gameTyping, true),
    );
    this.#isHangProven = hangs(proof);
    return proof;
  }

  async #playOnce(
    script: ExpectedGame,
    gameTyping: GameTyping,
    isPatient = false,
  ): Promise<PlayedScript> {
    const run = await runScript(this.program, script, gameTyping, isPatient);
    return { ...compareRun(script, run, this.habits), script, gameTyping, run };
  }

  /**
   * A program that does not end with its game may be waiting for an answer. If
   * we find the answer, the script is played again with it. If the program asks
   * a question and no answer works, we cannot say that it is wrong.
   */
  async #leave(attempt: PlayedScript): Promise<PlayedScript> {
    const { script, gameTyping, findings, lastTurn, run } = attempt;
    const { status } = script.games.at(-1)!;
    const ending = script.steps.length + (status === "playing" ? 1 : 0);
    const hasEnded = ({ lastTurn, run }: PlayedScript): boolean =>
      !lastTurn.goesOn && !breakdownOf(run);
    const last = findings.at(-1);
    if (last?.steps !== ending || hasEnded(attempt)) return attempt;
    const isAsking = isQuestion(newText(lastTurn.text, this.habits.usualText));
    const mayBeAsking = isAsking ||
      (!lastTurn.goesOn && isInputTrouble(run));
    if (mayBeAsking && !this.#searchedEndings.has(status)) {
      this.#searchedEndings.add(status);
      const typingWith = (answers: readonly string[]): GameTyping => (
        { ...gameTyping, exits: { ...gameTyping.exits, [status]: answers } }
      );
      const answers = await findExit(lastTurn.text, async (answers) => {
        const retry = await this.#playOnce(script, typingWith(answers));
        return { hasEnded: hasEnded(retry), text: retry.lastTurn.text };
      });
      if (answers) {
        this.habits = { ...this.habits, gameTyping: typingWith(answers) };
        return this.#playOnce(script, this.habits.gameTyping);
      }
    }
    if (!isAsking) return attempt;
    const doubt =
      "it asks a question after the game, and no answer was found that ends it";
    return { ...attempt, findings: findings.with(-1, { ...last, doubt }) };
  }
}

/**
 * A step that goes wrong may be blamed on a bad location, or on an earlier
 * Un-Flag of its cell. This gives the same steps without that suspect, so that
 * we can see whether they go wrong anyway.
 */
function withoutSuspect(
  steps: readonly ScriptStep[],
  { check }: GameFault,
): ScriptStep[] | undefined {
  const step = steps.at(-1);
  if (step?.refused?.length) return steps.with(-1, { ...step, refused: [] });
  if (check !== "unflag" || !step || step.kind === "unflag") return;
  return [...steps.filter(({ cell }) => cell !== step.cell), step];
}

/** Ways of typing that could explain why a script went wrong. */
function otherTypings(
  { script, findings, run }: PlayedScript,
  typing: GameTyping,
): GameTyping[] {
  const { steps } = findings.at(-1)!;
  const waits = WAITS.test(run.output);
  const others: GameTyping[] = [];
  if (waits && !typing.unflag && script.steps[steps - 2]?.kind === "unflag") {
    others.push({
      ...typing,
      unflag: { ...typing.flag, pauses: !typing.flag.pauses },
    });
  }
  if (!script.steps[steps - 1]?.refused?.length) return others;
  for (const pausesOnRefusal of new Set([false, waits])) {
    for (const refusesEarly of [undefined, "row", "both"] as const) {
      others.push({ ...typing, pausesOnRefusal, refusesEarly });
    }
  }
  return others;
}

/**
 * A program that breaks down on a bad location, without a word about it, has not
 * refused that location either.
 */
function withMissedRefusal(attempt: PlayedScript): PlayedScript {
  const last = attempt.findings.at(-1)!;
  if (last.check !== "runs" || refusalsIn(attempt.lastTurn.text) > 0) {
    return attempt;
  }
  const missed = {
    ...last,
    check: "invalid-location",
    cause: "the location is used before the program tests that it is valid",
  } as const;
  return { ...attempt, findings: attempt.findings.toSpliced(-1, 0, missed) };
}
