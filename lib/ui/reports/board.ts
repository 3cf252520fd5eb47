import {
  type Cell,
  cellName,
  centreOf,
  coordinatesOf,
  hintAt,
  levelOf,
  measure,
  type Minefield,
} from "../../board/mod.ts";
import type { FewestClicks } from "../../coach/mod.ts";
import { grade } from "../../generate/mod.ts";
import { plural } from "../../text/mod.ts";
import { levelText } from "../wording.ts";
import { clicksJson, clicksReport } from "./clicks.ts";

const LOGIC_TEXT = {
  easy: "one number at a time is enough",
  medium: "it takes two overlapping numbers",
  hard: "it takes more than two numbers, or the mine total",
};

/**
 * The cell at which to start a board. This is the board's own start cell if it
 * has one, and otherwise the centre. If the centre is a mine, it is the nearest
 * empty cell, or the nearest safe cell if no cell is empty.
 */
export function startFor(field: Minefield): Cell {
  const centre = centreOf(field), [row, col] = coordinatesOf(field, centre);
  if (field.start !== undefined || !field.mined[centre]) {
    return field.start ?? centre;
  }
  const farthest = field.rows ** 2 + field.cols ** 2;
  let best = centre, least = Infinity;
  field.mined.forEach((isMine, cell) => {
    const [r, c] = coordinatesOf(field, cell);
    const distance = (r - row) ** 2 + (c - col) ** 2;
    if (isMine || distance >= least) return;
    const cost = distance + (hintAt(field, cell) === 0 ? 0 : farthest);
    if (cost < least) [best, least] = [cell, cost];
  });
  return best;
}

/**
 * Describes a board, and says whether it needs a guess when played from
 * `start`.
 */
export function boardReport(
  field: Minefield,
  start: Cell,
  fewest?: FewestClicks,
): string {
  const { threeBV, openings } = measure(field);
  const { logic, safeLeft, exact } = grade(field, start);
  let verdict = `a guess ${exact ? "is" : "may be"} needed, with ` +
    `${plural(safeLeft, "safe cell")} still hidden`;
  if (field.mined[start]) {
    verdict = "that is a mine; choose another cell with --start";
  }
  if (logic) {
    verdict = `no guess is needed. The logic is ${logic}: ${LOGIC_TEXT[logic]}`;
  }
  return `${levelText(field)}\n3BV ${threeBV}, ${
    plural(openings, "opening")
  }\n` +
    (fewest ? clicksReport(fewest, threeBV) : "") +
    `From ${cellName(field, start)}: ${verdict}.\n`;
}

/** The facts of `boardReport` as one line of JSON, without a line ending. */
export function boardReportJson(
  field: Minefield,
  start: Cell,
  fewest?: FewestClicks,
): string {
  const { threeBV, openings } = measure(field);
  const { logic, exact } = grade(field, start);
  return JSON.stringify({
    ...levelOf(field),
    "3bv": threeBV,
    openings,
    start: coordinatesOf(field, start),
    noGuess: logic !== undefined,
    logic: logic ?? null,
    exact,
    ...fewest && clicksJson(field, fewest),
  });
}
