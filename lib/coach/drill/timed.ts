import { quickDraw } from "../../generate/mod.ts";
import { DIFFICULTY, type Pattern, PATTERNS } from "../patterns/deduction.ts";
import type { Exercise } from "./exercise.ts";
import { exerciseFor } from "./generate.ts";

// The rules of the timed drill. The front ends supply the time and the answers.

export const TIMED_DRILL_MS = 180_000;
/** Without this price, opening cells at random would beat thinking. */
export const WRONG_ANSWER_MS = 10_000;

/** The patterns from the easiest to the hardest. */
const LADDER = PATTERNS.toSorted((a, b) => DIFFICULTY[a] - DIFFICULTY[b]);
/** This many right answers lead to the next pattern. */
const ANSWERS_PER_PATTERN = 3;
/** After the last pattern, the drill goes round this many of the hardest. */
const HARDEST = 3;

/** A timed drill that is under way, or over. */
export interface TimedRun {
  readonly seed: bigint;
  readonly millisecondsLeft: number;
  /** The number of right answers. */
  readonly score: number;
  readonly missed: readonly Exercise[];
  /** The position that waits for an answer. */
  readonly exercise: Exercise;
}

export function startTimedRun(seed: bigint): TimedRun {
  const run = { seed, millisecondsLeft: TIMED_DRILL_MS, score: 0, missed: [] };
  return withNextExercise(run);
}

export function afterTime(run: TimedRun, milliseconds: number): TimedRun {
  const millisecondsLeft = Math.max(0, run.millisecondsLeft - milliseconds);
  return { ...run, millisecondsLeft };
}

/** An answer that comes after the time is up changes nothing. */
export function afterAnswer(run: TimedRun, isRight: boolean): TimedRun {
  if (run.millisecondsLeft === 0) return run;
  return withNextExercise(
    isRight ? { ...run, score: run.score + 1 } : {
      ...afterTime(run, WRONG_ANSWER_MS),
      missed: [...run.missed, run.exercise],
    },
  );
}

function withNextExercise(run: Omit<TimedRun, "exercise">): TimedRun {
  const draw = quickDraw(run.seed);
  for (let asked = run.score + run.missed.length; asked > 0; asked--) {
    draw(2 ** 32);
  }
  const exercise = exerciseFor(patternAt(run.score), BigInt(draw(2 ** 32)));
  return { ...run, exercise };
}

function patternAt(score: number): Pattern {
  return LADDER[Math.floor(score / ANSWERS_PER_PATTERN)] ??
    LADDER[LADDER.length - HARDEST + score % HARDEST];
}
