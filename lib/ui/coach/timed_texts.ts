import { type TimedRun, WRONG_ANSWER_MS } from "../../coach/mod.ts";
import { plural } from "../../text/mod.ts";

export const TIMED_TITLE = "Three minutes";

const PRICE = plural(WRONG_ANSWER_MS / 1000, "second");

export const TIMED_RULES =
  "In each position, open one cell that is certainly safe. " +
  "A right answer scores a point, and the positions get harder as you score. " +
  `A wrong answer or a skip costs ${PRICE}.`;

export const TIMED_MISS = `Not certainly safe: ${PRICE} lost.`;
export const TIMED_SKIP = `Skipped: ${PRICE} lost.`;

/** Gives a time such as `2:05`. It shows `0:00` only when the time is up. */
export function timeLeftText({ millisecondsLeft }: TimedRun): string {
  const seconds = Math.ceil(millisecondsLeft / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

export function timedScoreText({ score, missed }: TimedRun): string {
  return `Time is up. You scored ${score}, and missed ${missed.length}.`;
}

/** Compares a score with the best one before it. */
export function bestScoreText(
  score: number,
  best: number | null,
  isSeeded: boolean,
): string {
  if (isSeeded) {
    return "The positions came from a seed, so the score is not saved.";
  }
  if (best === null) return "That is your first score. Can you beat it?";
  return score > best
    ? `New best score! Your best was ${best}.`
    : `Your best score is ${best}.`;
}
