import type { Assessment, CheckResult } from "./assessment.ts";
import { BONUSES, type BonusId, type CheckId, CHECKS } from "./checks.ts";

/** The points of each check and bonus. */
export type Rubric = Readonly<Record<CheckId | BonusId, number>>;

export const DEFAULT_RUBRIC = Object.fromEntries(
  Object.entries(CHECKS).map(([id, { points }]) => [id, points]),
) as Rubric;

export interface ScoredCheck extends Omit<CheckResult, "id"> {
  /** In a combined grade, the generator's "runs" has an id of its own. */
  readonly id: CheckId | "generator-runs";
  readonly title: string;
  readonly score: number;
  readonly max: number;
}

/** One student's result. */
export interface StudentGrade extends Omit<Assessment, "kind" | "checks"> {
  readonly kind: Assessment["kind"] | "both";
  /** The game's grade and the generator's, if this one combines them. */
  readonly parts?: readonly StudentGrade[];
  readonly name: string;
  /** The number that Moodle or Canvas knows the student by. */
  readonly id?: string;
  readonly checks: readonly ScoredCheck[];
  readonly bonuses: readonly { id: BonusId; score: number }[];
  /** The points of the checks that were seen to pass. */
  readonly base: number;
  readonly bonus: number;
  /** The base and the bonus together. */
  readonly score: number;
  /** The highest possible base. */
  readonly max: number;
}

/** When faults hide more checks than this, too little was seen to grade. */
const MAX_HIDDEN = 3;

export const rounded = (points: number): number =>
  Math.round(100 * points) / 100;

const sum = (points: readonly number[]): number =>
  rounded(points.reduce((a, b) => a + b, 0));

function totalsOf(
  checks: StudentGrade["checks"],
  bonuses: StudentGrade["bonuses"],
): Pick<StudentGrade, "base" | "bonus" | "score" | "max"> {
  const base = sum(checks.map(({ score }) => score));
  const bonus = sum(bonuses.map(({ score }) => score));
  const max = sum(checks.map(({ max }) => max));
  return { base, bonus, score: sum([base, bonus]), max };
}

/** Gives points for what was seen to work, and for nothing else. */
export function gradeOf(
  student: Pick<StudentGrade, "name" | "id">,
  assessment: Assessment,
  rubric: Rubric,
): StudentGrade {
  const checks = assessment.checks.map((check) => ({
    ...check,
    title: CHECKS[check.id].title,
    max: rubric[check.id],
    score: check.passed ? rubric[check.id] : 0,
  }));
  const hidden = checks.filter((check) => check.passed === null).length;
  const doubt = assessment.doubt ??
    (hidden > MAX_HIDDEN
      ? `its faults stopped the tests of ${hidden} other checks`
      : undefined);
  const bonuses = BONUSES.filter((id) => {
    const { needs, isSeen } = CHECKS[id].bonus;
    return isSeen(assessment) &&
      checks.some((check) => check.id === needs && check.passed);
  }).map((id) => ({ id, score: rubric[id] }));
  return {
    ...assessment,
    name: student.name,
    id: student.id,
    doubt,
    checks,
    bonuses,
    ...totalsOf(checks, bonuses),
  };
}

/** One grade for a student's game and map generator together. */
export function combinedGrade(
  game: StudentGrade,
  generator: StudentGrade,
): StudentGrade {
  const parts = [game, generator];
  const checks = [
    ...game.checks,
    ...generator.checks.map((check): ScoredCheck =>
      check.id === "runs" ? { ...check, id: "generator-runs" } : check
    ),
  ];
  const doubts = game.doubt === generator.doubt
    ? [game.doubt]
    : parts.map(({ kind, doubt }) =>
      doubt?.includes(`no ${kind}`) ? doubt : doubt && `${doubt} (the ${kind})`
    );
  const files = parts.flatMap(({ markedFile }) => markedFile ?? []);
  return {
    ...game,
    kind: "both",
    parts,
    checks,
    doubt: doubts.filter(Boolean).join("; ") || undefined,
    markedFile: files.join(", ") || undefined,
    otherFiles: parts.flatMap(({ otherFiles }) => otherFiles ?? []),
    ...totalsOf(checks, game.bonuses),
  };
}
