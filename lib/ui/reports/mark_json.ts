import { CHECKS, type StudentGrade } from "../../marker/mod.ts";
import { printable } from "../../text/mod.ts";
import {
  detailOf,
  explanationOf,
  harmless,
  introduction,
  scoreText,
} from "./mark_feedback.ts";

/** A line of `mark --json`. */
export function gradeJson(grade: StudentGrade): string {
  const { name, id, reveal, win, score, base, bonus, max, doubt } = grade;
  const checks = grade.checks.map((check) => ({
    id: check.id,
    passed: check.passed,
    detail: detailOf(check),
    score: check.score,
    max: check.max,
    partlyTested: check.isPartlyTested,
    ...check.evidence,
    closing: undefined,
    isFromCompiler: undefined,
    expected: rowsOf(check.evidence?.expected),
    actual: rowsOf(check.evidence?.actual),
    printed: check.evidence?.printed && harmless(check.evidence.printed),
  }));
  const needsPerson = doubt === undefined ? null : printable(doubt);
  const line = {
    name: printable(name),
    id,
    reveal,
    win,
    score,
    max,
    base,
    bonus,
    bonuses: grade.bonuses,
    needsPerson,
    file: grade.markedFile && printable(grade.markedFile),
    otherFiles: grade.otherFiles?.map(printable),
    tooLargeFiles: grade.tooLargeFiles?.length
      ? grade.tooLargeFiles.map(printable)
      : undefined,
    checks,
  };
  return `${JSON.stringify(line)}\n`;
}

const rowsOf = (board?: string): string[] | undefined =>
  board?.match(/.{10}/gs)?.map(printable);

/** Gradescope's `results.json`. */
export function gradescopeJson(grade: StudentGrade): string {
  const { score, checks, bonuses } = grade;
  const tests = [
    ...checks.map((check) => ({
      name: `${check.id}: ${check.title}`,
      score: check.score,
      max_score: check.max,
      status: check.passed === null
        ? undefined
        : check.passed
        ? "passed"
        : "failed",
      output: explanationOf(check).join("\n"),
    })),
    ...bonuses.map(({ id, score }) => ({
      name: `${id}: ${CHECKS[id].title}`,
      score,
      max_score: 0,
      status: "passed",
    })),
  ];
  const output = [`${scoreText(grade)}.`, ...introduction(grade)].map(printable)
    .join("\n");
  return `${
    JSON.stringify({ score, output, output_format: "text", tests }, null, 2)
  }\n`;
}
