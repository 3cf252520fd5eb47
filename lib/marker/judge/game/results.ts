import { coordinatesOf, makeMap } from "../../../board/mod.ts";
import { listOf } from "../../../text/mod.ts";
import { type CheckResult, passed, undecided } from "../../assessment.ts";
import { boardOf, SIZE } from "../../board.ts";
import { type GameCheck, gameJudgingOf } from "../../checks.ts";
import type { TestCase } from "./cases.ts";
import type { Examiner, PlayedScript } from "./examiner.ts";
import type { FaultAtStep } from "./fault.ts";
import {
  COMMAND_NAMES,
  inputOf,
  QUIT,
  type TypedLocation,
  typingOf,
} from "./script.ts";

/** A fault, with the game in which it was seen. */
export interface FailedGame {
  readonly finding: FaultAtStep;
  readonly attempt: Pick<PlayedScript, "script" | "gameTyping">;
}

/**
 * Collects what the cases show, and decides the result of each check from it.
 */
export class CaseResults {
  readonly #failures: FailedGame[] = [];
  readonly #reaches: { check: GameCheck; reach: PlayedScript["reach"] }[] = [];
  #blamedForBounds?: GameCheck;

  add({ check, counts }: TestCase, attempt: PlayedScript): void {
    for (const finding of attempt.findings) {
      if (counts?.includes(finding.check) === false) continue;
      const { dependsOnBounds } = gameJudgingOf(finding.check);
      const unless = dependsOnBounds && this.#blamedForBounds
        ? [this.#blamedForBounds]
        : finding.unless;
      this.fail({ finding: { ...finding, unless }, attempt });
    }
    if (counts) return;
    const isQuitUnseen = check === "quit" &&
      attempt.findings.some((finding) => finding.check === "runs");
    this.reached(check, isQuitUnseen ? "derailed" : attempt.reach);
  }

  fail(failure: FailedGame): void {
    this.#failures.push(failure);
  }

  /**
   * A program that mixes up its coordinates also gets the bounds of the board
   * wrong. This makes `check` the only one that loses points for it.
   */
  blameForBounds(check: GameCheck): void {
    this.#blamedForBounds = check;
  }

  reached(check: GameCheck, reach: PlayedScript["reach"]): void {
    this.#reaches.push({ check, reach });
  }

  /** The first failure of a check that no other check's failure explains. */
  failureOf(check: GameCheck): FailedGame | undefined {
    const unexplainedBy = (others: readonly FailedGame[]): FailedGame[] => {
      const checks = new Set(others.map(({ finding }) => finding.check));
      return this.#failures.filter(({ finding }) =>
        !finding.unless?.some((id) => checks.has(id))
      );
    };
    // Only a failure that has no explanation itself may explain another.
    // Otherwise two failures could explain each other, and neither would count.
    const [first, ...others] = unexplainedBy(unexplainedBy(this.#failures))
      .filter(({ finding }) => finding.check === check);
    // Many mistakes could give one wrong board, so the likely cause is the one
    // that fits every wrong board.
    const cause = first?.finding.suspects?.find((suspect) =>
      others.every(({ finding }) => finding.suspects?.includes(suspect) ?? true)
    );
    return cause ? { ...first, finding: { ...first.finding, cause } } : first;
  }

  get failed(): GameCheck[] {
    const checks = new Set(this.#failures.map(({ finding }) => finding.check));
    return [...checks].filter((check) => this.failureOf(check));
  }

  get hasUnreadable(): boolean {
    return this.#reaches.some(({ reach }) => reach === "unreadable");
  }

  /**
   * The result of a check that has no failure. It passes if at least half of
   * its cases could be followed to their end.
   */
  outcomeOf(check: GameCheck): CheckResult {
    const own = this.#reaches.filter((entry) => entry.check === check);
    const ended = own.filter(({ reach }) => reach === "end").length;
    if (gameJudgingOf(check).isTriedByEveryCase) return passed(check);
    if (own.some(({ reach }) => reach === "unreadable")) {
      return undecided(check, "the board could not be read");
    }
    if (ended > 0 && 2 * ended >= own.length) return passed(check);
    const faults = listOf(this.failed.map((id) => `"${id}"`), "and");
    return undecided(
      check,
      faults ? `the fault in ${faults} hides it` : "it could not be tried",
    );
  }
}

const MAX_TRIES = 24;
/** Each try that hangs takes seconds, so only a few are allowed. */
const MAX_HANGS = 3;

/**
 * Looks for a shorter game that shows the same fault, because a student can
 * follow it more easily. It leaves out large groups of steps first, then
 * smaller ones.
 */
export async function shorten(
  examiner: Examiner,
  failure: FailedGame,
): Promise<FailedGame> {
  const { check, cause, what } = failure.finding;
  const { field, games } = failure.attempt.script;
  const stepsOf = (
    { attempt, finding }: FailedGame,
  ): PlayedScript["script"]["steps"] =>
    attempt.script.steps.slice(0, finding.steps);
  const withoutDetails = (text: string): string =>
    text.replace(/"."|\d+|s\b/g, "");
  let best = failure, tries = 0, hangs = 0;
  for (let size = stepsOf(best).length; size > 0; size >>= 1) {
    for (let from = 0; from < stepsOf(best).length - 1;) {
      if (tries++ >= MAX_TRIES || hangs >= MAX_HANGS) return best;
      const all = stepsOf(best);
      const steps = all.toSpliced(from, Math.min(size, all.length - 1 - from));
      const attempt = await examiner.attempt({ field, steps }, games[0].rules);
      if (attempt.run.limit === "time") hangs++;
      const finding = attempt.findings.find((finding) =>
        finding.check === check &&
        withoutDetails(finding.what) === withoutDetails(what)
      );
      // The cause is kept from the longer game, which holds more evidence for
      // it.
      if (finding) best = { attempt, finding: { ...finding, cause } };
      else from += size;
    }
  }
  return best;
}

export function failedCheck({ finding, attempt }: FailedGame): CheckResult {
  const { script, gameTyping } = attempt;
  const steps = script.steps.slice(0, finding.steps);
  const step = steps.at(-1);
  const isQuit = finding.steps > steps.length;
  let when = isQuit ? "After Quit" : "At the start";
  if (step && !isQuit) {
    const { origin } = typingOf(gameTyping, step.kind);
    const name = (at: TypedLocation): string =>
      at.map((n) => n + origin).join(",");
    const tried = [...step.refused ?? [], coordinatesOf(SIZE, step.cell)];
    when = `After ${COMMAND_NAMES[step.kind]} ${
      tried.map(name).join(" then ")
    }`;
  }
  const game = script.games[steps.length];
  return {
    id: finding.check,
    passed: false,
    detail: `${when}, ${finding.what}.`,
    cause: finding.cause,
    evidence: {
      map: makeMap(script.field),
      input: inputOf(steps, gameTyping) +
        (game.status === "playing" ? QUIT : ""),
      expected: finding.actual && boardOf(game),
      actual: finding.actual,
      printed: finding.printed || undefined,
    },
  };
}
