import { makeMap } from "../formats/map.ts";
import type { Rules } from "../game/rules.ts";
import type { Habits } from "./finding.ts";
import { judge, type Judgement } from "./judge.ts";
import type { Program, Run } from "./program.ts";
import {
  type Dialect,
  inputOf,
  QUIT,
  type Rehearsal,
  rehearse,
  type Script,
} from "./script.ts";

/**
 * Correct programs may loop for ever at the end of input, so it must not come.
 * Fours get a program out from anywhere: they are a location, an Enter and Quit.
 */
const WAY_OUT = QUIT.repeat(16);

export function runScript(
  program: Program,
  { field, steps }: Script,
  dialect: Dialect,
  isPatient = false,
): Promise<Run> {
  const input = inputOf(steps, dialect) + WAY_OUT;
  return program.run(input, makeMap(field), isPatient);
}

/** A script as it was played, and what came of it. */
export interface Attempt extends Judgement {
  readonly script: Rehearsal;
  readonly dialect: Dialect;
}

const WAITS = /press|hit |any key|continue/i;

/** Plays scripts against one program, by what is known of it so far. */
export class Examiner {
  rules: Rules = { reveal: "single", win: "flagged" };
  /** A hang has had the whole time limit, and has been found out. */
  #isHangProven = false;

  constructor(readonly program: Program, public habits: Habits) {}

  async attempt(script: Script, rules = this.rules): Promise<Attempt> {
    const rehearsal = rehearse(script, rules);
    const { dialect } = this.habits;
    const { attempt, run } = await this.#play(rehearsal, dialect);
    const last = attempt.findings.at(-1);
    const step = last && rehearsal.steps[last.steps - 1];
    if (!last?.derails || !step?.refused?.length) return attempt;

    // Before a refusal is blamed: does the step go wrong without it as well?
    const steps = rehearsal.steps.slice(0, last.steps)
      .with(-1, { ...step, refused: [] });
    const control = await this.#play(
      rehearse({ ...script, steps }, rules),
      dialect,
    );
    if (control.attempt.reach !== "end") return control.attempt;

    // Or does the program only ask again in a way of its own?
    for (const pausesOnRefusal of new Set([false, WAITS.test(run.output)])) {
      for (const refusesEarly of [undefined, "row", "both"] as const) {
        const other = { ...dialect, pausesOnRefusal, refusesEarly };
        const retry = (await this.#play(rehearsal, other, false)).attempt;
        if (retry.reach !== "end") continue;
        this.habits = { ...this.habits, dialect: other };
        return retry;
      }
    }
    return attempt;
  }

  /** `counts`: the outcome may cost a mark, so a hang must be a real one. */
  async #play(
    script: Rehearsal,
    dialect: Dialect,
    counts = true,
  ): Promise<{ attempt: Attempt; run: Run }> {
    const isPatient = counts && !this.#isHangProven;
    const run = await runScript(this.program, script, dialect, isPatient);
    const judgement = judge(script, run, this.habits);
    this.#isHangProven ||= isPatient && run.limit === "time";
    return { attempt: { ...judgement, script, dialect }, run };
  }
}
