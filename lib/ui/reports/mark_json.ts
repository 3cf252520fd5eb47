import { CHECKS, type StudentGrade } from "../../marker/mod.ts";
import { printable } from "../../text/mod.ts";
import {
  detailOf,
  explanationOf,
  feedbackText,
  harmless,
} from "./mark_feedback.ts";

/** A line of `mark --json`. */
export function gradeJson(grade: StudentGrade): string {
  const { name, id, reveal, win, score, max, doubt } = grade;
  const checks = grade.checks.map((check) => ({
    id: check.id,
    passed: check.passed,
    detail: detailOf(check),
    score: check.score,
    max: check.max,
    ...check.evidence,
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
    needsPerson,
    checks,
  };
  return `${JSON.stringify(line)}\n`;
}

const rowsOf = (board?: string): string[] | undefined =>
  board?.match(/.{10}/gs)?.map(printable);

/** Gradescope's `results.json`. */
export function gradescopeJson(
  { score, doubt, checks, bonuses }: StudentGrade,
): string {
  const tests = [
    ...checks.map((check) => ({
      name: `${check.id}: ${CHECKS[check.id].title}`,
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
  const output = doubt &&
    `This score is not final. It needs a person: ${printable(doubt)}.`;
  return `${
    JSON.stringify({ score, output, output_format: "text", tests }, null, 2)
  }\n`;
}

/** The files that `--out` gets for one program: their texts by their names. */
export function studentFiles(grade: StudentGrade): Record<string, string> {
  return {
    "feedback.txt": feedbackText(grade),
    "results.json": gradescopeJson(grade),
  };
}
