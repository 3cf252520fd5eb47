import type { Cell, View } from "../board/mod.ts";
import type { Analysis } from "./analysis.ts";
import { checkWholeView } from "./check.ts";
import { Counter } from "./count/counter.ts";
import { impossible } from "./deduce.ts";
import { applyPairRule } from "./pairs.ts";
import {
  MINE,
  NO_CELL,
  Position,
  SAFE,
  UNKNOWN,
  type Verdict,
} from "./position.ts";
import { WitnessSearch } from "./witnesses.ts";

/** Why a hidden cell is certain. */
export interface Reason {
  /** The cell that is certain. */
  readonly cell: Cell;
  /** Whether it is a mine, or else safe. */
  readonly isMine: boolean;
  /**
   * `number`: one number forces it. `pair`: two do, the first being the one that
   * touches the cell. `group`: several do, none of them spare. `total`: it takes
   * the mine total. `count`: every layout agrees, and no short reason was found.
   */
  readonly rule: "number" | "pair" | "group" | "total" | "count";
  /** The revealed cells to look at. */
  readonly numbers: readonly Cell[];
  /** Hidden cells around those numbers that earlier reasons have settled. */
  readonly given: readonly Cell[];
}

const WITNESS_STEPS = 2_000_000;

/** A reason for every certain cell of a view. Each builds only on earlier ones. */
export function explain(view: View, maxSteps?: number): Reason[] {
  return reasonsIn(positionOf(view), maxSteps);
}

/** `explain`, where the mine total is not known: what holds for every total. */
export function explainWithoutTotal(
  view: Omit<View, "mines">,
  maxSteps?: number,
): Reason[] {
  return reasonsIn(positionWithoutTotal(view), maxSteps);
}

/** `analyze`, where the mine total is not known: there are no chances, and so no guess. */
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
  settleCertainCells(position, counter, (cell, verdict) => {
    position.settle(cell, verdict);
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
    // Cells that one step settles together do not lean on each other.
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
  const search = new WitnessSearch(position, WITNESS_STEPS);
  settleCertainCells(position, counter, (cell, verdict) => {
    const numbers = search.numbersForcing(cell, verdict);
    position.settle(cell, verdict);
    add(
      cell,
      !numbers ? "count" : numbers.length ? "group" : "total",
      numbers ?? [],
    );
  });
  return reasons;
}

/** Cheap rules go first; `settle` gets each cell that only the count proves. */
function settleCertainCells(
  position: Position,
  counter: Counter,
  settle: (cell: Cell, verdict: Verdict) => void,
): void {
  applyCheapRules(position);
  if (!counter.count()) throw impossible(position);
  for (const cell of counter.provenCells()) {
    if (position.state[cell] !== UNKNOWN) continue;
    settle(cell, counter.verdictOf(cell));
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
