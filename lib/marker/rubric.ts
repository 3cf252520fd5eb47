import { InputError } from "../board/mod.ts";
import { lineError, quote, trimmedLines } from "../text/mod.ts";
import type { Assessment, CheckResult } from "./assessment.ts";
import { BONUSES, type BonusId, type CheckId, CHECKS } from "./checks.ts";

/** The points of each check and bonus. */
export type Rubric = Readonly<Record<CheckId | BonusId, number>>;

export const DEFAULT_RUBRIC = Object.fromEntries(
  Object.entries(CHECKS).map(([id, { points }]) => [id, points]),
) as Rubric;

const ADVICE = `A line is a name and its points, as in "hints 20". Names: ${
  Object.keys(DEFAULT_RUBRIC).join(" ")
}`;

/**
 * Gives the default rubric with a file's changes. Punctuation only separates
 * words, so two columns from a spreadsheet and a JSON object are read as well.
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

export interface ScoredCheck extends CheckResult {
  readonly score: number;
  readonly max: number;
}

/** One student's result. */
export interface StudentGrade extends Assessment {
  readonly name: string;
  /** The number that Moodle or Canvas knows the student by. */
  readonly id?: string;
  readonly checks: readonly ScoredCheck[];
  readonly bonuses: readonly { id: BonusId; score: number }[];
  /**
   * When there is a doubt, this counts only the checks that were seen to pass.
   */
  readonly score: number;
  readonly max: number;
}

/** When one fault hides more checks than this, too little was seen to grade. */
const MAX_HIDDEN = 3;

export const rounded = (points: number): number =>
  Math.round(100 * points) / 100;

export function gradeOf(
  student: Pick<StudentGrade, "name" | "id">,
  assessment: Assessment,
  rubric: Rubric,
): StudentGrade {
  const hidden =
    assessment.checks.filter((check) => check.passed === null).length;

  const doubt = assessment.doubt ??
    (hidden > MAX_HIDDEN
      ? `its faults hide ${hidden} other checks`
      : undefined);
  // A fault costs its own check only, so one that it hides keeps its points.
  const checks = assessment.checks.map((check) => ({
    ...check,
    max: rubric[check.id],
    score: (check.passed ?? !doubt) ? rubric[check.id] : 0,
  }));
  // When a crash or a hang hides a check, the code for its bonus may be the
  // cause. So the bonus is given unseen only if "runs" passed.
  const isSound = checks.some(({ id, passed }) => id === "runs" && passed);
  const works = (id: CheckId): boolean =>
    checks.some((check) =>
      check.id === id && (check.passed ?? (isSound && !doubt))
    );
  const earned = BONUSES.filter((id) => {
    const { needs, isAttempted } = CHECKS[id].bonus;
    return isAttempted(assessment) && works(needs);
  });
  const bonuses = earned.map((id) => ({ id, score: rubric[id] }));
  const sum = (points: number[]): number =>
    rounded(points.reduce((a, b) => a + b));
  return {
    ...assessment,
    name: student.name,
    id: student.id,
    doubt,
    checks,
    bonuses,
    score: sum([...checks, ...bonuses].map(({ score }) => score)),
    max: sum(checks.map(({ max }) => max)),
  };
}
