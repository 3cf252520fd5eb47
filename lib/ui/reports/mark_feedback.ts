import {
  type CheckResult,
  CHECKS,
  COLUMNS,
  expandTabs,
  type FaultEvidence,
  ROWS,
  type ScoredCheck,
  screenText,
  SIZE,
  type StudentGrade,
} from "../../marker/mod.ts";
import { printable } from "../../text/mod.ts";
import { wrap } from "../wrap.ts";

const WIDTH = 76;
const PANEL = 26;

/**
 * Makes a program's output safe to print, by removing all that a terminal would
 * obey.
 */
export function harmless(text: string): string {
  return screenText(text).split("\n").map(expandTabs).map(printable).join("\n");
}

/** What was seen, and its likely cause. */
export function detailOf({ detail, cause }: CheckResult): string {
  return printable(
    cause
      ? `${detail} Likely cause: ${cause}${cause.endsWith("?") ? "" : "."}`
      : detail,
  );
}

/** The failed checks in a line, for a comment in a grade sheet. */
export function summaryOf({ checks }: StudentGrade): string {
  const failed = checks.filter((check) => check.passed === false);
  return failed.map((check) => `${check.id}: ${detailOf(check)}`).join(" ") ||
    "Every check passed.";
}

/** The whole feedback for one student. */
export function feedbackText(grade: StudentGrade): string {
  const { name, score, max, doubt, reveal, win, checks, bonuses } = grade;
  const row = (
    word: string,
    id: string,
    points: string,
    text: string,
  ): string =>
    `  ${word.padEnd(5)}${id.padEnd(17)}${points.padStart(5)}  ${text}`;
  const lines = [
    doubt
      ? `${printable(name)}: needs a person (${score} of ${max} so far)`
      : `${printable(name)}: ${score} of ${max}`,
    ...doubt ? wrapped(`The marker cannot tell: ${printable(doubt)}.`) : [],
    ...reveal || win
      ? [
        `Marked by the rules it follows: reveal ${reveal ?? "unknown"}, win ${
          win ?? "unknown"
        }.`,
      ]
      : [],
    "",
    ...checks.map((check) =>
      row(
        wordFor(check),
        check.id,
        `${check.score}/${check.max}`,
        CHECKS[check.id].title,
      )
    ),
    ...bonuses.map(({ id, score }) =>
      row("ok", id, `+${score}`, CHECKS[id].title)
    ),
  ];
  for (const check of checks) {
    if (check.passed || (check.passed === null && doubt && !check.evidence)) {
      continue;
    }
    lines.push(
      "",
      `${wordFor(check)} ${check.id}`,
      ...indented(explanationOf(check)),
    );
  }
  return `${lines.join("\n")}\n`;
}

function wordFor({ passed }: ScoredCheck): string {
  return passed === null ? "?" : passed ? "ok" : "FAIL";
}

/** A check's detail with its evidence. */
export function explanationOf(check: CheckResult): string[] {
  return [
    ...wrapped(detailOf(check)),
    ...check.evidence ? evidenceLines(check.evidence) : [],
  ];
}

function evidenceLines(
  { map, input, expected, actual, printed }: FaultEvidence,
): string[] {
  const panels = [
    map && ["map.txt", "", ...map.trimEnd().split("\n")],
    expected && ["Expected", ...boardLines(expected)],
    actual && ["Your program", ...boardLines(actual, expected)],
  ].filter((panel) => Array.isArray(panel));
  const typed = input.slice(0, -1).split("\n").map((line) => line || "(Enter)");
  return [
    ...input
      ? ["", ...wrapped(`Input, with / for Enter: ${typed.join(" / ")}`)]
      : [],
    ...panels.length > 0 ? ["", ...sideBySide(panels)] : [],
    ...printed
      ? ["", "It printed:", ...indented(harmless(printed).split("\n"))]
      : [],
  ];
}

/** `<` points at each row that differs from `other`. */
function boardLines(board: string, other = board): string[] {
  const rowOf = (cells: string, row: number): string =>
    cells.slice(row * SIZE.cols, (row + 1) * SIZE.cols);
  return [
    `  ${COLUMNS.join(" ")}`,
    ...ROWS.map((row) =>
      `${row}|${printable(rowOf(board, row)).split("").join(" ")}|${
        rowOf(board, row) === rowOf(other, row) ? "" : " <"
      }`
    ),
  ];
}

function sideBySide(panels: string[][]): string[] {
  return panels[0].map((_, line) =>
    panels.map((panel) => panel[line].padEnd(PANEL)).join("").trimEnd()
  );
}

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => line && `  ${line}`);
}

function wrapped(text: string): string[] {
  return wrap(text, WIDTH, "keep");
}
