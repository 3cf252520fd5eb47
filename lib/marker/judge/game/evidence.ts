// Turns a fault into what a student reads: a short game, and what went wrong.

import {
  coordinatesOf,
  findCell,
  FLAG,
  HIDDEN,
  makeMap,
} from "../../../board/mod.ts";
import type { Game } from "../../../game/mod.ts";
import { listOf } from "../../../text/mod.ts";
import type { CheckResult } from "../../assessment.ts";
import { boardOf, SIZE } from "../../board.ts";
import type { Examiner, PlayedScript } from "./examiner.ts";
import type { FailedGame } from "./results.ts";
import {
  closingInput,
  COMMAND_NAMES,
  inputOf,
  type TypedLocation,
  typingOf,
} from "./script.ts";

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
        finding.check === check && !finding.doubt &&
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

function reasonToRefuse({ cells }: Game, location: TypedLocation): string {
  const cell = findCell(SIZE, ...location);
  if (cell === undefined) return "which is off the board";
  if (cells[cell] === HIDDEN) return "which has no flag";
  return cells[cell] === FLAG ? "which has a flag" : "which is already open";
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
    const good = name(coordinatesOf(SIZE, step.cell));
    const bad = step.refused?.map((at) =>
      `${name(at)} (${reasonToRefuse(script.games[steps.length - 1], at)})`
    ) ?? [];
    when = `After ${COMMAND_NAMES[step.kind]} ${
      bad.length > 0 ? `${listOf(bad, "and")} and then ` : ""
    }${good}`;
  }
  const game = script.games[steps.length];
  return {
    id: finding.check,
    passed: false,
    detail: `${when}, ${finding.what}.`,
    cause: finding.cause,
    evidence: {
      map: makeMap(script.field),
      input: inputOf(script, gameTyping, steps.length),
      closing: closingInput(gameTyping, game.status),
      expected: finding.actual && boardOf(game),
      actual: finding.actual,
      origin: gameTyping.reveal.origin === 1 ? 1 : undefined,
      printed: finding.printed || undefined,
    },
  };
}
