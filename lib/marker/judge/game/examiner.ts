import { makeMap } from "../../../board/mod.ts";
import type { Rules } from "../../../game/mod.ts";
import type { ProgramRun, StudentProgram } from "../../run/mod.ts";
import {
  compareRun,
  type ProgramHabits,
  type RunComparison,
} from "./compare_run.ts";
import {
  type ExpectedGame,
  type GameTyping,
  inputOf,
  playOnEngine,
  QUIT,
  type Script,
} from "./script.ts";

/**
 * A correct program may loop for ever at the end of input, so we send more than
 * it can need. A 4 is a valid row, column and answer to a pause, and at the
 * menu it means Quit, so a run of them ends a program from any state.
 */
const CLOSING_INPUT = QUIT.repeat(16);

export function runScript(
  program: StudentProgram,
  { field, steps }: Script,
  gameTyping: GameTyping,
  isPatient = false,
): Promise<ProgramRun> {
  const input = inputOf(steps, gameTyping) + CLOSING_INPUT;
  return program.run(input, makeMap(field), isPatient);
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

  constructor(readonly program: StudentProgram, public habits: ProgramHabits) {}

  async attempt(script: Script, rules = this.rules): Promise<PlayedScript> {
    const expected = playOnEngine(script, rules);
    const { gameTyping } = this.habits;
    const attempt = await this.#findBreakdownStep(
      await this.#play(expected, gameTyping),
    );
    const last = attempt.findings.at(-1);
    const step = last && expected.steps[last.steps - 1];
    if (!last?.derails || !step?.refused?.length) return attempt;

    // Before we blame the bad location, we see whether the step also goes wrong
    // without it.
    const steps = expected.steps.slice(0, last.steps)
      .with(-1, { ...step, refused: [] });
    const control = await this.#play(
      playOnEngine({ ...script, steps }, rules),
      gameTyping,
    );
    if (control.reach !== "end") return control;

    // The program may also be correct, and ask again in a way that we have not
    // tried yet.
    for (
      const pausesOnRefusal of new Set([false, WAITS.test(attempt.run.output)])
    ) {
      for (const refusesEarly of [undefined, "row", "both"] as const) {
        const other = { ...gameTyping, pausesOnRefusal, refusesEarly };
        const retry = await this.#play(expected, other, false);
        const isFurther = retry.reach === "end" ||
          (retry.findings.at(-1)?.steps ?? 0) > last.steps;
        if (!isFurther) continue;
        this.habits = { ...this.habits, gameTyping: other };
        return this.attempt(script, rules);
      }
    }
    return attempt;
  }

  /**
   * Finds the step at which a program crashed or hung. The end of its output
   * may have been lost, so this is a binary search over shorter games.
   */
  async #findBreakdownStep(attempt: PlayedScript): Promise<PlayedScript> {
    const { script, gameTyping, findings } = attempt;
    const last = findings.at(-1);
    if (last?.check !== "runs" || this.#isOutputWhole) return attempt;
    let least = last.steps, most = script.steps.length, sound = attempt;
    if (least >= most) return attempt;
    for (let count = least; least < most; count = (least + most) >> 1) {
      const steps = script.steps.slice(0, count);
      const shorter = await this.#play(
        playOnEngine({ ...script, steps }, script.games[0].rules),
        gameTyping,
      );
      if (shorter.findings.at(-1)?.check === "runs") most = count;
      else if (shorter.reach !== "end") return shorter;
      else [least, sound] = [count + 1, shorter];
    }
    this.#isOutputWhole = most === last.steps;
    const before = sound.findings.filter(({ check }) => check !== "runs");
    return { ...attempt, findings: [...before, { ...last, steps: most }] };
  }

  /**
   * When `mayCostPoints` is set, a hang is tried again with the whole time
   * limit, to be sure that it is real.
   */
  async #play(
    script: ExpectedGame,
    gameTyping: GameTyping,
    mayCostPoints = true,
  ): Promise<PlayedScript> {
    const play = async (isPatient: boolean): Promise<PlayedScript> => {
      const run = await runScript(this.program, script, gameTyping, isPatient);
      return {
        ...compareRun(script, run, this.habits),
        script,
        gameTyping,
        run,
      };
    };
    const hangs = ({ run, findings }: PlayedScript): boolean =>
      run.limit === "time" && findings.at(-1)?.check === "runs";
    const attempt = await play(false);
    if (!mayCostPoints || this.#isHangProven || !hangs(attempt)) return attempt;
    const proof = await play(true);
    this.#isHangProven = hangs(proof);
    return proof;
  }
}
