// Gives a reason for each certain cell, in an order that a person can follow.
// The rules for one and two numbers report their own reasons. For a cell that
// only the count proves, reason_search.ts finds the numbers behind it.

import type { Cell, View } from "../board/mod.ts";
import type { Analysis } from "./analysis.ts";
import { Counter } from "./count/counter.ts";
import { checkWholeView, impossible } from "./errors.ts";
import { applyPairRule } from "./pairs.ts";
import {
  type CellStatus,
  MINE,
  NO_CELL,
  Position,
  SAFE,
  UNKNOWN,
} from "./position.ts";
import { ReasonSearch } from "./reason_search.ts";

/** Why a hidden cell is certain. */
export interface Reason {
  /** The cell that is certain. */
  readonly cell: Cell;
  /** True if it is a mine, and false if it is safe. */
  readonly isMine: boolean;
  /**
   * What proves it.
   *
   * - `number`: one number.
   * - `pair`: two numbers, of which the first touches the cell.
   * - `group`: several numbers, each of which is needed.
   * - `total`: the proof needs the mine total.
   * - `count`: every layout agrees, and no short reason was found.
   */
  readonly rule: "number" | "pair" | "group" | "total" | "count";
  /** The revealed cells to look at. */
  readonly numbers: readonly Cell[];
  /** Hidden cells around those numbers that earlier reasons have settled. */
  readonly given: readonly Cell[];
}

const REASON_STEPS = 2_000_000;

/**
 * Returns a reason for every certain cell of a view. A reason relies only on
 * the reasons before it.
 */
export function explain(view: View, maxSteps?: number): Reason[] {
  return reasonsIn(positionOf(view), maxSteps);
}

/**
 * Like `explain`, for a view whose mine total is not known. It gives what holds
 * for every total.
 */
export function explainWithoutTotal(
  view: Omit<View, "mines">,
  maxSteps?: number,
): Reason[] {
  return reasonsIn(positionWithoutTotal(view), maxSteps);
}

/**
 * Like `analyze`, for a view whose mine total is not known. Probabilities need
 * the total, so it gives none and makes no guess.
 */
export function analyzeWithoutTotal(
  view: Omit<View, "mines">,
  maxSteps?: number,
): Omit<Analysis, "probability"> {
  const position = positionWithoutTotal(view);
  const counter = new Counter(position, maxSteps);
  const safe: Cell[] = [], mined: Cell[] = [];
  const add = (cell: Cell): void => {
    (position.state[cell] === MINE ? mined : safe).push(cell);
  };
  position.onDeduction = add;
  settleCertainCells(position, counter, (cell, status) => {
    position.settle(cell, status);
    add(cell);
  });
  const [best] = safe;
  for (const cells of [safe, mined]) cells.sort((one, other) => one - other);
  return { safe, mined, best, exact: counter.exact };
}

function positionWithoutTotal(
  { rows, cols, cells }: Omit<View, "mines">,
): Position {
  const position = positionOf({ rows, cols, cells, mines: 0 });
  position.hasTotal = false;
  return position;
}

function positionOf(view: View): Position {
  checkWholeView(view);
  const position = new Position(view);
  position.load(view);
  return position;
}

function reasonsIn(position: Position, maxSteps?: number): Reason[] {
  const counter = new Counter(position, maxSteps);
  const reasons: Reason[] = [];
  const add = (cell: Cell, rule: Reason["rule"], numbers: Cell[]): void => {
    // Cells that are settled in the same step do not rely on each other, so
    // they share one list of given cells.
    const last = reasons.at(-1);
    const isSameStep = last?.rule === rule && rule !== "group" &&
      last.numbers.length === numbers.length &&
      numbers.every((number) => last.numbers.includes(number));
    const given = isSameStep
      ? last.given
      : settledAround(position, numbers, cell);
    const isMine = position.state[cell] === MINE;
    reasons.push({ cell, isMine, rule, numbers, given });
  };
  position.onDeduction = (cell, number, partner) =>
    partner === NO_CELL
      ? add(cell, "number", [number])
      : add(cell, "pair", [number, partner]);
  const search = new ReasonSearch(position, REASON_STEPS);
  settleCertainCells(position, counter, (cell, status) => {
    const numbers = search.numbersForcing(cell, status);
    position.settle(cell, status);
    add(
      cell,
      !numbers ? "count" : numbers.length ? "group" : "total",
      numbers ?? [],
    );
  });
  return reasons;
}

/**
 * Settles every certain cell. The cheap rules go first, because their reasons
 * are easier to follow. `settle` is called for each cell that only the count
 * proves.
 */
function settleCertainCells(
  position: Position,
  counter: Counter,
  settle: (cell: Cell, status: CellStatus) => void,
): void {
  applyCheapRules(position);
  if (!counter.count()) throw impossible(position);
  for (const cell of counter.provenCells()) {
    if (position.state[cell] !== UNKNOWN) continue;
    settle(cell, counter.statusOf(cell));
    applyCheapRules(position);
  }
}

function applyCheapRules(position: Position): void {
  do {
    if (!position.propagate()) throw impossible(position);
  } while (applyPairRule(position));
}

function settledAround(position: Position, numbers: Cell[], but: Cell): Cell[] {
  const { state, onBoard } = position;
  const around = numbers.flatMap((n) => position.cellsAround(n, onBoard[n]));
  return [...new Set(around)].filter((cell) =>
    cell !== but && (state[cell] === MINE || state[cell] === SAFE)
  );
}
