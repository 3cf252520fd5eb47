import { coordinatesOf, makeMap } from "../board/mod.ts";
import type { Attempt, Examiner } from "./examiner.ts";
import type { Finding } from "./finding.ts";
import {
  ACTION_NAMES,
  boardOf,
  inputOf,
  type Location,
  QUIT,
  SIZE,
  typingOf,
} from "./script.ts";
import type { Check } from "./verdict.ts";

/** A finding with the game in which it was made. */
export interface Failure {
  readonly finding: Finding;
  readonly attempt: Pick<Attempt, "script" | "dialect">;
}

const MAX_TRIES = 24;
/** Each try that hangs costs a wait. */
const MAX_HANGS = 3;

/** Leaves out steps, in ever smaller pieces, while the same fault still shows. */
export async function shorten(
  examiner: Examiner,
  failure: Failure,
): Promise<Failure> {
  const { check, cause, what } = failure.finding;
  const { field, games } = failure.attempt.script;
  const stepsOf = ({ attempt, finding }: Failure): Attempt["script"]["steps"] =>
    attempt.script.steps.slice(0, finding.steps);
  const gist = (text: string): string => text.replace(/"."|\d+|s\b/g, "");
  let best = failure, tries = 0, hangs = 0;
  for (let size = stepsOf(best).length; size > 0; size >>= 1) {
    for (let from = 0; from < stepsOf(best).length - 1;) {
      if (tries++ >= MAX_TRIES || hangs >= MAX_HANGS) return best;
      const all = stepsOf(best);
      const steps = all.toSpliced(from, Math.min(size, all.length - 1 - from));
      const attempt = await examiner.attempt({ field, steps }, games[0].rules);
      if (attempt.run.limit === "time") hangs++;
      const finding = attempt.findings.find((finding) =>
        finding.check === check && gist(finding.what) === gist(what)
      );
      // The longer game holds more evidence of the cause.
      if (finding) best = { attempt, finding: { ...finding, cause } };
      else from += size;
    }
  }
  return best;
}

export function failedCheck({ finding, attempt }: Failure): Check {
  const { script, dialect } = attempt;
  const steps = script.steps.slice(0, finding.steps);
  const step = steps.at(-1);
  const isQuit = finding.steps > steps.length;
  let when = isQuit ? "After Quit" : "At the start";
  if (step && !isQuit) {
    const { origin } = typingOf(dialect, step.kind);
    const name = (at: Location): string => at.map((n) => n + origin).join(",");
    const tried = [...step.refused ?? [], coordinatesOf(SIZE, step.cell)];
    when = `After ${ACTION_NAMES[step.kind]} ${tried.map(name).join(" then ")}`;
  }
  const game = script.games[steps.length];
  return {
    id: finding.check,
    passed: false,
    detail: `${when}, ${finding.what}.`,
    cause: finding.cause,
    evidence: {
      map: makeMap(script.field),
      input: inputOf(steps, dialect) + (game.status === "playing" ? QUIT : ""),
      expected: finding.actual && boardOf(game),
      actual: finding.actual,
      printed: finding.printed || undefined,
    },
  };
}
