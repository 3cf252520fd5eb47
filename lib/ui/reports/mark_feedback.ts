import {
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
import { listOf, plural, printable } from "../../text/mod.ts";
import { wrap } from "../wrap.ts";

const WIDTH = 76;
const PANEL = 26;
const MAX_TYPED = 30;
const LAST_TYPED = 12;

/**
 * Makes a program's output safe to print, by removing all that a terminal would
 * obey.
 */
export function harmless(text: string): string {
  return screenText(text).split("\n").map(expandTabs).map(printable).join("\n");
}

/** What was seen, and its likely cause. */
export function detailOf({ detail, cause }: ScoredCheck): string {
  return printable(
    cause
      ? `${detail} Likely cause: ${cause}${cause.endsWith("?") ? "" : "."}`
      : detail,
  );
}

/** The checks that lost their points, in a line for a grade sheet. */
export function summaryOf({ checks }: StudentGrade): string {
  const lost = checks.filter((check) => !check.passed);
  return lost.map((check) => `${check.id}: ${detailOf(check)}`).join(" ") ||
    "Every check passed.";
}

/** The bonus is shown apart, so that it cannot hide a failed check. */
export function scoreText({ base, bonus, max }: StudentGrade): string {
  const extra = bonus > 0 ? `, plus ${plural(bonus, "bonus point")}` : "";
  return `${base} of ${max}${extra}`;
}

/** The whole feedback for one student. */
export function feedbackText(grade: StudentGrade): string {
  const lines = [
    headline(printable(grade.name), grade),
    ...grade.parts?.flatMap((part) => {
      const heading = headline(
        part.kind === "game" ? "The game" : "The map generator",
        part,
      );
      return ["", heading, "=".repeat(heading.length), ...programLines(part)];
    }) ?? programLines(grade),
  ];
  return `${lines.join("\n")}\n`;
}

function headline(name: string, grade: StudentGrade): string {
  return grade.doubt
    ? `${name}: needs a person (so far ${scoreText(grade)})`
    : `${name}: ${scoreText(grade)}`;
}

/** The feedback on one program. */
function programLines(grade: StudentGrade): string[] {
  const { doubt, checks, bonuses } = grade;
  const pointsOf = ({ score, max }: ScoredCheck): string => `${score}/${max}`;
  const width = Math.max(
    "Points".length,
    ...checks.map((check) => pointsOf(check).length + 1),
  );
  const row = (
    word: string,
    id: string,
    points: string,
    text: string,
  ): string =>
    `  ${word.padEnd(5)}${id.padEnd(16)}${points.padStart(width)}  ${text}`;
  // A doubt that covers every check has been given once already.
  const explained = checks.filter(({ passed, evidence }) =>
    passed === false || (passed === null && (!doubt || evidence))
  );
  return [
    ...introduction(grade).map(printable).flatMap(wrapped),
    "",
    row("", "Check", "Points", "What your program must do"),
    ...checks.map((check) =>
      row(wordFor(check), check.id, pointsOf(check), check.title)
    ),
    ...bonuses.map(({ id, score }) =>
      row("ok", id, `+${score}`, CHECKS[id].title)
    ),
    ...checks.some(({ passed }) => passed === null)
      ? [
        "",
        'A "?" means that the check could not be tested, so it has no points.',
      ]
      : [],
    ...partlyTested(grade),
    ...explained.flatMap((check) => [
      "",
      `${wordFor(check)} ${check.id}`,
      ...indented(explanationOf(check)),
    ]),
  ];
}

function partlyTested({ checks }: StudentGrade): string[] {
  const ids = checks.filter((check) => check.isPartlyTested)
    .map(({ id }) => `"${id}"`);
  if (ids.length === 0) return [];
  return [
    "",
    ...wrapped(
      `A fault below stopped some test games early. So these checks were only partly tested: ${
        listOf(ids, "and")
      }. They have their points, because the tested part worked. After you fix the faults, test them again.`,
    ),
  ];
}

const REVEAL_RULES = {
  single: "Reveal opens one cell at a time.",
  cascade: "An empty cell opens its neighbours too (a cascade).",
};
const WIN_RULES = {
  flagged: "To win, every safe cell must be open and every bomb flagged.",
  cleared: "To win, every safe cell must be open.",
};

/** Sentences that say what was marked, and by which rules. */
export function introduction(grade: StudentGrade): string[] {
  const { doubt, markedFile, otherFiles = [], reveal, win } = grade;
  const rules = [reveal && REVEAL_RULES[reveal], win && WIN_RULES[win]]
    .filter(Boolean).join(" ");
  return [
    doubt &&
    `This mark is not final. A person has to look at it, because ${doubt}.`,
    markedFile && `Marked file: ${markedFile}`,
    otherFiles.length > 0 &&
    `Other versions, which did not count: ${otherFiles.join(", ")}`,
    ...leftOutFiles(grade),
    grade.hasMapFolder &&
    'Your code names a folder for map.txt, and other computers may not have that folder. This costs no points, but write only "map.txt".',
    rules && `The marker found that your game follows these rules. ${rules}`,
    grade.isCascadeUnseen &&
    "There is no bonus for the cascade, because a fault stopped it before it had opened a large area.",
  ].filter((line): line is string => Boolean(line));
}

/** A sentence for each file that was too large to use. */
export function leftOutFiles({ tooLargeFiles = [] }: StudentGrade): string[] {
  return tooLargeFiles.map((path) =>
    `The file "${path}" was left out, because it is larger than 16 MiB.`
  );
}

function wordFor({ passed }: ScoredCheck): string {
  return passed === null ? "?" : passed ? "ok" : "FAIL";
}

/** A check's detail with its evidence. */
export function explanationOf(check: ScoredCheck): string[] {
  return [
    ...wrapped(detailOf(check)),
    ...check.evidence ? evidenceLines(check.evidence) : [],
  ];
}

function evidenceLines(
  { map, input, expected, actual, origin = 0, printed, isFromCompiler }:
    FaultEvidence,
): string[] {
  const panels = [
    map && ["map.txt (1 is a bomb)", "", ...map.trimEnd().split("\n")],
    expected && ["The right board", ...boardLines(expected, origin)],
    actual &&
    [
      expected ? "Yours (< marks a mistake)" : map ? "Your board" : "Your map",
      ...boardLines(actual, origin, expected),
    ],
  ].filter((panel) => Array.isArray(panel));
  return [
    ...input
      ? [
        "",
        ...wrapped(typedText(input)),
      ]
      : [],
    ...panels.length > 0 ? ["", ...sideBySide(panels)] : [],
    ...printed
      ? [
        "",
        isFromCompiler ? "The compiler printed:" : "Your program printed:",
        ...indented(harmless(printed).split("\n")),
      ]
      : [],
  ];
}

/** The fault shows after the last lines, so a long input is cut at its start. */
function typedText(input: string): string {
  const lines = input.slice(0, -1).split("\n").map((line) => line || "(Enter)");
  return lines.length <= MAX_TYPED
    ? `The marker typed this (each / is a new line): ${lines.join(" / ")}`
    : `The marker typed ${lines.length} lines. When it saves the failures (--out), input.txt has them all. The last ones are these (each / is a new line): ... / ${
      lines.slice(-LAST_TYPED).join(" / ")
    }`;
}

/** `<` points at each row that differs from `other`. */
function boardLines(board: string, origin: number, other = board): string[] {
  const rowOf = (cells: string, row: number): string =>
    cells.slice(row * SIZE.cols, (row + 1) * SIZE.cols);
  return [
    `  ${COLUMNS.map((col) => col + origin).join(" ")}`,
    ...ROWS.map((row) =>
      `${row + origin}|${printable(rowOf(board, row)).split("").join(" ")}|${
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
