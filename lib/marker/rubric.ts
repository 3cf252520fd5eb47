import { InputError } from "../board/mod.ts";
import { lineError, quote, trimmedLines } from "../text/mod.ts";
import type { Check, CheckId, Verdict } from "./verdict.ts";

export type Bonus = "bonus-reveal" | "bonus-win";
export type Rubric = Readonly<Record<CheckId | Bonus, number>>;

export const DEFAULT_RUBRIC: Rubric = {
  runs: 10,
  board: 10,
  hints: 15,
  "flags-left": 5,
  reveal: 10,
  flag: 5,
  unflag: 5,
  "invalid-location": 10,
  loss: 10,
  win: 15,
  quit: 5,
  "bonus-reveal": 10,
  "bonus-win": 5,
  format: 30,
  count: 30,
  algorithm: 30,
};

const ADVICE = `A line is a name and its points, as in "hints 20". Names: ${
  Object.keys(DEFAULT_RUBRIC).join(" ")
}`;

/**
 * The default rubric with a file's changes. Punctuation only separates, so two
 * columns from a spreadsheet and a JSON object are read as well.
 */
export function parseRubric(text: string): Rubric {
  const changes: Record<string, number> = {};
  for (const [content, line] of trimmedLines(text)) {
    const words = content.replace(/#.*/, "").match(/[^\s"'{}:=,;]+/g) ?? [];
    for (let i = 0; i < words.length; i += 2) {
      const name = words[i].toLowerCase(), points = words[i + 1] ?? "";
      const refuse = (cause: string): InputError =>
        lineError(line, cause, ADVICE);
      if (!Object.hasOwn(DEFAULT_RUBRIC, name)) {
        throw refuse(`no check is called ${quote(words[i])}`);
      }
      if (name in changes) throw refuse(`${name} is given twice`);
      if (!/^\d{1,6}(\.\d+)?$/.test(points)) {
        throw refuse(`${name} needs points from 0 up, not ${quote(points)}`);
      }
      changes[name] = Number(points);
    }
  }
  if (Object.keys(changes).length === 0) {
    throw new InputError("the rubric is empty", ADVICE);
  }
  return { ...DEFAULT_RUBRIC, ...changes };
}

export interface ScoredCheck extends Check {
  readonly score: number;
  readonly max: number;
}

/** One student's result. */
export interface Grade extends Verdict {
  readonly name: string;
  /** The number that Moodle or Canvas knows the student by. */
  readonly id?: string;
  readonly checks: readonly ScoredCheck[];
  readonly bonuses: readonly { id: Bonus; score: number }[];
  /** With a doubt, only what is certain so far. */
  readonly score: number;
  readonly max: number;
}

/** When one fault hides more checks than this, too little was seen to grade. */
const MAX_HIDDEN = 3;

export const rounded = (points: number): number =>
  Math.round(100 * points) / 100;

export function gradeOf(
  student: Pick<Grade, "name" | "id">,
  verdict: Verdict,
  rubric: Rubric,
): Grade {
  const hidden = verdict.checks.filter((check) => check.passed === null).length;

  const doubt = verdict.doubt ??
    (hidden > MAX_HIDDEN
      ? `its faults hide ${hidden} other checks`
      : undefined);
  // A fault costs its own check only, so one that it hides keeps its points.
  const checks = verdict.checks.map((check) => ({
    ...check,
    max: rubric[check.id],
    score: (check.passed ?? !doubt) ? rubric[check.id] : 0,
  }));
  // A bonus that is hidden by a crash or a hang may well be what breaks down.
  const isSound = checks.some(({ id, passed }) => id === "runs" && passed);
  const works = (id: CheckId): boolean =>
    checks.some((check) =>
      check.id === id && (check.passed ?? (isSound && !doubt))
    );
  const earned: Bonus[] = [];
  if (verdict.reveal === "cascade" && works("reveal")) {
    earned.push("bonus-reveal");
  }
  if (verdict.win === "cleared" && works("win")) earned.push("bonus-win");
  const bonuses = earned.map((id) => ({ id, score: rubric[id] }));
  const sum = (points: number[]): number =>
    rounded(points.reduce((a, b) => a + b));
  return {
    ...verdict,
    name: student.name,
    id: student.id,
    doubt,
    checks,
    bonuses,
    score: sum([...checks, ...bonuses].map(({ score }) => score)),
    max: sum(checks.map(({ max }) => max)),
  };
}
