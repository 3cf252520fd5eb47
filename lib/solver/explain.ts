import type { Cell } from "../board/grid.ts";
import type { View } from "../board/view.ts";
import { solverFor } from "./analysis.ts";
import { applyCheapRules, count } from "./deduce.ts";
import { MINE, NO_CELL, type Position, SAFE, UNKNOWN } from "./position.ts";
import { WitnessSearch } from "./witnesses.ts";

/** Why a hidden cell is certain. */
export interface Reason {
  readonly cell: Cell;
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
  const { position, counter } = solverFor(view, maxSteps);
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
  try {
    applyCheapRules(position);
    count(position, counter);
    const search = new WitnessSearch(position, WITNESS_STEPS);
    for (const cell of counter.provenCells()) {
      if (position.state[cell] !== UNKNOWN) continue;
      const verdict = counter.verdictOf(cell);
      const numbers = search.numbersForcing(cell, verdict);
      position.settle(cell, verdict);
      add(
        cell,
        !numbers ? "count" : numbers.length ? "group" : "total",
        numbers ?? [],
      );
      applyCheapRules(position);
    }
  } finally {
    position.onDeduction = undefined;
  }
  return reasons;
}

function settledAround(position: Position, numbers: Cell[], but: Cell): Cell[] {
  const { state, onBoard } = position;
  const around = numbers.flatMap((n) => position.cellsAround(n, onBoard[n]));
  return [...new Set(around)].filter((cell) =>
    cell !== but && (state[cell] === MINE || state[cell] === SAFE)
  );
}
