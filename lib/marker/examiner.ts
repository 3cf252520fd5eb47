import { makeMap } from "../board/mod.ts";
import type { Rules } from "../game/mod.ts";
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
  readonly run: Run;
}

const WAITS = /press|hit |any key|continue/i;

/** Plays scripts against one program, by what is known of it so far. */
export class Examiner {
  rules: Rules = { reveal: "single", win: "flagged" };
  /** A hang has had the whole time limit, and has been found out. */
  #isHangProven = false;
  /** Its output has been seen to reach right up to a breakdown. */
  #isOutputWhole = false;

  constructor(readonly program: Program, public habits: Habits) {}

  async attempt(script: Script, rules = this.rules): Promise<Attempt> {
    const rehearsal = rehearse(script, rules);
    const { dialect } = this.habits;
    const attempt = await this.#pinned(await this.#play(rehearsal, dialect));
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
    if (control.reach !== "end") return control;

    // Or does the program only ask again in a way of its own?
    for (
      const pausesOnRefusal of new Set([false, WAITS.test(attempt.run.output)])
    ) {
      for (const refusesEarly of [undefined, "row", "both"] as const) {
        const other = { ...dialect, pausesOnRefusal, refusesEarly };
        const retry = await this.#play(rehearsal, other, false);
        const isFurther = retry.reach === "end" ||
          (retry.findings.at(-1)?.steps ?? 0) > last.steps;
        if (!isFurther) continue;
        this.habits = { ...this.habits, dialect: other };
        return this.attempt(script, rules);
      }
    }
    return attempt;
  }

  /**
   * Finds the step at which a run broke down. Where the end of the output was
   * lost with the program, only shorter and shorter games can tell.
   */
  async #pinned(attempt: Attempt): Promise<Attempt> {
    const { script, dialect, findings } = attempt;
    const last = findings.at(-1);
    if (last?.check !== "runs" || this.#isOutputWhole) return attempt;
    let least = last.steps, most = script.steps.length, sound = attempt;
    if (least >= most) return attempt;
    for (let count = least; least < most; count = (least + most) >> 1) {
      const steps = script.steps.slice(0, count);
      const shorter = await this.#play(
        rehearse({ ...script, steps }, script.games[0].rules),
        dialect,
      );
      if (shorter.findings.at(-1)?.check === "runs") most = count;
      else if (shorter.reach !== "end") return shorter;
      else [least, sound] = [count + 1, shorter];
    }
    this.#isOutputWhole = most === last.steps;
    const before = sound.findings.filter(({ check }) => check !== "runs");
    return { ...attempt, findings: [...before, { ...last, steps: most }] };
  }

  /** `counts`: the outcome may cost a mark, so a hang must be a real one. */
  async #play(
    script: Rehearsal,
    dialect: Dialect,
    counts = true,
  ): Promise<Attempt> {
    const play = async (isPatient: boolean): Promise<Attempt> => {
      const run = await runScript(this.program, script, dialect, isPatient);
      return { ...judge(script, run, this.habits), script, dialect, run };
    };
    const hangs = ({ run, findings }: Attempt): boolean =>
      run.limit === "time" && findings.at(-1)?.check === "runs";
    const attempt = await play(false);
    if (!counts || this.#isHangProven || !hangs(attempt)) return attempt;
    const proof = await play(true);
    this.#isHangProven = hangs(proof);
    return proof;
  }
}
