import type { JavaProgram } from "./build/mod.ts";
import {
  type CheckId,
  CHECKS,
  GAME_CHECKS,
  GENERATOR_CHECKS,
  type ProgramKind,
} from "./checks.ts";
import type {
  CheckOutcome,
  FaultEvidence,
  ObservedRules,
} from "./judge/outcome.ts";

/** The result of one check. `passed` is `null` if it could not be decided. */
export interface CheckResult {
  readonly id: CheckId;
  readonly passed: boolean | null;
  readonly detail: string;
  /** The likely cause of a failure. */
  readonly cause?: string;
  readonly evidence?: FaultEvidence;
  /** The check passed, but another check's fault stopped some of its tests. */
  readonly isPartlyTested?: boolean;
  /** It went wrong in a test, but another check's fault may explain that. */
  readonly isExcused?: boolean;
}

/** All that was found out about one program, before any points are given. */
export interface Assessment extends ObservedRules {
  readonly kind: ProgramKind;
  readonly checks: readonly CheckResult[];
  /** Why a person has to look, if the marker could not tell. */
  readonly doubt?: string;
  /** The student's file that was marked. */
  readonly markedFile?: string;
  readonly javaProgram?: JavaProgram;
  /** Whether the source names a folder for the map, which was left out. */
  readonly hasMapFolder?: boolean;
  /** Other versions of the program, which were not marked. */
  readonly otherFiles?: readonly string[];
  /** Files that are no programs, and were too large to copy. */
  readonly tooLargeFiles?: readonly string[];
}

export function passed(id: CheckId, note?: string): CheckResult {
  const { title } = CHECKS[id];
  return {
    id,
    passed: true,
    detail: note ? `${title}, ${note}.` : `${title}.`,
  };
}

export function undecided(id: CheckId, reason: string): CheckResult {
  return {
    id,
    passed: null,
    detail: `This check has no points, because ${reason}.`,
  };
}

export function resultOf(id: CheckId, outcome: CheckOutcome): CheckResult {
  if (outcome.passed === null) return undecided(id, outcome.reason);
  return outcome.passed ? passed(id, outcome.note) : { id, ...outcome };
}

/** The assessment of a program that could not be tried. `runs` may say why. */
export function untried(
  kind: ProgramKind,
  doubt: string,
  runs?: CheckResult,
): Assessment {
  const ids = kind === "game" ? GAME_CHECKS : GENERATOR_CHECKS;
  const checks = ids.map((id) =>
    id === "runs" && runs ? runs : undecided(id, doubt)
  );
  return { kind, reveal: null, win: null, checks, doubt };
}
