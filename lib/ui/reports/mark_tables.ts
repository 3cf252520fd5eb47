import {
  type Grade,
  makeCsv,
  REQUIREMENTS,
  rounded,
} from "../../marker/mod.ts";
import { plural, printable } from "../../text/mod.ts";
import {
  BONUS_TEXTS,
  detailOf,
  explanationOf,
  harmless,
  summaryOf,
} from "./mark_feedback.ts";

const MAX_NAME = 28;

/** A line of `mark --json`. */
export function gradeJson(grade: Grade): string {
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

/** Names cut to fit, unless two would then be alike: those get their numbers. */
function distinctNames(grades: readonly Grade[]): string[] {
  const cut = grades.map(({ name }) =>
    name.length > MAX_NAME ? `${name.slice(0, MAX_NAME - 3)}...` : name
  );
  return grades.map(({ name, id }, index) => {
    const isAlone = cut.indexOf(cut[index]) === cut.lastIndexOf(cut[index]);
    return printable(
      isAlone ? cut[index] : id ? `${cut[index]} (${id})` : name,
    );
  });
}

/** On a terminal an accent takes no column, and an East Asian letter two. */
const columnsOf = (text: string): number =>
  text.normalize().replace(/\p{Mn}/gu, "")
    .replace(/[\p{sc=Han}\p{sc=Hangul}\u3000-\u30ff]/gu, "  ").length;

/** The class at a glance. */
export function classTable(grades: readonly Grade[]): string {
  const isGame = grades[0].kind === "game";
  const names = distinctNames(grades);
  const rows = grades.map(({ score, doubt, reveal, win, checks }, index) => [
    names[index],
    doubt ? "?" : `${score}`,
    ...isGame ? [reveal ?? "-", win ?? "-"] : [],
    doubt
      ? "needs a person"
      : checks.filter(({ passed }) => passed === false).map(({ id }) => id)
        .join(", "),
  ]);
  rows.unshift([
    "Name",
    `Of ${grades[0].max}`,
    ...isGame ? ["Reveal", "Win"] : [],
    "Failed",
  ]);
  const widths = rows[0].map((_, column) =>
    Math.max(...rows.map((row) => columnsOf(row[column])))
  );
  const lines = rows.map((row) =>
    row.map((cell, column) => {
      const gap = " ".repeat(widths[column] - columnsOf(cell));
      return column === 1 ? gap + cell : cell + gap;
    }).join("  ").trimEnd()
  );
  const scores = grades.filter(({ doubt }) => !doubt).map(({ score }) => score);
  const doubts = grades.length - scores.length;
  const mean = rounded(scores.reduce((a, b) => a + b, 0) / scores.length);
  const summary = [
    `${scores.length} marked${scores.length > 0 ? `, mean ${mean}` : ""}`,
    ...doubts > 0 ? [`${plural(doubts, "needs", "need")} a person`] : [],
  ];
  const reasons = grades.flatMap(({ doubt }, index) =>
    doubt ? printable(`  ${names[index]}: ${doubt}`) : []
  );
  return [
    ...lines,
    "",
    summary.join("; ") + (doubts > 0 ? ":" : "."),
    ...reasons,
    "",
  ].join("\n");
}

/** A row a student and a column a check. What is in doubt is left empty. */
export function marksCsv(grades: readonly Grade[]): string {
  const header = [
    "name",
    "id",
    "score",
    "max",
    "needs a person",
    "reveal rule",
    "win rule",
  ];
  const rows = grades.map((grade) =>
    [
      grade.name,
      grade.id,
      grade.doubt ? "" : grade.score,
      grade.max,
      grade.doubt,
      grade.reveal,
      grade.win,
      ...grade.checks.map(({ passed, score }) =>
        passed === null && grade.doubt ? "" : score
      ),
      rounded(grade.bonuses.reduce((sum, { score }) => sum + score, 0)),
      grade.doubt ? "" : summaryOf(grade),
    ].map((cell) => printable(`${cell ?? ""}`))
  );
  const checks = grades[0].checks.map(({ id }) => id);
  return makeCsv({
    rows: [[...header, ...checks, "bonus", "comment"], ...rows],
    delimiter: ",",
  });
}

/** Gradescope's `results.json`. */
export function gradescopeJson(
  { score, doubt, checks, bonuses }: Grade,
): string {
  const tests = [
    ...checks.map((check) => ({
      name: `${check.id}: ${REQUIREMENTS[check.id]}`,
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
      name: `${id}: ${BONUS_TEXTS[id]}`,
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
